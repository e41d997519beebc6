//! The console's control events: Ctrl-C outside raw mode, Ctrl-Break, and closing the window.

use std::{io, thread};

use tokio::signal::windows;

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
///
/// When the window closes, Windows ends the program as soon as its handler returns. tokio's never does, which
/// leaves the five seconds that Windows allows for saving.
pub(crate) fn on_signal(handle: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let entered = runtime.enter();
    let (mut interrupt, mut pause) = (windows::ctrl_c()?, windows::ctrl_break()?);
    let (mut close, mut shutdown) = (windows::ctrl_close()?, windows::ctrl_shutdown()?);
    drop(entered);
    let relay = async move {
        loop {
            tokio::select! {
                _ = interrupt.recv() => {}
                _ = pause.recv() => {}
                _ = close.recv() => {}
                _ = shutdown.recv() => {}
            }
            handle(Signal::Exit(ExitSignal));
        }
    };
    thread::Builder::new().name("signals".into()).spawn(move || runtime.block_on(relay)).map(drop)
}

pub(crate) fn has_job_control() -> bool {
    false
}

/// Windows has no jobs to stop.
pub(crate) fn stop_job() {}
