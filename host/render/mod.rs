//! Draws views and the host's own widgets into cells, and turns cells into output.
//!
//! A [`Canvas`] draws into a [`Frame`] in the player's look. The [`Painter`] finds what changed, and a
//! [`CellWriter`] sends that. Where the terminal shows pixels, `pictures` paints the boards that have any.

mod canvas;
mod chrome;
mod dialog;
mod field;
mod frame;
mod line;
mod painter;
mod pictures;
mod table;
pub(crate) mod view;
mod writer;

pub(crate) use canvas::Canvas;
pub(crate) use chrome::{KeyHint, control_hints, key_line, keys_label, page};
pub(crate) use dialog::{Dialog, progress_bar, scroll_marks};
pub(crate) use field::Field;
pub(crate) use frame::Frame;
pub(crate) use line::Line;
pub(crate) use painter::Painter;
pub(crate) use pictures::{Bitmap, Motion};
pub(crate) use table::table_lines;
pub(crate) use writer::{AnsiWriter, CellWriter};

use ratatui_core::layout::Rect;

use crate::contract::{Hue, Style, Tone};

/// The host's own colour, for titles, keys and the selection.
pub(crate) const ACCENT: Hue = Hue::Yellow;

pub(crate) fn tone_style(tone: Tone) -> Style {
    Style::from(match tone {
        Tone::Plain => Hue::Ink,
        Tone::Good => Hue::Green,
        Tone::Bad => Hue::Red,
    })
}

/// A count of columns or rows, as the screen measures them.
pub(crate) fn cells(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}

/// A rectangle of this size in the middle of `area`, or as much of it as fits.
pub(crate) fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}
