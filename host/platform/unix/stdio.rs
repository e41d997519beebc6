//! Standard input and output, which an earlier program may have left non-blocking.

use std::io::{self, IsTerminal, Read, Write};
use std::os::fd::{AsFd, AsRawFd, BorrowedFd};
use std::time::Duration;

use filedescriptor::{POLLIN, POLLOUT, poll, pollfd};
use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr};

/// Reads and writes with no buffer, and with no lock that a stuck or panicking thread might hold. It waits
/// where the stream would block, and leaves the stream's flags as they are.
pub(crate) struct Stream(BorrowedFd<'static>);

pub(crate) fn stdin() -> Stream {
    Stream(rustix::stdio::stdin())
}

pub(crate) fn stdout() -> Stream {
    Stream(rustix::stdio::stdout())
}

pub(crate) fn stderr() -> Stream {
    Stream(rustix::stdio::stderr())
}

impl Stream {
    /// Waits until a read would not block. Returns whether that came within `limit`.
    pub fn wait_for_input(&self, limit: Option<Duration>) -> io::Result<bool> {
        self.wait_for(POLLIN, limit)
    }

    /// On macOS this `poll` is built on `select`, as the system's own refuses `/dev/tty`.
    fn wait_for(&self, events: i16, limit: Option<Duration>) -> io::Result<bool> {
        loop {
            match poll(&mut [pollfd { fd: self.0.as_raw_fd(), events, revents: 0 }], limit) {
                Ok(ready) => return Ok(ready > 0),
                Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error))
                    if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(io::Error::other(error)),
            }
        }
    }

    fn retry(
        &self,
        events: i16,
        mut transfer: impl FnMut() -> rustix::io::Result<usize>,
    ) -> io::Result<usize> {
        loop {
            match transfer() {
                Err(rustix::io::Errno::AGAIN) => _ = self.wait_for(events, None)?,
                Err(rustix::io::Errno::INTR) => {}
                done => return Ok(done?),
            }
        }
    }
}

impl Read for Stream {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.retry(POLLIN, || rustix::io::read(self.0, &mut *bytes))
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.retry(POLLOUT, || rustix::io::write(self.0, bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Whether keys can be read one by one from standard input.
pub(crate) fn has_keyboard() -> bool {
    io::stdin().is_terminal()
}

/// Whether the terminal on standard output takes escape sequences.
pub(crate) fn supports_ansi() -> bool {
    true
}

/// Returns whether it was on.
pub(in crate::platform) fn set_echo(on: bool) -> io::Result<bool> {
    let mut settings = tcgetattr(io::stdin().as_fd())?;
    let was_on = settings.local_modes.contains(LocalModes::ECHO);
    settings.local_modes.set(LocalModes::ECHO, on);
    tcsetattr(io::stdin().as_fd(), OptionalActions::Now, &settings)?;
    Ok(was_on)
}

/// Waits up to `limit` for a line to be typed, and drops it. Returns whether one was.
pub(crate) fn discard_typed_line(limit: Duration) -> io::Result<bool> {
    Ok(stdin().wait_for_input(Some(limit))? && stdin().read(&mut [0; 4096])? > 0)
}
