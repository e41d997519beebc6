//! Reading and writing files without trusting their size or losing their contents.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use crate::platform;

pub(crate) const MIB: u64 = 1024 * 1024;

/// The contents of a file, or `None` if it holds more than `limit` bytes.
pub(crate) fn read_limited(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    if size > limit {
        return Ok(None);
    }
    // The size is only a hint: the file may be growing, or no plain file at all.
    let mut bytes = Vec::with_capacity(usize::try_from(size).unwrap_or(0));
    file.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
    Ok((bytes.len() as u64 <= limit).then_some(bytes))
}

/// Puts `bytes` at `path`, private to the user: whole and on disk, or not at all. Returns the file,
/// open at its end.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<File> {
    platform::create_private_folder(folder_of(path))?;
    replace_in_existing_folder(path, bytes)
}

/// As [`replace`], for a path that a person typed, where a missing folder is a mistake.
pub(crate) fn replace_in_existing_folder(path: &Path, bytes: &[u8]) -> io::Result<File> {
    let draft = draft(path, bytes)?;
    draft.as_file().sync_data()?;
    Ok(draft.persist(path)?)
}

/// As [`replace`], without waiting for the disk: for files that can be made again, or that are checked
/// when read.
pub(crate) fn replace_quickly(path: &Path, bytes: &[u8]) -> io::Result<File> {
    platform::create_private_folder(folder_of(path))?;
    Ok(draft(path, bytes)?.persist(path)?)
}

fn draft(path: &Path, bytes: &[u8]) -> io::Result<tempfile::NamedTempFile> {
    let mut draft = tempfile::Builder::new().prefix(".draft-").tempfile_in(folder_of(path))?;
    draft.write_all(bytes)?;
    Ok(draft)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| *parent != Path::new("")).unwrap_or(Path::new("."))
}
