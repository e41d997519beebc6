//! Signals and job control.

use std::io;

use rustix::process::{Signal, getpgrp, getpid, kill_current_process_group, kill_process};
use rustix::stdio::stdin;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

/// What the system asks of a program that holds the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    End(Ending),
    Suspend,
    Continue,
    Resize,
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

/// Each call of `next` waits for a signal.
pub(crate) struct Requests(Signals);

impl Requests {
    pub fn take_over() -> io::Result<Self> {
        Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH]).map(Self)
    }
}

impl Iterator for Requests {
    type Item = Request;

    fn next(&mut self) -> Option<Request> {
        self.0.forever().next().map(|signal| match signal {
            SIGTSTP => Request::Suspend,
            SIGCONT => Request::Continue,
            SIGWINCH => Request::Resize,
            _ => Request::End(Ending(signal)),
        })
    }
}

/// Stops the job, as Ctrl-Z does outside raw mode, and returns once it is continued.
pub(crate) fn stop_job() {
    let _ = match rustix::termios::tcgetpgrp(stdin()) {
        Ok(foreground) if foreground == getpgrp() => kill_current_process_group(Signal::STOP),
        _ => kill_process(getpid(), Signal::STOP),
    };
}
