//! What surrounds every screen: a header row, and a footer row of keys.

use std::collections::BTreeSet;

use ratatui_core::layout::Rect;

use super::{ACCENT, Canvas, Line, cells, centred};
use crate::contract::{Hue, Key, Seat, Style};
use crate::look::{Charset, Look};
use crate::player::{Control, Keymap};
use crate::text::{Language, say};

const ARROWS: [Key; 4] = [Key::Left, Key::Up, Key::Down, Key::Right];

/// A key, and what it does.
pub(crate) type KeyHint = (String, String);

/// The header, body and footer of a page in the middle of `window`: 80 x 24, or more to hold a `body` of
/// this width and height.
pub(crate) fn page(window: Rect, (width, height): (u16, u16)) -> [Rect; 3] {
    let page = centred(window, width.max(80), height.saturating_add(2).max(24));
    let inset = Rect {
        x: page.x + 1,
        width: page.width.saturating_sub(2),
        height: page.height.min(1),
        ..page
    };
    let body = Rect { y: page.y + 1, height: page.height.saturating_sub(2), ..page };
    [inset, body, Rect { y: page.bottom().saturating_sub(1), ..inset }]
}

impl Canvas<'_> {
    /// Writes in the footer `row`. A notice may take a few rows above it too, so that it can be read whole.
    pub fn footer(&mut self, row: Rect, lines: &[Line]) {
        let height = cells(lines.len()).min(5);
        let area = Rect { y: row.bottom().saturating_sub(height), height, ..row };
        self.fill(area, Style::default());
        self.lines(area, lines);
    }
}

/// As many of `hints` as fit in `columns`.
pub(crate) fn key_line(hints: &[KeyHint], columns: u16) -> Line {
    let (mut line, mut room) = (Line::default(), columns);
    for (key, label) in hints {
        let gap = if line.spans.is_empty() { "" } else { "  " };
        let hint = Line::of([gap, key, " "].concat(), ACCENT).and(label, Hue::Muted);
        if let Some(left) = room.checked_sub(hint.width()) {
            line.spans.extend(hint.spans);
            room = left;
        }
    }
    line
}

/// All of a control's keys.
pub(crate) fn keys_label(control: &Control, language: Language) -> String {
    control.keys.iter().map(|&key| key.label(language)).collect::<Vec<_>>().join(" ")
}

/// The first key of each control, with those that merely steer by the arrows told as one. Keys that are
/// one seat's own follow, together under the `name` of each seat that has a player.
pub(crate) fn control_hints(
    keymap: &Keymap,
    look: Look,
    language: Language,
    name: impl Fn(Seat) -> Option<String>,
) -> Vec<KeyHint> {
    let steers = |control: &&Control| {
        let arrow = Key::from_name(&control.action).filter(|key| key.is_arrow());
        control.seat.is_none() && arrow.is_some() && control.keys.first() == arrow.as_ref()
    };
    let (steering, others): (Vec<_>, Vec<_>) = keymap.controls.iter().partition(steers);
    let arrows = ARROWS
        .iter()
        .filter(|arrow| steering.iter().any(|control| control.keys.first() == Some(arrow)));
    let arrows: Vec<_> = arrows.map(|&arrow| arrow.label(language)).collect();
    let joint = if look.charset == Charset::Unicode { "" } else { " " };
    let moving = (!arrows.is_empty()).then(|| (arrows.join(joint), say!(language, "keys-move")));
    let first_key = |control: &Control| Some(control.keys.first()?.label(language));
    let hint = |control: &&Control| Some((first_key(control)?, control.label.clone()));
    let (shared, own): (Vec<_>, Vec<_>) =
        others.into_iter().partition(|control| control.seat.is_none());
    let seats: BTreeSet<_> = own.iter().filter_map(|control| control.seat).collect();
    let seats = seats.into_iter().filter_map(|seat| {
        let controls = own.iter().filter(|control| control.seat == Some(seat));
        let keys: Vec<_> = controls.filter_map(|control| first_key(control)).collect();
        Some((keys.join(" "), name(seat)?))
    });
    moving.into_iter().chain(shared.iter().filter_map(hint)).chain(seats).collect()
}
