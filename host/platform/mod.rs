//! What differs between operating systems. `unix` and `windows` offer the same items.
//!
//! Reading keys differs too, and is in `terminal`.

mod echo;
#[cfg(not(target_os = "linux"))]
mod memory_watch;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod system;

pub(crate) use echo::Echo;
pub(crate) use system::*;

/// What the system asks of a program that holds the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(windows, expect(dead_code, reason = "Windows only asks a program to exit"))]
pub(crate) enum Signal {
    Exit(ExitSignal),
    Stop,
    Continue,
    Resize,
}
