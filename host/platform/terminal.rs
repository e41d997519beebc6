//! The terminal on standard input and output: its mode, its size, and waiting for it.

use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, retry_on_intr};
use rustix::stdio::{stdin, stdout};
use rustix::termios::{OptionalActions, Termios, tcgetattr, tcgetwinsize, tcsetattr};

const GONE: PollFlags = PollFlags::HUP.union(PollFlags::ERR).union(PollFlags::NVAL);

/// Keys come at once and unechoed while it is on. It holds the settings to go back to.
#[derive(Default)]
pub(crate) struct RawMode(Mutex<Option<Termios>>);

impl RawMode {
    pub fn enter(&self) -> io::Result<()> {
        let found = tcgetattr(stdin())?;
        let mut raw = found.clone();
        raw.make_raw();
        self.found().get_or_insert(found);
        Ok(tcsetattr(stdin(), OptionalActions::Now, &raw)?)
    }

    /// Returns whether it was on.
    pub fn leave(&self) -> bool {
        let found = self.found().take();
        found.inspect(|found| _ = tcsetattr(stdin(), OptionalActions::Now, found)).is_some()
    }

    pub fn is_on(&self) -> bool {
        self.found().is_some()
    }

    fn found(&self) -> MutexGuard<'_, Option<Termios>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Columns and rows, if the terminal knows them.
pub(crate) fn window_size() -> Option<(u16, u16)> {
    let size = tcgetwinsize(stdout()).ok()?;
    (size.ws_col > 0 && size.ws_row > 0).then_some((size.ws_col, size.ws_row))
}

/// Lets another thread end a [`listen`].
pub(crate) struct Bell {
    button: UnixStream,
    chime: UnixStream,
}

impl Bell {
    pub fn new() -> io::Result<Self> {
        let (button, chime) = UnixStream::pair()?;
        button.set_nonblocking(true)?;
        Ok(Self { button, chime })
    }

    /// If the socket is full, it is ringing already.
    pub fn ring(&self) {
        let _ = (&self.button).write(&[0]);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heard {
    Input,
    Bell,
    Nothing,
}

/// Waits for input or the bell, until `deadline`. It fails once the terminal is gone, which no signal tells
/// unless it is the controlling one.
pub(crate) fn listen(bell: Option<&Bell>, deadline: Option<Instant>) -> io::Result<Heard> {
    let mut sources = [
        PollFd::from_borrowed_fd(stdin(), PollFlags::IN),
        PollFd::from_borrowed_fd(stdout(), PollFlags::empty()),
        PollFd::from_borrowed_fd(bell.map_or(stdin(), |bell| bell.chime.as_fd()), PollFlags::IN),
    ];
    retry_on_intr(|| {
        let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        poll(&mut sources, left.and_then(|left| Timespec::try_from(left).ok()).as_ref())
    })?;
    let [input, output, chime] = sources.map(|source| source.revents());
    match bell {
        _ if (input | output).intersects(GONE) => Err(io::ErrorKind::BrokenPipe.into()),
        _ if !input.is_empty() => Ok(Heard::Input),
        Some(bell) if !chime.is_empty() => (&bell.chime).read(&mut [0; 64]).map(|_| Heard::Bell),
        _ => Ok(Heard::Nothing),
    }
}

/// Waits, using no processor, until there is input or the terminal is gone.
pub(crate) fn wait_for_activity() {
    let _ = listen(None, None);
}

/// Reads with no buffer, so that [`listen`] knows of all that is left. The end of input is an error.
pub(crate) fn read_input(bytes: &mut [u8]) -> io::Result<usize> {
    match retry_on_intr(|| rustix::io::read(stdin(), &mut *bytes)) {
        Ok(0) => Err(io::ErrorKind::UnexpectedEof.into()),
        // Another program has left the terminal non-blocking, and taken the input first.
        Err(Errno::AGAIN) => Ok(0),
        read => Ok(read?),
    }
}

/// Writes to the terminal with no buffer and no lock, which a stuck or panicking thread might hold.
pub(crate) struct RawOutput;

impl Write for RawOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(rustix::io::write(stdout(), bytes)?)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
