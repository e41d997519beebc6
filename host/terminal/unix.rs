//! A Unix terminal: its modes, the queries that it is sent, and reading its bytes.
//!
//! crossterm's own reader is not used here: it spins on a terminal that has gone, and cannot be given the
//! bytes of a network connection.

use std::io::{self, Read, Write};
use std::time::Instant;

use crossterm::cursor::MoveTo;
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, EnableBracketedPaste, EnableFocusChange,
    KeyboardEnhancementFlags as Flags, PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
};
use crossterm::queue;
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType};

use super::decoder::Decoder;
use super::device::Output;
use super::sequence::MEASURING_ROW;
use super::translator::Translator;
use super::{Event, screen_modes};
use crate::platform;
use crate::render::{AnsiWriter, CellWriter};

/// crossterm's command asks for motion too, which would wake an idle screen.
const ENABLE_CLICKS: &str = "\x1b[?1000h\x1b[?1006h";
const DISABLE_CLICKS: &str = "\x1b[?1006l\x1b[?1000l";
/// With fewer flags, kitty 0.26 sends Enter, Tab and Backspace a second time for their release.
const KEYBOARD_FLAGS: Flags = Flags::all().union(REPORT_TEXT);
const REPORT_TEXT: Flags = Flags::from_bits_retain(16);

const QUERY_KEYBOARD_FLAGS: &str = "\x1b[?u";
const QUERY_BACKGROUND: &str = "\x1b]11;?\x1b\\";
const QUERY_CURSOR: &str = "\x1b[6n";
const QUERY_ATTRIBUTES: &str = "\x1b[c";
const AMBIGUOUS_CHARACTER: char = '▽';

/// A terminal ignores the modes that it does not know.
pub(super) fn enter_full_screen(has_mouse: bool) -> io::Result<()> {
    let mut bytes = Vec::new();
    screen_modes::enter(&mut bytes)?;
    if has_mouse {
        queue!(bytes, Print(ENABLE_CLICKS))?;
    }
    queue!(bytes, EnableFocusChange, EnableBracketedPaste)?;
    queue!(bytes, PushKeyboardEnhancementFlags(KEYBOARD_FLAGS))?;
    platform::stdout().write_all(&bytes)
}

pub(super) fn leave_full_screen() -> io::Result<()> {
    let mut bytes = Vec::new();
    queue!(bytes, PopKeyboardEnhancementFlags)?;
    queue!(bytes, DisableBracketedPaste, DisableFocusChange, Print(DISABLE_CLICKS))?;
    screen_modes::leave(&mut bytes)?;
    platform::stdout().write_all(&bytes)
}

/// Asks for each [`Reply`](super::Reply), and waits for none. Returns whether it asked.
pub(super) fn query_abilities(measure_width: bool) -> io::Result<bool> {
    let mut bytes = Vec::new();
    queue!(bytes, Print(QUERY_KEYBOARD_FLAGS), Print(QUERY_BACKGROUND))?;
    if measure_width {
        queue!(bytes, MoveTo(0, MEASURING_ROW - 1), Print(AMBIGUOUS_CHARACTER))?;
        queue!(bytes, Print(QUERY_CURSOR), Clear(ClearType::CurrentLine))?;
    }
    queue!(bytes, Print(QUERY_ATTRIBUTES))?;
    platform::stdout().write_all(&bytes).map(|()| true)
}

/// Returns whether it asked.
pub(super) fn query_attributes() -> io::Result<bool> {
    platform::stdout().write_all(QUERY_ATTRIBUTES.as_bytes()).map(|()| true)
}

pub(super) fn cell_writer(output: Output) -> Box<dyn CellWriter> {
    Box::new(AnsiWriter::new(output))
}

/// Returns once the terminal is gone.
pub(super) fn read_events(deliver: &mut dyn FnMut(Event)) -> io::Result<()> {
    let (mut decoder, mut translator) = (Decoder::new(Instant::now()), Translator::default());
    let (mut input, mut bytes) = (platform::stdin(), [0; 4096]);
    loop {
        let timeout = decoder.deadline().map(|at| at.saturating_duration_since(Instant::now()));
        let reports = if timeout.is_none() || input.wait_for_input(timeout)? {
            match input.read(&mut bytes)? {
                0 => return Ok(()),
                length => decoder.feed(&bytes[..length], Instant::now()),
            }
        } else {
            decoder.expire()
        };
        let now = Instant::now();
        reports
            .into_iter()
            .filter_map(|each| translator.translate(each, now))
            .for_each(&mut *deliver);
    }
}
