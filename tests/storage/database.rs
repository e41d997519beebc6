use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Stdio;
use std::{fs, thread};

use ficha_test_support::{Home, assert_in_order, lines};

use crate::{CANDY, DATABASE, database, recordings, results};

fn each_file(folder: &Path, check: &mut impl FnMut(&Path)) {
    check(folder);
    for entry in fs::read_dir(folder).into_iter().flatten() {
        each_file(&entry.unwrap().path(), check);
    }
}

#[test]
fn all_data_is_private_to_the_user_and_holds_no_password() {
    let home = Home::new();
    home.answer("play ghosts", "2|Ana|hunter2|1||-1 -1|y|1||2 2").success();
    let mut files = 0;
    each_file(&home.path("data"), &mut |path| {
        assert_eq!(fs::metadata(path).unwrap().permissions().mode() & 0o077, 0, "{path:?}");
        if let Ok(bytes) = fs::read(path) {
            assert!(!String::from_utf8_lossy(&bytes).contains("hunter2"), "{path:?}");
            files += 1;
        }
    });
    assert!(files >= 6, "the database, its copy, a save, a ticket, a component and a recording");
}

#[test]
fn several_hosts_at_once_lose_no_result() {
    let (home, hosts, matches) = (Home::new(), 6, 5);
    let answers = vec!["4|0 0 0 0"; matches].join("|");
    thread::scope(|scope| {
        for _ in 0..hosts {
            scope.spawn(|| {
                let text = home.answer("play candy", &answers).success();
                assert!(!text.contains("saved"), "{text}");
            });
        }
    });
    assert_eq!((results(&home), recordings(&home, "recordings").len()), (30, hosts * matches));
}

#[test]
fn a_host_that_is_killed_at_any_moment_leaves_every_reported_result_and_counts_none_twice() {
    let home = Home::new();
    let mut reported = 0;
    // One round of the menu and a match is about 40 lines, so the kills fall all over it.
    for last_line in (20..100).step_by(7) {
        let mut command = home.command(&["play", "candy"]);
        let mut host = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        host.stdin
            .as_mut()
            .unwrap()
            .write_all(lines(&["4|0 0 0 0"; 20].join("|")).as_bytes())
            .unwrap();
        for (number, line) in BufReader::new(host.stdout.take().unwrap()).lines().enumerate() {
            reported += u32::from(line.unwrap().starts_with("Place in the high scores"));
            if number == last_line {
                host.kill().unwrap();
            }
        }
        host.wait().unwrap();
        while home.answer("play candy --continue", "0 0 0 0").status == Some(0) {}
    }
    let stored = results(&home);
    assert!(reported > 0 && stored >= reported, "{stored} of {reported}");
    assert_eq!(recordings(&home, "recordings").len(), stored as usize);
}

#[test]
fn a_database_that_other_tools_have_handled_is_not_called_damaged() {
    let changes: [fn(&Home); 3] = [
        |home| database(home).execute_batch("PRAGMA journal_mode = WAL").unwrap(),
        |home| database(home).execute_batch("ALTER TABLE results ADD COLUMN course TEXT").unwrap(),
        // As a dump that has been read back.
        |home| database(home).execute_batch("VACUUM; PRAGMA user_version = 0").unwrap(),
    ];
    for change in changes {
        let home = Home::new();
        home.answer(CANDY, "0 0 0 0").success();
        change(&home);
        let text = home.answer(CANDY, "0 0 0 0").success();
        assert!(
            text.contains("Place in the high scores: 2") && !text.contains("ficha.db"),
            "{text}"
        );
    }
}

#[test]
fn a_newer_database_is_left_untouched_and_the_result_waits_in_its_save() {
    let home = Home::new();
    home.answer(CANDY, "0 0 0 0").success();
    let current: i64 =
        database(&home).query_row("PRAGMA user_version", [], |row| row.get(0)).unwrap();
    database(&home).execute_batch("PRAGMA user_version = 99").unwrap();
    let before = fs::read(home.path(DATABASE)).unwrap();
    let text = home.answer(CANDY, "0 0 0 0").success();
    assert_in_order(
        &text,
        &["Final score", "The result was not saved", "format 99", "update ficha"],
    );
    assert_in_order(
        &home.answer("play ghosts", "2|Ana|x").success(),
        &["format 99", "--mode duel"],
    );
    assert!(fs::read(home.path(DATABASE)).unwrap() == before);

    database(&home).execute_batch(&format!("PRAGMA user_version = {current}")).unwrap();
    home.answer("play candy --continue", "").success();
    assert_eq!(results(&home), 2);
}
