//! What the real binary keeps, and what becomes of it when things go wrong.
#![allow(clippy::unwrap_used)]

mod backups;
mod database;
mod disks;
mod replay;
mod resume;

use std::fs;
use std::path::PathBuf;

use ficha_test_support::Home;
use rusqlite::Connection;

const CANDY: &str = "play candy --mode fixed --seed 1";
const DATABASE: &str = "data/ficha.db";

/// The recordings in a folder under `data`.
fn recordings(home: &Home, folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(home.path("data").join(folder)).into_iter().flatten();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "rec")).collect()
}

fn database(home: &Home) -> Connection {
    Connection::open(home.path(DATABASE)).unwrap()
}

/// How many results the database holds. It must be sound.
fn results(home: &Home) -> u32 {
    let database = database(home);
    let check: String = database.query_row("PRAGMA integrity_check", [], |row| row.get(0)).unwrap();
    assert_eq!(check, "ok");
    database.query_row("SELECT count(*) FROM results", [], |row| row.get(0)).unwrap()
}
