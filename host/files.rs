//! Reading and writing files without trusting their size or losing their contents.

use std::fs::{self, File, Metadata};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::platform;
use crate::text::phrase;

pub(crate) const MIB: u64 = 1024 * 1024;
/// How the name of a file starts until it is whole.
pub(crate) const DRAFT: &str = ".draft-";

/// Changes whenever a file's contents do, and costs no reading.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct FileStamp([u64; 5]);

impl FileStamp {
    pub fn of(path: &Path, metadata: &Metadata) -> Self {
        Self(platform::file_version(path, metadata))
    }

    /// The stamp of this program's own file, or a blank one if that cannot be found.
    pub fn of_this_program() -> Self {
        static STAMP: LazyLock<io::Result<FileStamp>> = LazyLock::new(|| {
            let path = platform::own_executable()?;
            Ok(FileStamp::of(&path, &fs::metadata(&path)?))
        });
        STAMP.as_ref().copied().unwrap_or_default()
    }
}

/// The contents of a file, or `None` if it holds more than `limit` bytes.
pub(crate) fn read_limited(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    read_open_file(&File::open(path)?, limit)
}

/// As [`read_limited`].
pub(crate) fn read_open_file(file: &File, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let size = file.metadata()?.len();
    if size > limit {
        return Ok(None);
    }
    // The size is only a hint: the file may be growing, or no plain file at all.
    let mut bytes = Vec::with_capacity(usize::try_from(size).unwrap_or(0));
    file.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
    Ok((bytes.len() as u64 <= limit).then_some(bytes))
}

/// `bytes` in raw DEFLATE.
pub(crate) fn deflate(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut packer = DeflateEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes)?;
    packer.finish()
}

/// What [`deflate`] was given. `None` if `packed` is damaged, or holds more than `limit` bytes.
pub(crate) fn inflate(packed: &[u8], limit: u64) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    DeflateDecoder::new(packed).take(limit.saturating_add(1)).read_to_end(&mut bytes).ok()?;
    (bytes.len() as u64 <= limit).then_some(bytes)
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
    let file = draft.persist(path)?;
    platform::sync_folder(folder_of(path));
    Ok(file)
}

/// As [`replace`], without waiting for the disk: for files that can be made again, or that are checked
/// when read.
pub(crate) fn replace_quickly(path: &Path, bytes: &[u8]) -> io::Result<File> {
    platform::create_private_folder(folder_of(path))?;
    Ok(draft(path, bytes)?.persist(path)?)
}

/// Puts `bytes` at `path` whole or not at all, as an ordinary file that its author may share.
pub(crate) fn publish(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        fs::create_dir_all(folder_of(path))?;
        let mut builder = tempfile::Builder::new();
        let mut draft =
            builder.prefix(DRAFT).make_in(folder_of(path), |at| File::create_new(at))?;
        draft.write_all(bytes)?;
        draft.persist(path).map(drop).map_err(io::Error::from)
    };
    write().map_err(Error::writing(path))
}

/// Renames a file or a folder, and waits for the disk.
pub(crate) fn rename_durably(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)?;
    platform::sync_folder(folder_of(to));
    Ok(())
}

/// A private folder, which is removed with all in it when dropped.
pub(crate) struct DraftFolder(PathBuf);

impl DraftFolder {
    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for DraftFolder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// A draft folder on the same disk as `path`.
pub(crate) fn draft_folder_beside(path: &Path) -> io::Result<DraftFolder> {
    platform::create_private_folder(folder_of(path))?;
    let create = |at: &Path| platform::create_private_folder(at);
    let made = tempfile::Builder::new().prefix(DRAFT).make_in(folder_of(path), create)?;
    Ok(DraftFolder(made.keep()?.1))
}

/// Copies a file, or a folder with all in it, for the user alone, and waits for the disk. Drafts are left
/// out, and so is whatever is missing, as a running host may remove a file at any time.
pub(crate) fn copy_tree(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_dir() {
        platform::create_private_folder(to)?;
        for path in list(from)?.iter().filter(|path| !is_draft(path)) {
            copy_tree(path, &to.join(path.file_name().unwrap_or_default()))?;
        }
        platform::sync_folder(to);
    } else if from.is_file() {
        let mut source = match File::open(from) {
            Err(error) if is_missing(&error) => return Ok(()),
            opened => opened?,
        };
        platform::create_private_folder(folder_of(to))?;
        let mut copy = platform::create_private_file(to)?;
        io::copy(&mut source, &mut copy)?;
        copy.sync_data()?;
    }
    Ok(())
}

/// Waits until no other process has a lock on `file`. The lock lasts until the file is closed.
pub(crate) fn locked(file: File) -> io::Result<File> {
    file.lock().map(|()| file)
}

/// As [`locked`], but others may have a shared lock too.
pub(crate) fn locked_shared(file: File) -> io::Result<File> {
    file.lock_shared().map(|()| file)
}

/// What a folder holds; nothing if it cannot be read.
pub(crate) fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// What a folder holds, where a failure to read it must not pass for an empty folder.
pub(crate) fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    match fs::read_dir(folder) {
        Err(error) if is_missing(&error) => Ok(Vec::new()),
        entries => entries?.map(|entry| Ok(entry?.path())).collect(),
    }
}

pub(crate) fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// Removes the drafts in `folder` that a killed process has left. An empty one stays, as its writer may be
/// about to claim it.
pub(crate) fn remove_abandoned_drafts(folder: &Path) {
    for draft in paths_in(folder).filter(|path| is_draft(path)) {
        if fs::metadata(&draft).is_ok_and(|file| file.len() > 0) && !platform::is_claimed(&draft) {
            let _ = fs::remove_file(draft);
        }
    }
}

/// `path` with its links followed, or as it is if there is nothing there.
pub(crate) fn resolved(path: &Path) -> PathBuf {
    dunce::canonicalize(path).unwrap_or_else(|_| path.into())
}

pub(crate) fn is_draft(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(DRAFT.as_bytes()))
}

fn draft(path: &Path, bytes: &[u8]) -> io::Result<tempfile::NamedTempFile> {
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT)
        .make_in(folder_of(path), platform::create_claimed_file)?;
    draft.write_all(bytes)?;
    Ok(draft)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| *parent != Path::new("")).unwrap_or(Path::new("."))
}

/// The text of the file at `path`, whose lines then end in LF. It is in UTF-8, or in what its byte-order mark says.
pub(crate) fn text_of(bytes: &[u8], path: &Path) -> Result<String, Error> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if is_malformed {
        let sound_lines =
            text.lines().take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER));
        return Err(Error::from(phrase!("not-utf8")).at(path, sound_lines.count() + 1));
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_draft_that_was_written_and_then_left_is_removed() {
        let folder = tempfile::tempdir().unwrap();
        let [unclaimed, left] =
            ["new", "left"].map(|name| folder.path().join(format!("{DRAFT}{name}")));
        fs::write(&unclaimed, "").unwrap();
        fs::write(&left, "half").unwrap();
        let in_use = draft(&folder.path().join("save"), b"half").unwrap();
        remove_abandoned_drafts(folder.path());
        assert!(unclaimed.exists() && in_use.path().exists() && !left.exists());
    }
}
