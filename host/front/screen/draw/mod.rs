//! Drawing: a canvas that knows the player's look, the pieces that screens share, and the painter that
//! turns two frames into few bytes.

mod canvas;
mod chrome;
mod dialog;
mod frame;
mod line;
mod painter;
mod table;

pub(super) use canvas::Canvas;
pub(super) use chrome::{KeyHint, control_hints, key_line, keys_label, page};
pub(super) use dialog::{Dialog, progress_bar, scroll_marks};
pub(super) use frame::Frame;
pub(super) use line::Line;
pub(super) use painter::Painter;
pub(super) use table::table_lines;

use crate::contract::{Hue, Style, Tone};

/// The host's own colour, for titles, keys and the selection.
pub(super) const ACCENT: Hue = Hue::Yellow;

pub(super) fn tone_style(tone: Tone) -> Style {
    Style::from(match tone {
        Tone::Plain => Hue::Ink,
        Tone::Good => Hue::Green,
        Tone::Bad => Hue::Red,
    })
}

/// A count of columns or rows, as the screen measures them.
pub(super) fn cells(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}

/// A rectangle of this size in the middle of `area`, or as much of it as fits.
pub(super) fn centred(
    area: ratatui::layout::Rect,
    width: u16,
    height: u16,
) -> ratatui::layout::Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    ratatui::layout::Rect::new(
        area.x + (area.width - width) / 2,
        area.y + (area.height - height) / 2,
        width,
        height,
    )
}
