//! Joins the full screen to this process's terminal, and gives the terminal back however the run ends.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use std::{panic, thread};

use crossterm::event::{self as input, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal;
use ratatui::layout::Size;

use super::Start;
use super::app::{self, Console};
use super::event::{Event, Phase, Stroke};
use crate::error::{Error, Result};
use crate::host::Host;
use crate::look::Look;
use crate::platform::{self, Ending, RawOutput, Request};

/// The alternate screen, no cursor, no wrapping, clicks (but not motion, which would wake an idle screen),
/// focus, pastes, and the kitty protocol's releases. A terminal ignores what it does not know, so nothing
/// waits for an answer.
const ENTER: &str =
    "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1006h\x1b[?1004h\x1b[?2004h\x1b[>3u";
const LEAVE: &str = "\x1b[?2026l\x1b[<1u\x1b[?2004l\x1b[?1004l\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[0m\x1b[?25h\x1b[?1049l";

/// How long the screen has to save and close, once told to end, before the process ends without it.
const GRACE: Duration = Duration::from_millis(1200);
/// The same after Ctrl-C, which is in no hurry: long enough for a game's slowest call.
const QUIT_GRACE: Duration = Duration::from_secs(5);

/// Beyond this many waiting events, the terminal is not read.
const QUEUE: usize = 1024;

/// Shared with the panic hook and the signal threads.
#[derive(Clone, Default)]
struct Terminal {
    entered: Arc<AtomicBool>,
    ending: Arc<OnceLock<Ending>>,
}

pub(crate) fn run_on_this_terminal(host: &mut Host, look: Look, start: Start) -> Result<()> {
    let (sender, events) = mpsc::sync_channel(QUEUE);
    let mut terminal = Terminal::default();
    terminal.restore_on_panic();
    let ran = terminal.open(&sender).map_err(Error::console);
    let ran =
        ran.and_then(|size| app::run(host, look, start, &mut terminal, size, (sender, events)));
    terminal.leave();
    terminal.ending.get().map_or(ran, |ending| ending.carry_out())
}

impl Terminal {
    fn open(&self, events: &SyncSender<Event>) -> io::Result<Size> {
        let requests = platform::requests()?;
        let size = self.enter()?;
        self.spawn("signals", events, |terminal, events| {
            for request in requests {
                let _ = match request {
                    Request::End(ending) => terminal.end(ending, events),
                    Request::Suspend => events.send(Event::Suspend),
                    Request::Continue => events.send(Event::Continued),
                };
            }
        })?;
        // crossterm spins on a dead terminal instead of returning, so another thread has to notice.
        self.spawn("hang-up", events, |terminal, events| {
            platform::wait_for_hang_up();
            terminal.end(Ending::HANG_UP, events)
        })?;
        self.spawn("input", events, |terminal, events| {
            while let Ok(event) = input::read() {
                for event in translate(event) {
                    if event == Event::Key(Stroke::Quit, Phase::Press) {
                        let _ = events.try_send(Event::Quit);
                        terminal.end_after(QUIT_GRACE, Ending::INTERRUPT);
                    }
                    let _ = events.send(event);
                }
            }
            terminal.end(Ending::HANG_UP, events)
        })?;
        Ok(size)
    }

    fn spawn(
        &self,
        name: &str,
        events: &SyncSender<Event>,
        run: impl FnOnce(&Self, &SyncSender<Event>) + Send + 'static,
    ) -> io::Result<()> {
        let (terminal, events) = (self.clone(), events.clone());
        thread::Builder::new().name(name.into()).spawn(move || run(&terminal, &events)).map(drop)
    }

    fn enter(&self) -> io::Result<Size> {
        // A shell may have changed the settings while the job was stopped, so start from theirs.
        self.leave();
        terminal::enable_raw_mode()?;
        self.entered.store(true, SeqCst);
        RawOutput.write_all(ENTER.as_bytes())?;
        // A serial line has no size.
        let known = terminal::window_size().ok().filter(|size| size.columns > 0 && size.rows > 0);
        Ok(known.map_or(Size::new(80, 24), |size| Size::new(size.columns, size.rows)))
    }

    fn leave(&self) {
        if self.entered.swap(false, SeqCst) {
            let _ = terminal::disable_raw_mode();
            let _ = RawOutput.write_all(LEAVE.as_bytes());
        }
    }

    /// Asks the screen to close, and ends the process anyway if it is stuck in a game or a write.
    fn end(&self, ending: Ending, events: &SyncSender<Event>) -> ! {
        let ending = *self.ending.get_or_init(|| ending);
        let _ = events.try_send(Event::Quit);
        self.end_after(GRACE, ending)
    }

    fn end_after(&self, grace: Duration, ending: Ending) -> ! {
        thread::sleep(grace);
        // If nobody reads the terminal, restoring it blocks too.
        let terminal = self.clone();
        let _ = thread::Builder::new().spawn(move || terminal.leave());
        thread::sleep(GRACE / 10);
        ending.carry_out()
    }

    /// The message must be printed on the ordinary screen, or it would vanish with the alternate one.
    fn restore_on_panic(&self) {
        let (terminal, report) = (self.clone(), panic::take_hook());
        panic::set_hook(Box::new(move |panic| {
            terminal.leave();
            report(panic);
            // Any thread may have panicked, and the others must not draw on.
            std::process::exit(101);
        }));
    }
}

impl Write for Terminal {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.entered.load(SeqCst) { RawOutput.write(bytes) } else { Ok(bytes.len()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Console for Terminal {
    fn suspend(&mut self) {
        self.leave();
        platform::stop_job();
    }

    fn resume(&mut self) -> io::Result<Size> {
        self.enter()
    }
}

/// Esc and the key after it arrive as Alt and that key when they come together. Nothing here uses Alt.
fn translate(event: input::Event) -> impl Iterator<Item = Event> {
    let is_merged = event.as_key_event().is_some_and(|key| {
        key.kind == KeyEventKind::Press
            && key.modifiers.contains(KeyModifiers::ALT)
            && matches!(key.code, KeyCode::Char(_) | KeyCode::Enter)
    });
    is_merged
        .then_some(Event::Key(Stroke::Escape, Phase::Press))
        .into_iter()
        .chain(Event::from_terminal(event))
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
            let terminal = Terminal::default();
            terminal.restore_on_panic();
            terminal.enter().unwrap();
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
