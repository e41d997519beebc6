//! A checksum of the database, kept beside it. SQLite notices a broken page, but not a changed value.

use std::collections::HashSet;
use std::io;
use std::path::Path;

use rusqlite::{Connection, MAIN_DB};

use crate::files;

// Places in the header of SQLite's file format.
const COMMITS_AT: usize = 24;
const FIRST_FREELIST_TRUNK_AT: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Checksum {
    /// SQLite's count of commits, which tells a change that was meant from damage.
    pub commits: u32,
    crc: u32,
}

impl Checksum {
    /// `None` for an empty file. It reads through SQLite, as closing a file of our own would drop its locks.
    pub fn of(connection: &mut Connection) -> rusqlite::Result<Option<Self>> {
        let pages: u32 = connection.query_row("PRAGMA page_count", [], |row| row.get(0))?;
        if pages == 0 {
            return Ok(None);
        }
        let bytes = connection.serialize(MAIN_DB)?;
        let pages: Vec<_> = bytes.chunks((bytes.len() / pages as usize).max(1)).collect();
        let (free, mut crc) = (free_pages(&pages), crc32fast::Hasher::new());
        (1..)
            .zip(&pages)
            .filter(|(number, _)| !free.contains(number))
            .for_each(|(_, page)| crc.update(page));
        Ok(Some(Self { commits: number_at(&bytes, COMMITS_AT), crc: crc.finalize() }))
    }

    /// `None` if there is none, or if it is damaged itself.
    pub fn read(path: &Path) -> Option<Self> {
        let bytes = files::read_limited(path, 64).ok()??;
        let read = Self { commits: number_at(&bytes, 0), crc: number_at(&bytes, 4) };
        (read.to_bytes() == bytes).then_some(read)
    }

    pub fn write(self, path: &Path) -> io::Result<()> {
        files::replace_quickly(path, &self.to_bytes()).map(drop)
    }

    fn to_bytes(self) -> Vec<u8> {
        let numbers = [self.commits.to_be_bytes(), self.crc.to_be_bytes()].concat();
        [&numbers[..], &crc32fast::hash(&numbers).to_be_bytes()].concat()
    }
}

/// The leaves of the freelist, numbered from 1. They hold no data, and a rollback does not restore them.
fn free_pages(pages: &[&[u8]]) -> HashSet<u32> {
    let page = |number: u32| pages.get((number as usize).checked_sub(1)?).copied();
    let first = page(1).and_then(|header| page(number_at(header, FIRST_FREELIST_TRUNK_AT)));
    // A trunk holds the next trunk, a count, and that many leaves. Damage could make the chain a loop.
    let trunks = std::iter::successors(first, |trunk| page(number_at(trunk, 0))).take(pages.len());
    let leaves = trunks.flat_map(|trunk| {
        let places = (8..trunk.len()).step_by(4).take(number_at(trunk, 4) as usize);
        places.map(move |at| number_at(trunk, at))
    });
    leaves.collect()
}

/// 0 beyond the end.
fn number_at(bytes: &[u8], at: usize) -> u32 {
    bytes.get(at..).and_then(<[u8]>::first_chunk).map_or(0, |number| u32::from_be_bytes(*number))
}
