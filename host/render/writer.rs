//! Turns changed cells into output.

use std::fmt::Write as _;
use std::io::{self, Write};

use crossterm::Command;
use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::{MoveRight, MoveTo};
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use ratatui_core::buffer::Cell;
use ratatui_core::layout::Position;
use ratatui_core::style::{Color, Modifier};

use crate::text::width;

/// A frame longer than this may arrive in parts, so the terminal is asked to show it all at once.
const LARGE_FRAME: usize = 1024;

const MODIFIERS: [(Modifier, u8); 6] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
    (Modifier::CROSSED_OUT, 9),
];

/// Where the [`Painter`](super::Painter) sends the cells that have changed.
pub(crate) trait CellWriter {
    fn put(&mut self, at: Position, cell: &Cell);
    fn finish_frame(&mut self) -> io::Result<()>;
    /// Every cell of a frame follows. A terminal's cursor and colours are not known.
    fn start_afresh(&mut self);
    /// Puts `text` on the clipboard with the next frame, where that can be done.
    fn copy(&mut self, _text: &str) {}
    /// Sends an escape sequence, with the cursor at `at` if that is given. The legacy Windows console takes none.
    fn put_sequence(&mut self, _at: Option<Position>, _sequence: &str) {}
    /// The bytes of the frame so far.
    fn unsent(&self) -> usize {
        0
    }
    /// Calls the player back with the next frame, as a bell does.
    fn alert(&mut self) {}
}

/// Writes escape sequences.
///
/// ratatui's backends repeat both colours at every change and reset them after every frame. This
/// remembers the terminal's style and cursor instead, which about halves the bytes of a move. It writes
/// colours itself because crossterm's obey this process's `NO_COLOR`, and not the player's look.
pub(crate) struct AnsiWriter<W> {
    pub output: W,
    cursor: Option<Position>,
    style: Option<(Color, Color, Modifier)>,
    frame: String,
}

impl<W> AnsiWriter<W> {
    pub fn new(output: W) -> Self {
        Self { output, cursor: None, style: None, frame: String::new() }
    }

    /// Changes only what must change for `cell`.
    fn set_style(&mut self, cell: &Cell) {
        let mut codes = String::new();
        // No code turns off one modifier alone on every terminal.
        let (foreground, background, modifier) =
            self.style.filter(|style| cell.modifier.contains(style.2)).unwrap_or_else(|| {
                codes.push_str("0;");
                (Color::Reset, Color::Reset, Modifier::empty())
            });
        for (_, code) in
            MODIFIERS.iter().filter(|(each, _)| (cell.modifier - modifier).contains(*each))
        {
            let _ = write!(codes, "{code};");
        }
        let is_blank = cell.symbol() == " " && cell.modifier.is_empty();
        let wanted = if is_blank { foreground } else { cell.fg };
        for (old, new, base) in [(foreground, wanted, 30), (background, cell.bg, 40)] {
            let _ = match new {
                _ if new == old => Ok(()),
                Color::Indexed(index @ ..8) => write!(codes, "{};", base + index),
                Color::Indexed(index @ ..16) => write!(codes, "{};", base + 60 + index - 8),
                Color::Indexed(index) => write!(codes, "{};5;{index};", base + 8),
                Color::Rgb(red, green, blue) => {
                    write!(codes, "{};2;{red};{green};{blue};", base + 8)
                }
                _ => write!(codes, "{};", base + 9),
            };
        }
        if let Some(codes) = codes.strip_suffix(';') {
            let _ = write!(self.frame, "\x1b[{codes}m");
        }
        self.style = Some((wanted, cell.bg, cell.modifier));
    }
}

impl<W: Write> CellWriter for AnsiWriter<W> {
    fn put(&mut self, at: Position, cell: &Cell) {
        let _ = match self.cursor {
            Some(cursor) if cursor == at => Ok(()),
            Some(cursor) if cursor.y == at.y && cursor.x < at.x => {
                MoveRight(at.x - cursor.x).write_ansi(&mut self.frame)
            }
            _ => MoveTo(at.x, at.y).write_ansi(&mut self.frame),
        };
        if self.style != Some((cell.fg, cell.bg, cell.modifier)) {
            self.set_style(cell);
        }
        let symbol = cell.symbol();
        self.frame.push_str(symbol);
        // Terminals disagree on how wide the other symbols are, so after one the cursor is not known.
        let is_narrow = symbol.len() == 1 || symbol.chars().count() == 1 && width(symbol) == 1;
        self.cursor = is_narrow.then_some(Position { x: at.x + 1, ..at });
    }

    fn finish_frame(&mut self) -> io::Result<()> {
        let mut frame = std::mem::take(&mut self.frame);
        if frame.len() > LARGE_FRAME {
            let mut whole = String::new();
            let _ = BeginSynchronizedUpdate.write_ansi(&mut whole);
            whole += &frame;
            let _ = EndSynchronizedUpdate.write_ansi(&mut whole);
            frame = whole;
        }
        self.output.write_all(frame.as_bytes())?;
        self.output.flush()
    }

    fn copy(&mut self, text: &str) {
        let _ = CopyToClipboard::to_clipboard_from(text).write_ansi(&mut self.frame);
    }

    fn put_sequence(&mut self, at: Option<Position>, sequence: &str) {
        if let Some(at) = at {
            let _ = MoveTo(at.x, at.y).write_ansi(&mut self.frame);
            // Terminals disagree on where an image leaves it.
            self.cursor = None;
        }
        self.frame.push_str(sequence);
    }

    fn unsent(&self) -> usize {
        self.frame.len()
    }

    fn alert(&mut self) {
        self.frame.push('\x07');
    }

    fn start_afresh(&mut self) {
        (self.cursor, self.style) = (None, None);
    }
}
