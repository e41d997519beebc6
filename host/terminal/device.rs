//! The terminal's state, which the screen shares with the panic hook and with the threads that end the
//! program when the screen is stuck.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use std::{panic, thread};

use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

use super::system;
use crate::platform::{self, ExitSignal};
use crate::sound;

/// How long restoring the terminal may take on the way out. If nobody reads it, that blocks too.
const RESTORE_TIMEOUT: Duration = Duration::from_millis(120);

#[derive(Default)]
pub(super) struct Device {
    has_mouse: bool,
    is_raw: AtomicBool,
    is_full_screen: AtomicBool,
    /// The signal to die of, once the screen has closed.
    pub exit_signal: OnceLock<ExitSignal>,
}

/// Writes frames. Once the terminal has been given back, they go nowhere.
pub(super) struct Output(pub Arc<Device>);

impl Device {
    pub fn new(has_mouse: bool) -> Self {
        Self { has_mouse, ..Self::default() }
    }

    pub fn enter(&self) -> io::Result<()> {
        // A shell may have changed the settings while the job was stopped, so start from theirs.
        self.restore();
        enable_raw_mode()?;
        self.is_raw.store(true, SeqCst);
        self.is_full_screen.store(true, SeqCst);
        system::enter_full_screen(self.has_mouse)
    }

    /// Stays in raw mode, so that what the terminal still sends can be read. Returns whether it was in
    /// the full screen, and is still there to be written to.
    pub fn leave_full_screen(&self) -> bool {
        self.is_full_screen.swap(false, SeqCst) && system::leave_full_screen().is_ok()
    }

    pub fn restore(&self) {
        let was_raw = self.is_raw.swap(false, SeqCst);
        // On Windows, leaving the full screen puts back the raw mode that it found.
        self.leave_full_screen();
        if was_raw {
            let _ = disable_raw_mode();
        }
    }

    /// Ends the process after `grace`, whatever the screen is doing.
    pub fn exit_after(self: &Arc<Self>, grace: Duration, signal: ExitSignal) -> ! {
        thread::sleep(grace);
        let device = Arc::clone(self);
        let _ = thread::Builder::new().spawn(move || device.restore());
        thread::sleep(RESTORE_TIMEOUT);
        let _ = disable_raw_mode();
        signal.exit()
    }

    /// The message must be printed on the ordinary screen, or it would vanish with the alternate one.
    pub fn restore_on_panic(self: &Arc<Self>) {
        let (device, report) = (Arc::clone(self), panic::take_hook());
        panic::set_hook(Box::new(move |panic| {
            // cpal panics on a Windows that lacks its audio service. The game goes on in silence.
            if thread::current().name() == Some(sound::THREAD) {
                return;
            }
            device.restore();
            report(panic);
            // Any thread may have panicked, and the others must not draw on.
            std::process::exit(101);
        }));
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let is_full_screen = self.0.is_full_screen.load(SeqCst);
        if is_full_screen { platform::stdout().write(bytes) } else { Ok(bytes.len()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        platform::stdout().flush()
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::env;
    use std::process::Command;

    use ficha_test_support::LocalModes;

    use super::*;

    const IN_TERMINAL: &str = "FICHA_TEST_IN_TERMINAL";

    /// The binary has no way to panic on request, so this test runs itself in a terminal.
    #[test]
    fn a_panic_outside_the_sound_thread_restores_the_terminal_and_shows_its_message() {
        if env::var_os(IN_TERMINAL).is_some() {
            let device = Arc::<Device>::default();
            device.restore_on_panic();
            device.enter().unwrap();
            let speaker = thread::Builder::new().name(sound::THREAD.into());
            speaker.spawn(|| panic!("no audio")).unwrap().join().unwrap_err();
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
        assert!(String::from_utf8_lossy(outer.output()).contains("\x1b[?1049h"));
        assert!(!outer.screen().alternate_screen() && !outer.screen().hide_cursor());
        assert!(outer.text().contains("on purpose"), "{outer:?}");
        assert!(outer.settings().local_modes.contains(LocalModes::ECHO | LocalModes::ICANON));
    }
}
