//! The terminal's state, which the screen shares with the panic hook and the guard.

use std::io::{self, Write};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;
use std::{panic, thread};

use super::keys::Keys;
use crate::platform::{Ending, RawMode, RawOutput};

/// The alternate screen, no cursor, no wrapping, clicks (but not motion, which would wake an idle screen),
/// focus, pastes, and the kitty protocol's releases. A terminal ignores what it does not know, so nothing
/// waits for an answer.
const ENTER: &str =
    "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1006h\x1b[?1004h\x1b[?2004h\x1b[>3u";
const LEAVE: &str = "\x1b[?2026l\x1b[<1u\x1b[?2004l\x1b[?1004l\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[0m\x1b[?25h\x1b[?1049l";

/// How long the screen has to save and close, once told to end, before the process ends without it.
pub(super) const GRACE: Duration = Duration::from_millis(1200);
/// The same after Ctrl-C, which is in no hurry: long enough for a game's slowest call.
const QUIT_GRACE: Duration = Duration::from_secs(5);

#[derive(Default)]
pub(super) struct Device {
    raw_mode: RawMode,
    /// Whoever holds the lock is listening.
    pub keys: Mutex<Keys>,
    pub ending: OnceLock<Ending>,
}

impl Device {
    pub fn enter(&self) -> io::Result<()> {
        // A shell may have changed the settings while the job was stopped, so start from theirs.
        self.leave();
        self.raw_mode.enter()?;
        RawOutput.write_all(ENTER.as_bytes())
    }

    pub fn leave(&self) {
        if self.raw_mode.leave() {
            let _ = RawOutput.write_all(LEAVE.as_bytes());
        }
    }

    /// Once the terminal has been given back, frames go nowhere.
    pub fn write(&self, bytes: &[u8]) -> io::Result<usize> {
        if self.raw_mode.is_on() { RawOutput.write(bytes) } else { Ok(bytes.len()) }
    }

    /// Reads input, of which there must be some. An error means that the terminal is gone.
    pub fn read(self: &Arc<Self>, keys: &mut Keys) -> io::Result<()> {
        let had_ctrl_c = keys.have_ctrl_c();
        keys.read()?;
        if keys.have_ctrl_c() && !had_ctrl_c {
            let device = Arc::clone(self);
            let _ = thread::Builder::new()
                .spawn(move || device.end_after(QUIT_GRACE, Ending::INTERRUPT));
        }
        Ok(())
    }

    pub fn end_after(self: &Arc<Self>, grace: Duration, ending: Ending) -> ! {
        thread::sleep(grace);
        // If nobody reads the terminal, restoring it blocks too.
        let device = Arc::clone(self);
        let _ = thread::Builder::new().spawn(move || device.leave());
        thread::sleep(GRACE / 10);
        ending.carry_out()
    }

    /// The message must be printed on the ordinary screen, or it would vanish with the alternate one.
    pub fn restore_on_panic(self: &Arc<Self>) {
        let (device, report) = (Arc::clone(self), panic::take_hook());
        panic::set_hook(Box::new(move |panic| {
            device.leave();
            report(panic);
            // Any thread may have panicked, and the others must not draw on.
            std::process::exit(101);
        }));
    }
}

#[cfg(test)]
mod tests {
    use std::env;
    use std::process::Command;

    use ficha_test_support::LocalModes;

    use super::*;

    const IN_TERMINAL: &str = "FICHA_TEST_IN_TERMINAL";

    /// The binary has no way to panic on request, so this test runs itself in a terminal.
    #[test]
    fn a_panic_on_any_thread_restores_the_terminal_and_shows_its_message() {
        if env::var_os(IN_TERMINAL).is_some() {
            let device = Arc::<Device>::default();
            device.restore_on_panic();
            device.enter().unwrap();
            thread::spawn(|| panic!("on purpose")).join().unwrap();
        }
        let mut command = Command::new(env::current_exe().unwrap());
        command.args([thread::current().name().unwrap(), "--exact", "--nocapture"]);
        let mut outer = ficha_test_support::Terminal::start(
            command.env(IN_TERMINAL, "1").env("RUST_BACKTRACE", "0"),
            80,
            24,
        );

        assert_eq!(outer.wait_for_exit().code(), Some(101));
        assert!(String::from_utf8_lossy(outer.output()).contains(&format!("{ENTER}{LEAVE}")));
        assert!(outer.text().contains("on purpose"), "{outer:?}");
        assert!(outer.settings().local_modes.contains(LocalModes::ECHO | LocalModes::ICANON));
    }
}
