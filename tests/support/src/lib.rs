//! Drives the real `ficha` binary, through pipes, a pseudo-terminal, SSH or a WebSocket, for tests and benchmarks.
//!
//! Everything here panics when something goes wrong, and says what was on the screen.
#![allow(clippy::unwrap_used)]

mod components;
mod home;
mod local;
pub mod pixels;
mod relay;
mod server;
mod shown;
pub mod ssh;
mod terminal;
mod typed;
pub mod web;

pub use components::{TinyGame, faulty, guest, guest_that_describes, puppet, wat};
pub use home::{Home, Ran, files_under, repository};
pub use local::Local;
pub use relay::Relay;
pub use rustix::process::Signal;
pub use rustix::termios::LocalModes;
pub use server::Server;
pub use terminal::{Program, Terminal, keys};
pub use typed::{assert_in_order, lines};
pub use vt100;

use std::time::{Duration, Instant};

/// Long enough for a loaded machine. Only a failing test waits this long, or for `FICHA_TEST_PATIENCE` seconds.
pub fn patience() -> Duration {
    let seconds =
        std::env::var("FICHA_TEST_PATIENCE").map_or(90, |seconds| seconds.parse().unwrap());
    Duration::from_secs(seconds)
}

/// Polls until `condition` holds, for what gives no signal of its own, such as a file appearing.
pub fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + patience();
    while !condition() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Fails, showing `text`, unless `part` is in it.
#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

/// Lets this process open as many files as the system allows.
pub fn raise_open_file_limit() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let maximum = getrlimit(Resource::Nofile).maximum;
    setrlimit(Resource::Nofile, Rlimit { current: maximum.or(Some(10_000)), maximum }).unwrap();
}
