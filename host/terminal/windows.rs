//! The Windows console: its modes, and its events as crossterm reads them.

use std::io::{self, Write};
use std::time::Instant;

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use crossterm::style::ResetColor;
use crossterm::terminal::{Clear, ClearType, DisableLineWrap, EnableLineWrap};
use crossterm::{Command, execute};
use terminput::{KeyCode, KeyModifiers};

use super::device::Output;
use super::report::{KeyForm, Report};
use super::translator::Translator;
use super::winapi_writer::WinApiWriter;
use super::{Event, screen_modes};
use crate::look::{Capabilities, Look};
use crate::platform;
use crate::render::{AnsiWriter, CellWriter};

pub(super) fn enter_full_screen(has_mouse: bool) -> io::Result<()> {
    if has_mouse {
        execute!(io::stdout(), EnableMouseCapture)?;
    }
    if platform::supports_ansi() {
        io::stdout().write_all(screen_modes::enter_screen().as_bytes())?;
        return io::stdout().flush();
    }
    wipe()?;
    Hide.execute_winapi()?;
    DisableLineWrap.execute_winapi()
}

pub(super) fn leave_full_screen() -> io::Result<()> {
    execute!(io::stdout(), DisableMouseCapture)?;
    if platform::supports_ansi() {
        io::stdout().write_all(screen_modes::leave_screen().as_bytes())?;
        return io::stdout().flush();
    }
    ResetColor.execute_winapi()?;
    wipe()?;
    Show.execute_winapi()?;
    EnableLineWrap.execute_winapi()
}

fn wipe() -> io::Result<()> {
    Clear(ClearType::All).execute_winapi()?;
    MoveTo(0, 0).execute_winapi()
}

/// The console's answers would come as keys, so it is asked nothing.
pub(super) fn query_abilities(_: Capabilities, _: Look) -> io::Result<bool> {
    Ok(false)
}

pub(super) fn query_attributes() -> io::Result<bool> {
    Ok(false)
}

pub(super) fn cell_writer(output: Output) -> Box<dyn CellWriter> {
    if platform::supports_ansi() {
        Box::new(AnsiWriter::new(output))
    } else {
        Box::new(WinApiWriter::new(output))
    }
}

/// Returns once the console is gone.
pub(super) fn read_events(deliver: &mut dyn FnMut(Event)) -> io::Result<()> {
    let mut translator = Translator::default();
    loop {
        let event = match terminput_crossterm::to_terminput(event::read()?) {
            Ok(terminput::Event::Resize { .. }) => Some(Event::Resize),
            Ok(event) => Report::of(without_alt_gr(event), KeyForm::Console)
                .and_then(|report| translator.translate(report, Instant::now())),
            Err(_) => None,
        };
        event.into_iter().for_each(&mut *deliver);
    }
}

/// AltGr, which types @ on Spanish keyboards, comes as Ctrl and Alt.
fn without_alt_gr(mut event: terminput::Event) -> terminput::Event {
    let alt_gr = KeyModifiers::CTRL | KeyModifiers::ALT;
    if let terminput::Event::Key(key) = &mut event
        && key.modifiers.contains(alt_gr)
        && matches!(key.code, KeyCode::Char(character) if !character.is_ascii_alphanumeric())
    {
        key.modifiers -= alt_gr;
    }
    event
}
