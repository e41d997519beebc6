//! A new file takes the access rights of its folder, which in the user's profile are the user's alone.

use std::fs::{self, File, Metadata, OpenOptions};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::os::windows::fs::{MetadataExt, OpenOptionsExt};
use std::path::Path;
use std::{env, io};

const FILE_SHARE_READ: u32 = 1;
const FILE_SHARE_DELETE: u32 = 4;
const ERROR_SHARING_VIOLATION: i32 = 32;

pub(crate) fn create_private_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

/// It fails if there is one already.
pub(crate) fn create_private_file(path: &Path) -> io::Result<File> {
    File::create_new(path)
}

/// As [`create_private_file`], and claimed as by [`claim_file`].
pub(crate) fn create_claimed_file(path: &Path) -> io::Result<File> {
    as_only_writer().create_new(true).open(path)
}

/// Takes a file for this process until it is closed; `None` if another has it. Others can still read it,
/// which a lock would not allow here.
pub(crate) fn claim_file(path: &Path) -> io::Result<Option<File>> {
    match as_only_writer().open(path) {
        Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => Ok(None),
        opened => opened.map(Some),
    }
}

/// Whether a process is known to have claimed the file.
pub(crate) fn is_claimed(path: &Path) -> bool {
    // Refusing to share with writers fails only if one has the file open.
    let opened =
        File::options().read(true).share_mode(FILE_SHARE_READ | FILE_SHARE_DELETE).open(path);
    opened.is_err_and(|error| error.raw_os_error() == Some(ERROR_SHARING_VIOLATION))
}

fn as_only_writer() -> OpenOptions {
    let mut options = File::options();
    options.write(true).share_mode(FILE_SHARE_READ | FILE_SHARE_DELETE);
    options
}

/// Opens a file to read and write. If there is none, it creates one.
pub(crate) fn open_or_create_private(path: &Path) -> io::Result<File> {
    File::options().read(true).write(true).create(true).truncate(false).open(path)
}

/// Windows has no call for it.
pub(crate) fn sync_folder(_folder: &Path) {}

/// Whether it lies in the user's profile. Elsewhere, other users can usually write.
pub(crate) fn is_private(path: &Path, _metadata: &Metadata) -> bool {
    let profile = env::home_dir().and_then(|profile| fs::canonicalize(profile).ok());
    profile
        .zip(fs::canonicalize(path).ok())
        .is_some_and(|(profile, path)| path.starts_with(profile))
}

/// Numbers that change whenever the file's contents do. The path stands in for the file's id, which the
/// standard library does not give.
pub(crate) fn file_version(path: &Path, metadata: &Metadata) -> [u64; 5] {
    let path = BuildHasherDefault::<DefaultHasher>::new().hash_one(path);
    [0, path, metadata.len(), metadata.creation_time(), metadata.last_write_time()]
}

/// Windows has no cap on file sizes.
pub(crate) fn survive_oversized_writes() {}
