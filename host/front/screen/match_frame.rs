//! What the screens of a match and of a replay have in common.

use ratatui_core::layout::Size;

use super::{SMALLEST_WINDOW, ScreenContext};
use crate::contract::{Hue, Key, Style, View};
use crate::render::view::{Drawn, Layout, smallest_size};
use crate::render::{ACCENT, KeyHint, Line};
use crate::terminal::Event;
use crate::text::{Language, say, shorten, width};

/// The most of a header's row that is kept from the titles.
const BESIDE_TITLES: u16 = 24;

/// The window that `view` needs, if the present one is too small.
pub(super) fn size_needed_for(view: Option<&View>, context: &ScreenContext) -> Option<Size> {
    let fits =
        view.is_none_or(|view| Layout::choose(view, context.window, context.look, false).is_some());
    let (width, height) = view
        .filter(|_| !fits || context.lacks(SMALLEST_WINDOW).is_some())
        .map_or((0, 0), smallest_size);
    context.lacks(Size::new(width.max(SMALLEST_WINDOW.width), height.max(SMALLEST_WINDOW.height)))
}

/// The game's title and the mode's, for a header. They are cut only if the window is too narrow for them.
pub(super) fn title_line(game: &str, mode: &str, context: &ScreenContext) -> Line {
    let room = usize::from(context.window.width.saturating_sub(BESIDE_TITLES));
    let title = shorten(game, room.saturating_sub(width(mode) + 3).max(room / 2));
    let mode = shorten(&format!(" · {mode}"), room - width(&title)).to_string();
    Line::of(title, Style::from(ACCENT).bold()).and(mode, Hue::Ink)
}

/// By how many rows `event` scrolls panels.
pub(super) fn panel_scroll(event: &Event) -> Option<isize> {
    let is_scroll = matches!(event, Event::Scroll(_))
        || matches!(event.key(), Some(Key::PageUp | Key::PageDown));
    event.travel(isize::MAX).filter(|_| is_scroll)
}

/// For the footer, if some panel does not fit.
pub(super) fn scroll_hint(drawn: &Drawn, language: Language) -> Option<KeyHint> {
    drawn.cut_panels.map(|_| {
        let keys = [Key::PageUp, Key::PageDown].map(|key| key.label(language));
        (keys.join(" "), say!(language, "keys-scroll"))
    })
}
