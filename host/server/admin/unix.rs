//! The operator's channel on Unix: a socket in a folder that only the user can enter.

use std::fs::{self, File, Permissions};
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net;
use std::path::{Path, PathBuf};

use tokio::net::{UnixListener, UnixStream};

use crate::platform;

const FOLDER: &str = "admin";
const SOCKET: &str = "socket";

pub(super) struct Listener(UnixListener, PathBuf);

impl Listener {
    pub fn bind(data_folder: &Path) -> io::Result<Self> {
        let folder = data_folder.join(FOLDER);
        platform::create_private_folder(&folder)?;
        fs::set_permissions(&folder, Permissions::from_mode(0o700))?;
        let socket = folder.join(SOCKET);
        // A server that was killed has left its own.
        let _ = fs::remove_file(&socket);
        let listener = with_short_path(&folder, |path| UnixListener::bind(path))?;
        fs::set_permissions(&socket, Permissions::from_mode(0o600))?;
        Ok(Self(listener, socket))
    }

    pub async fn accept(&mut self) -> io::Result<UnixStream> {
        self.0.accept().await.map(|(stream, _)| stream)
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.1);
    }
}

pub(super) fn connect(data_folder: &Path) -> io::Result<net::UnixStream> {
    with_short_path(&data_folder.join(FOLDER), |path| net::UnixStream::connect(path))
}

/// A socket's path has at most about 100 bytes. Linux can name any open folder in fewer.
fn with_short_path<T>(folder: &Path, work: impl FnOnce(&Path) -> io::Result<T>) -> io::Result<T> {
    let opened = File::open(folder)?;
    let short = PathBuf::from(format!("/proc/self/fd/{}", opened.as_raw_fd()));
    work(&if cfg!(target_os = "linux") { &short } else { folder }.join(SOCKET))
}
