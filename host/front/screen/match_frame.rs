//! What the screens of a match and of a replay have in common.

use ratatui_core::layout::Size;

use super::layer::{SMALLEST_WINDOW, ScreenContext};
use crate::arcade::StoredRecording;
use crate::catalog::Game;
use crate::contract::{Hue, Key, Mode, Style, View};
use crate::lobby::{Address, Share};
use crate::render::view::{Drawn, Layout, smallest_size};
use crate::render::{ACCENT, KeyHint, Line};
use crate::terminal::{Device, Event, Outline};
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
pub(super) fn title_line(game: &Game, mode: &Mode, context: &ScreenContext) -> Line {
    let beside = if context.device == Device::TouchScreen { 2 } else { BESIDE_TITLES };
    let room = usize::from(context.window.width.saturating_sub(beside));
    let title = &game.manifest(context.language()).title;
    let title = shorten(title, room.saturating_sub(width(&mode.title) + 3).max(room / 2));
    let mode = shorten(&format!(" · {}", mode.title), room - width(&title)).to_string();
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

/// What a match and its replay both tell a browser. `recording` is `Some` once the match is stored.
pub(super) fn match_outline(
    (game, mode): (&Game, &Mode),
    view: Option<&View>,
    recording: Option<StoredRecording>,
    context: &ScreenContext,
) -> Outline {
    let windows = |view| Layout::suitable_windows(view, context.look, mode.is_real_time());
    let share = |id| Share { address: Address::Replay(id).to_string(), text: String::new() };
    let exported = recording.filter(|stored| stored.may_export);
    Outline {
        title: format!("{} · {} · ficha", game.manifest(context.language()).title, mode.title),
        is_real_time: mode.is_real_time(),
        share: recording.map(|stored| share(stored.id)),
        download: exported.map(|stored| format!("/recordings/{}.rec", stored.id)),
        sizes: view.map(windows).unwrap_or_default(),
        ..Outline::default()
    }
}
