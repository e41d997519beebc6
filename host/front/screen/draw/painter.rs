//! Sends a frame as its difference from the last.
//!
//! ratatui's own backend repeats both colours at every change and resets them after every frame. This
//! remembers the terminal's pen and cursor instead, which about halves the bytes of a move.

use std::fmt::Write as _;
use std::io::{self, Write};

use ratatui::buffer::Cell;
use ratatui::layout::Size;
use ratatui::style::{Color, Modifier};

use super::{Canvas, Frame, cells};
use crate::look::Look;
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

#[derive(Default)]
pub(in crate::front::screen) struct Painter {
    /// What the terminal shows. Empty when that is not known.
    shown: Vec<Cell>,
    frame: Frame,
    pen: Pen,
}

/// The terminal's state, as far as it is known, and the bytes that will bring it there.
#[derive(Default)]
struct Pen {
    cursor: Option<(u16, u16)>,
    ink: Option<(Color, Color, Modifier)>,
    bytes: String,
}

impl Painter {
    /// Has the next frame sent whole, as after something else has written to the terminal.
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    pub fn new_frame(&mut self, size: Size, look: Look) -> Canvas<'_> {
        if self.frame.buffer().area.as_size() != size {
            self.forget();
        }
        Canvas::new(&mut self.frame, size, look)
    }

    /// The frame that the terminal shows, if that is known, to draw over.
    pub fn last_frame(&mut self, look: Look) -> Option<Canvas<'_>> {
        (!self.shown.is_empty()).then(|| Canvas::over(&mut self.frame, look))
    }

    pub fn send(&mut self, output: &mut dyn Write) -> io::Result<()> {
        let columns = usize::from(self.frame.buffer().area.width);
        for (first, run) in self.frame.take_touched() {
            let shown = self.shown.get_mut(first..first + run.len()).unwrap_or_default();
            self.pen.redraw((first % columns, cells(first / columns)), columns, shown, run);
        }
        let mut bytes = std::mem::take(&mut self.pen.bytes);
        if bytes.len() > LARGE_FRAME {
            bytes = format!("\x1b[?2026h{bytes}\x1b[?2026l");
        }
        output.write_all(bytes.as_bytes()).and_then(|()| output.flush())?;
        // Only now, so that the first frame does not wait for it.
        if self.shown.is_empty() {
            self.shown.clone_from(&self.frame.buffer().content);
        }
        Ok(())
    }
}

impl Pen {
    /// Sends the cells of `next` that differ from `shown`, which may be empty, and brings that up to date.
    ///
    /// A wide character hides the cell after it, which must be sent again once that character is gone.
    fn redraw(
        &mut self,
        (left, y): (usize, u16),
        columns: usize,
        shown: &mut [Cell],
        next: &[Cell],
    ) {
        let (mut hidden_until, mut spoilt_until) = (0, 0);
        for (x, new) in next.iter().enumerate() {
            let is_stale = x < spoilt_until || shown.get(x) != Some(new);
            if let Some(old) = shown.get_mut(x).filter(|_| is_stale) {
                spoilt_until = spoilt_until.max(x + width(old.symbol()));
                old.clone_from(new);
            }
            if x >= hidden_until {
                hidden_until = x + width(new.symbol());
                if is_stale {
                    self.put(cells(left + x), y, new, cells(columns));
                }
            }
        }
    }

    fn put(&mut self, x: u16, y: u16, cell: &Cell, columns: u16) {
        let _ = match self.cursor {
            Some(at) if at == (x, y) => Ok(()),
            Some((from, row)) if row == y && from < x => write!(self.bytes, "\x1b[{}C", x - from),
            _ => write!(self.bytes, "\x1b[{};{}H", y + 1, x + 1),
        };
        if self.ink != Some((cell.fg, cell.bg, cell.modifier)) {
            self.dip(cell);
        }
        let symbol = cell.symbol();
        self.bytes.push_str(symbol);
        // Terminals disagree on how wide the stranger symbols are, so after one, ask again.
        let is_plain = symbol.len() == 1 || symbol.chars().count() == 1 && width(symbol) == 1;
        self.cursor = Some((x + 1, y)).filter(|&(next, _)| is_plain && next < columns);
    }

    /// Changes only what must change for `cell`.
    fn dip(&mut self, cell: &Cell) {
        let mut codes = String::new();
        let (foreground, background, modifier) =
            self.ink.filter(|ink| cell.modifier.contains(ink.2)).unwrap_or_else(|| {
                codes.push_str("0;");
                (Color::Reset, Color::Reset, Modifier::empty())
            });
        for (_, code) in
            MODIFIERS.iter().filter(|(each, _)| (cell.modifier - modifier).contains(*each))
        {
            let _ = write!(codes, "{code};");
        }
        let needs_no_ink = cell.symbol() == " " && cell.modifier.is_empty();
        let wanted = if needs_no_ink { foreground } else { cell.fg };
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
            let _ = write!(self.bytes, "\x1b[{codes}m");
        }
        self.ink = Some((wanted, cell.bg, cell.modifier));
    }
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Rect;

    use super::*;
    use crate::contract::{Hue, Style};

    fn paint(painter: &mut Painter, x: u16, text: &str, style: Style) -> String {
        let mut bytes = Vec::new();
        painter.new_frame(Size::new(12, 2), Look::STANDARD).text(
            Rect::new(x, 1, 9, 1),
            text,
            style,
        );
        painter.send(&mut bytes).unwrap();
        String::from_utf8(bytes).unwrap()
    }

    #[test]
    fn only_what_changed_is_sent() {
        let (mut painter, red) = (Painter::default(), Style::default().on(Hue::Red));
        paint(&mut painter, 0, "    ", red);
        assert_eq!(paint(&mut painter, 0, "    ", red), "");
        assert_eq!(paint(&mut painter, 2, "    ", red), "\x1b[2;1H  \x1b[2C\x1b[48;5;203m  ");
    }

    #[test]
    fn drawing_over_the_last_frame_sends_only_that() {
        let (mut painter, mut bytes) = (Painter::default(), Vec::new());
        assert!(painter.last_frame(Look::STANDARD).is_none());
        paint(&mut painter, 0, "abcdef", Style::default());
        let mut canvas = painter.last_frame(Look::STANDARD).unwrap();
        canvas.text(Rect::new(4, 1, 2, 1), "eX", Style::default());
        canvas.text(Rect::new(1, 1, 1, 1), "Y", Style::default());
        painter.send(&mut bytes).unwrap();
        assert_eq!(String::from_utf8(bytes).unwrap(), "\x1b[2;2HY\x1b[3CX");
    }

    #[test]
    fn a_wide_character_is_sent_once_and_wiped_whole() {
        let mut painter = Painter::default();
        assert!(paint(&mut painter, 0, "日a", Style::default()).contains("日\x1b[2;3Ha"));
        assert_eq!(paint(&mut painter, 2, "a", Style::default()), "\x1b[2;1H  ");
    }
}
