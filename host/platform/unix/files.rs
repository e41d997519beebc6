use std::fs::{DirBuilder, File, Metadata, TryLockError};
use std::io;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt};
use std::path::Path;

/// Creates a folder, and those above it, that only the user can enter.
pub(crate) fn create_private_folder(path: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(path)
}

/// Creates a file that only the user can read. It fails if there is one already.
pub(crate) fn create_private_file(path: &Path) -> io::Result<File> {
    File::options().write(true).create_new(true).mode(0o600).open(path)
}

/// As [`create_private_file`], and claimed as by [`claim_file`].
pub(crate) fn create_claimed_file(path: &Path) -> io::Result<File> {
    let file = create_private_file(path)?;
    file.lock()?;
    Ok(file)
}

/// Takes a file for this process until it is closed; `None` if another has it. Others can still read it.
pub(crate) fn claim_file(path: &Path) -> io::Result<Option<File>> {
    // NFS gives an exclusive lock only to a writer, and a read-only disk allows none.
    let file = File::options().read(true).write(true).open(path).or_else(|_| File::open(path))?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

/// Whether a process is known to have claimed the file.
pub(crate) fn is_claimed(path: &Path) -> bool {
    File::open(path)
        .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

/// Opens a file to read and write. If there is none, it creates one that only the user can read.
pub(crate) fn open_or_create_private(path: &Path) -> io::Result<File> {
    File::options().read(true).write(true).create(true).truncate(false).mode(0o600).open(path)
}

/// Waits until the names in `folder` are on disk. Some file systems cannot, and have no need to.
pub(crate) fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Whether the user owns it and nobody else can write to it.
pub(crate) fn is_private(_path: &Path, metadata: &Metadata) -> bool {
    metadata.uid() == rustix::process::geteuid().as_raw() && metadata.mode() & 0o022 == 0
}

/// Numbers that change whenever the file's contents do. Unlike the time of modification, a copy cannot
/// set the time of change.
pub(crate) fn file_version(_path: &Path, metadata: &Metadata) -> [u64; 5] {
    let changed = [metadata.ctime(), metadata.ctime_nsec()].map(i64::cast_unsigned);
    [metadata.dev(), metadata.ino(), metadata.len(), changed[0], changed[1]]
}

/// Has a write past the cap on file sizes fail, as on a full disk, instead of killing the program.
pub(crate) fn survive_oversized_writes() {
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
}
