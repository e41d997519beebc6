//! A checksum of the database, kept beside it. SQLite notices a broken page, but not a changed value.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use crate::files;

// Places in the header of SQLite's file format.
const COMMITS_AT: usize = 24;
const FIRST_FREELIST_TRUNK_AT: usize = 32;
const VERSION_AT: usize = 60;

const READ_AT_ONCE: usize = 256 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Checksum {
    /// SQLite's count of commits, which tells a change that was meant from damage.
    pub commits: u32,
    /// The database's `user_version`.
    pub version: u32,
    crc: u32,
}

impl Checksum {
    /// `None` for an empty file.
    pub fn of(file: &File, page_size: u32) -> io::Result<Option<Self>> {
        let header = page(file, page_size, 1)?;
        if header.is_empty() {
            return Ok(None);
        }
        let free = free_pages(file, page_size, number_at(&header, FIRST_FREELIST_TRUNK_AT))?;
        let mut reader = BufReader::with_capacity(READ_AT_ONCE, file);
        reader.rewind()?;
        let (mut crc, mut page) = (crc32fast::Hasher::new(), Vec::new());
        for number in 1.. {
            page.clear();
            if reader.by_ref().take(page_size.into()).read_to_end(&mut page)? == 0 {
                break;
            }
            crc.update(if free.contains(&number) { &[] } else { &page });
        }
        let [commits, version] = [COMMITS_AT, VERSION_AT].map(|at| number_at(&header, at));
        Ok(Some(Self { commits, version, crc: crc.finalize() }))
    }

    /// `None` if there is none, or if it is damaged itself.
    pub fn read(path: &Path) -> Option<Self> {
        let bytes = files::read_limited(path, 64).ok()??;
        let [commits, version, crc] = [0, 4, 8].map(|at| number_at(&bytes, at));
        let read = Self { commits, version, crc };
        (read.to_bytes() == bytes).then_some(read)
    }

    pub fn write(self, path: &Path) -> io::Result<()> {
        files::replace_quickly(path, &self.to_bytes()).map(drop)
    }

    fn to_bytes(self) -> Vec<u8> {
        let numbers = [self.commits, self.version, self.crc].map(u32::to_be_bytes).concat();
        [&numbers[..], &crc32fast::hash(&numbers).to_be_bytes()].concat()
    }
}

/// The leaves of the freelist. They hold no data, and a rollback does not restore them.
fn free_pages(file: &File, page_size: u32, mut trunk: u32) -> io::Result<HashSet<u32>> {
    let (mut leaves, mut trunks) = (HashSet::new(), HashSet::new());
    // Damage could make the chain a loop.
    while trunk != 0 && trunks.insert(trunk) {
        // A trunk holds the next trunk, a count, and that many leaves.
        let bytes = page(file, page_size, trunk)?;
        let places = (8..bytes.len()).step_by(4).take(number_at(&bytes, 4) as usize);
        leaves.extend(places.map(|at| number_at(&bytes, at)));
        trunk = number_at(&bytes, 0);
    }
    Ok(leaves)
}

/// As much as there is of the page with this number, from 1.
fn page(mut file: &File, page_size: u32, number: u32) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(u64::from(number - 1) * u64::from(page_size)))?;
    file.take(page_size.into()).read_to_end(&mut bytes).map(|_| bytes)
}

/// 0 beyond the end.
fn number_at(bytes: &[u8], at: usize) -> u32 {
    bytes.get(at..).and_then(<[u8]>::first_chunk).map_or(0, |number| u32::from_be_bytes(*number))
}
