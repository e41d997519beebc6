//! Signals and job control.

use std::{io, thread};

use rustix::process::{self, getpgrp, getpid, getsid, kill_current_process_group, kill_process};
use rustix::stdio::stdin;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use crate::platform::Signal;

/// A signal that ends the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ExitSignal(i32);

impl ExitSignal {
    pub const HANG_UP: Self = Self(SIGHUP);
    pub const INTERRUPT: Self = Self(SIGINT);

    pub fn is_hang_up(self) -> bool {
        self == Self::HANG_UP
    }

    /// Dies of the signal, so that the parent can tell why.
    pub fn exit(self) -> ! {
        let _ = signal_hook::low_level::emulate_default_handler(self.0);
        std::process::exit(1)
    }
}

/// Takes over the signals, and calls `handle` for each on a thread of its own.
pub(crate) fn on_signal(handle: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH])?;
    let relay = move || {
        for signal in &mut signals {
            handle(match signal {
                SIGTSTP => Signal::Stop,
                SIGCONT => Signal::Continue,
                SIGWINCH => Signal::Resize,
                _ => Signal::Exit(ExitSignal(signal)),
            });
        }
    };
    thread::Builder::new().name("signals".into()).spawn(relay).map(drop)
}

/// Whether a shell could continue this program once stopped. Such a shell gives each job a process group
/// of its own. `ssh -t`, `xterm -e` and `sh -c` leave it in the session's first.
pub(crate) fn has_job_control() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// Stops the job, as Ctrl-Z does outside raw mode, and returns once it is continued.
pub(crate) fn stop_job() {
    let _ = match rustix::termios::tcgetpgrp(stdin()) {
        Ok(foreground) if foreground == getpgrp() => {
            kill_current_process_group(process::Signal::STOP)
        }
        _ => kill_process(getpid(), process::Signal::STOP),
    };
}
