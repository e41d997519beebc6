use std::fs::{DirBuilder, File, Metadata};
use std::io;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt};
use std::path::Path;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

/// Creates a folder, and those above it, that only the user can enter.
pub(crate) fn create_private_folder(path: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(path)
}

/// Creates a file that only the user can read. It fails if there is one already.
pub(crate) fn create_private_file(path: &Path) -> io::Result<File> {
    File::options().write(true).create_new(true).mode(0o600).open(path)
}

/// Whether the user owns it and nobody else can write to it.
pub(crate) fn is_private(metadata: &Metadata) -> bool {
    metadata.uid() == rustix::process::geteuid().as_raw() && metadata.mode() & 0o022 == 0
}

/// Changes whenever a file's contents do, and costs no reading.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct FileStamp {
    device: u64,
    inode: u64,
    size: u64,
    /// Unlike the time of modification, a copy cannot set this.
    changed: (i64, i64),
}

impl FileStamp {
    /// The stamp of this program's own file, or a blank one if that cannot be found.
    pub fn of_this_program() -> Self {
        static STAMP: LazyLock<FileStamp> = LazyLock::new(|| {
            let metadata = super::own_executable().and_then(std::fs::metadata);
            metadata.as_ref().map(FileStamp::of).unwrap_or_default()
        });
        *STAMP
    }

    pub fn of(metadata: &Metadata) -> Self {
        Self {
            device: metadata.dev(),
            inode: metadata.ino(),
            size: metadata.len(),
            changed: (metadata.ctime(), metadata.ctime_nsec()),
        }
    }
}

/// Has a write past the cap on file sizes fail, as on a full disk, instead of killing the program.
pub(crate) fn survive_oversized_writes() {
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
}
