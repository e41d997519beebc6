//! Finds the cells in which a frame differs from the last, and has its pictures painted.

use std::io;
use std::time::Instant;

use ratatui_core::buffer::Cell;
use ratatui_core::layout::{Position, Size};
use unicode_width::UnicodeWidthChar;

use super::pictures::PicturePainter;
use super::{Canvas, CellWriter, Frame, cells};
use crate::look::Look;
use crate::text::width;

#[derive(Default)]
pub(crate) struct Painter {
    /// What the terminal shows. Empty when that is not known.
    shown: Vec<Cell>,
    frame: Frame,
    look: Option<Look>,
    /// `None` until a frame has had a picture.
    pictures: Option<PicturePainter>,
}

impl Painter {
    /// Has the next frame sent whole, as after something else has written to the terminal.
    pub fn forget(&mut self) {
        self.shown.clear();
    }

    pub fn new_frame(&mut self, size: Size, look: Look) -> Canvas<'_> {
        if self.look.replace(look) != Some(look) || self.frame.buffer().area.as_size() != size {
            self.forget();
        }
        Canvas::new(&mut self.frame, size, look)
    }

    /// Writes how the frame differs from what is shown. The caller then finishes the writer's frame.
    pub fn paint(&mut self, writer: &mut dyn CellWriter, now: Instant) {
        if self.shown.is_empty() {
            self.pictures.take().into_iter().for_each(|pictures| pictures.close(writer));
            writer.start_afresh();
        }
        let (buffer, mut resent) = (self.frame.buffer(), Vec::new());
        for (y, row) in buffer.content.chunks(buffer.area.width.max(1).into()).enumerate() {
            let shown = self.shown.get_mut(y * row.len()..(y + 1) * row.len()).unwrap_or_default();
            send_row(shown, row, |x, cell| {
                writer.put(Position::new(cells(x), cells(y)), cell);
                resent.extend(self.pictures.is_some().then_some(y * row.len() + x));
            });
        }
        if self.shown.is_empty() {
            self.shown.clone_from(&buffer.content);
        }
        if let Some(Look { graphics: Some(graphics), palette, .. }) = self.look
            && (self.pictures.is_some() || self.has_pictures())
        {
            let pictures =
                self.pictures.get_or_insert_with(|| PicturePainter::new(graphics, palette, now));
            pictures.paint((&self.frame.plates, buffer), &resent, now, writer);
        }
    }

    pub fn has_pictures(&self) -> bool {
        !self.frame.plates.is_empty()
    }

    /// When the last frame's figures next need [`animate`](Self::animate).
    pub fn wake_at(&self) -> Option<Instant> {
        self.pictures.as_ref().filter(|_| !self.shown.is_empty())?.wake_at(&self.frame.plates)
    }

    /// As [`paint`](Self::paint), when only time has passed.
    pub fn animate(&mut self, writer: &mut dyn CellWriter, now: Instant) {
        if let Some(pictures) = &mut self.pictures {
            pictures.paint((&self.frame.plates, self.frame.buffer()), &[], now, writer);
        }
    }

    /// Takes away what clearing the screen would leave behind.
    pub fn close(&mut self, writer: &mut dyn CellWriter) -> io::Result<()> {
        self.forget();
        let Some(pictures) = self.pictures.take() else { return Ok(()) };
        pictures.close(writer);
        writer.finish_frame()
    }
}

/// Sends the cells of `next` that differ from `shown`, which may be empty, and brings that up to date.
///
/// A wide symbol hides the cell after it. Terminals disagree on the width of a symbol made of several
/// characters, such as an emoji with a variation selector: so the cell that it should hide is blanked
/// first, and those that it may have run over are sent again.
fn send_row(shown: &mut [Cell], next: &[Cell], mut put: impl FnMut(usize, &Cell)) {
    let (mut hidden_until, mut stale_until) = (0, 0);
    for (x, new) in next.iter().enumerate() {
        let old = shown.get_mut(x);
        let is_stale = x < stale_until || old.as_deref() != Some(new);
        if let Some(old) = old.filter(|_| is_stale) {
            stale_until = stale_until.max(x + widest_drawn(old.symbol()));
            old.clone_from(new);
        }
        if x < hidden_until {
            continue;
        }
        hidden_until = x + width(new.symbol());
        if !is_stale {
            continue;
        }
        if new.symbol().chars().nth(1).is_some() {
            for (x, blank) in next.iter().enumerate().take(hidden_until).skip(x + 1) {
                put(x, blank);
            }
            stale_until = stale_until.max(x + widest_drawn(new.symbol()));
        }
        put(x, new);
    }
}

/// The most columns that a terminal may give `symbol`: some draw each of its characters apart.
fn widest_drawn(symbol: &str) -> usize {
    width(symbol).max(symbol.chars().filter_map(UnicodeWidthChar::width).sum())
}

#[cfg(test)]
mod tests {
    use ratatui_core::layout::Rect;

    use super::*;
    use crate::contract::{Hue, Style};
    use crate::render::AnsiWriter;

    struct Screen(Painter, AnsiWriter<Vec<u8>>);

    impl Screen {
        fn new() -> Self {
            Self(Painter::default(), AnsiWriter::new(Vec::new()))
        }

        fn paint(&mut self, x: u16, text: &str, style: Style) -> String {
            let mut canvas = self.0.new_frame(Size::new(12, 2), Look::STANDARD);
            canvas.text(Rect::new(x, 1, 9, 1), text, style);
            self.0.paint(&mut self.1, Instant::now());
            self.1.finish_frame().unwrap();
            String::from_utf8(std::mem::take(&mut self.1.output)).unwrap()
        }
    }

    #[test]
    fn only_what_changed_is_sent() {
        let (mut screen, red) = (Screen::new(), Style::default().on(Hue::Red));
        screen.paint(0, "    ", red);
        assert_eq!(screen.paint(0, "    ", red), "");
        assert_eq!(screen.paint(2, "    ", red), "\x1b[2;1H  \x1b[2C\x1b[48;5;203m  ");
    }

    #[test]
    fn a_wide_character_is_sent_once_and_wiped_whole() {
        let mut screen = Screen::new();
        assert!(screen.paint(0, "日a", Style::default()).contains("日\x1b[2;3Ha"));
        assert_eq!(screen.paint(2, "a", Style::default()), "\x1b[2;1H  ");
    }

    #[test]
    fn an_emoji_leaves_no_stale_cell_whether_it_is_drawn_narrower_or_wider() {
        let (mut screen, plain) = (Screen::new(), Style::default());
        screen.paint(0, "abcde", plain);
        assert_eq!(screen.paint(0, "❤\u{fe0f}cde", plain), "\x1b[2;2H \x1b[2;1H❤\u{fe0f}");
        let astronaut = screen.paint(0, "👩\u{200d}🚀cde", plain);
        assert!(astronaut.ends_with("🚀\x1b[2;3Hcd"), "{astronaut:?}");
        assert_eq!(screen.paint(0, "abcde", plain), "\x1b[2;1Habcd");
    }
}
