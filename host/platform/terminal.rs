//! Signals, job control, and noticing that the terminal has gone.

use std::io;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Signal, getpgrp, getpid, kill_current_process_group, kill_process};
use rustix::stdio::{stdin, stdout};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;

/// What the system asks of a program that holds the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    End(Ending),
    Suspend,
    Continue,
}

/// The signal that ends the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ending(i32);

impl Ending {
    pub const HANG_UP: Self = Self(SIGHUP);
    pub const INTERRUPT: Self = Self(SIGINT);

    /// Dies of the signal, so that the parent can tell why.
    pub fn carry_out(self) -> ! {
        let _ = signal_hook::low_level::emulate_default_handler(self.0);
        std::process::exit(1)
    }
}

/// Takes over the signals. Each call of `next` then waits for one.
pub(crate) fn requests() -> io::Result<impl Iterator<Item = Request> + Send> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    Ok(std::iter::from_fn(move || {
        signals.forever().next().map(|signal| match signal {
            SIGTSTP => Request::Suspend,
            SIGCONT => Request::Continue,
            _ => Request::End(Ending(signal)),
        })
    }))
}

/// Waits, using no processor, until the terminal is gone. No signal comes if it is not the controlling one.
pub(crate) fn wait_for_hang_up() {
    let (input, output) = (stdin(), stdout());
    // With no events asked for, only a hang-up or an error is reported.
    let mut ends =
        [PollFd::new(&input, PollFlags::empty()), PollFd::new(&output, PollFlags::empty())];
    while poll(&mut ends, None) == Err(rustix::io::Errno::INTR) {}
}

/// Stops the job, as Ctrl-Z does outside raw mode, and returns once it is continued.
pub(crate) fn stop_job() {
    let _ = match rustix::termios::tcgetpgrp(stdin()) {
        Ok(foreground) if foreground == getpgrp() => kill_current_process_group(Signal::STOP),
        _ => kill_process(getpid(), Signal::STOP),
    };
}

/// Writes to the terminal with no buffer and no lock, which a stuck or panicking thread might hold.
pub(crate) struct RawOutput;

impl io::Write for RawOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(rustix::io::write(stdout(), bytes)?)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
