//! The console's control events: Ctrl-C outside raw mode, Ctrl-Break, and closing the window.

use std::io;

use crate::platform::Signal;

const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;

/// A control event. Windows gives them all one exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ExitSignal;

impl ExitSignal {
    pub const HANG_UP: Self = Self;
    pub const INTERRUPT: Self = Self;

    /// It cannot be told from the others.
    pub fn is_hang_up(self) -> bool {
        false
    }

    pub fn exit(self) -> ! {
        std::process::exit(STATUS_CONTROL_C_EXIT.cast_signed())
    }
}

/// Takes over the control events, and calls `handle` for each on a thread of its own.
pub(crate) fn on_signal(handle: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(move || handle(Signal::Exit(ExitSignal))).map_err(io::Error::other)
}

pub(crate) fn has_job_control() -> bool {
    false
}

/// Windows has no jobs to stop.
pub(crate) fn stop_job() {}
