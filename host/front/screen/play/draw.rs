//! Draws a match: its header, its view, its footer, and the dialog over them.

use std::sync::Arc;

use ratatui_core::layout::{Rect, Size};

use super::MatchScreen;
use super::hint::hint_text;
use super::overlay::{MatchCommand, OverlayKind};
use crate::catalog::Game;
use crate::contract::{Hue, Mode, Style, View};
use crate::front::screen::layer::{SMALLEST_WINDOW, ScreenContext};
use crate::render::view::{Layout, ViewWidget, smallest_size};
use crate::render::{ACCENT, Canvas, Field, Line, control_hints, key_line, page, tone_style};
use crate::room::{ClientView, Hint};
use crate::text::{Language, say, shorten};

/// All but the view that a frame depends on, while no dialog, notice or hint stands over the match.
#[derive(PartialEq)]
pub(super) struct FrameState {
    layout: Layout,
    news_from: u32,
    typed: Option<Field>,
    is_practice: bool,
}

/// The window that `view` needs, if the present one is too small.
pub(in crate::front::screen) fn size_needed_for(
    view: Option<&View>,
    context: &ScreenContext,
) -> Option<Size> {
    let fits =
        view.is_none_or(|view| Layout::choose(view, context.window, context.look, false).is_some());
    let (width, height) = view
        .filter(|_| !fits || context.lacks(SMALLEST_WINDOW).is_some())
        .map_or((0, 0), smallest_size);
    context.lacks(Size::new(width.max(SMALLEST_WINDOW.width), height.max(SMALLEST_WINDOW.height)))
}

/// The game's title and the mode's, for a header.
pub(in crate::front::screen) fn title_line(game: &Game, mode: &Mode, language: Language) -> Line {
    let title = shorten(&game.manifest(language).title, 24);
    Line::of(title, Style::from(ACCENT).bold())
        .and(format!(" · {}", shorten(&mode.title, 20)), Hue::Ink)
}

impl MatchScreen {
    pub(super) fn draw_all(&mut self, canvas: &mut Canvas<'_>, context: &ScreenContext) {
        let (window, language) = (canvas.area(), context.language());
        let layout = self.view().and_then(|view| self.layout(view, context));
        let [header, body, footer] = page(window, layout.map_or((0, 0), |layout| layout.size()));
        self.drawn = None;
        if let Some((shown, layout)) = self.shown.as_ref().zip(layout) {
            let typed = self.typed(shown);
            let hinted = match &shown.hint {
                Some(Hint::Ready(_, plan)) => &plan.cells[..],
                _ => &[],
            };
            let (view, news_from) = (&*shown.view, shown.first_new_message);
            self.boards = ViewWidget { view, typed: typed.as_ref(), news_from, hinted }
                .draw(canvas, body, &layout);
            self.drawn =
                self.frame_state(shown, layout).map(|state| (Arc::clone(&shown.view), state));
        }

        let dialog = self.dialog(window, context);
        if dialog.is_some() {
            canvas.fade();
            // The last position stays bright.
            if let Some(view) = self.view().filter(|view| view.outcome.is_some()) {
                self.boards.redraw_main(canvas, view);
            }
        }
        self.header(canvas, header, language);
        if let Some((dialog, overlay)) = dialog.zip(self.overlay.as_mut()) {
            overlay.rows = dialog.draw(canvas, body, overlay.selected, &mut overlay.scroll);
        }
        self.footer(canvas, footer, language);
    }

    /// Draws only what has changed, if that is no more than cells of the main board. Returns whether it did.
    pub(super) fn draw_changes(
        &mut self,
        canvas: &mut Canvas<'_>,
        context: &ScreenContext,
    ) -> bool {
        let (Some((drawn, state)), Some(shown)) = (self.drawn.take(), &self.shown) else {
            return false;
        };
        let is_same = Arc::ptr_eq(&drawn, &shown.view);
        let layout = if is_same { Some(state.layout) } else { self.layout(&shown.view, context) };
        let is_done = layout.and_then(|layout| self.frame_state(shown, layout)).as_ref()
            == Some(&state)
            && (is_same || self.boards.touch_up(canvas, &drawn, &shown.view));
        self.drawn = is_done.then(|| (Arc::clone(&shown.view), state));
        is_done
    }

    fn layout(&self, view: &View, context: &ScreenContext) -> Option<Layout> {
        Layout::choose(view, context.window, context.look, self.client.mode().is_real_time())
    }

    fn frame_state(&self, shown: &ClientView, layout: Layout) -> Option<FrameState> {
        let is_bare = self.overlay.is_none() && self.notice.is_none() && shown.hint.is_none();
        is_bare.then(|| FrameState {
            layout,
            news_from: shown.first_new_message,
            typed: self.typed(shown),
            is_practice: shown.is_practice,
        })
    }

    /// The prompt's field, if it is for this keyboard. The onlooker's view does not show a secret.
    fn typed(&self, shown: &ClientView) -> Option<Field> {
        let prompt = shown.view.prompt.as_ref().filter(|_| shown.may_answer)?;
        Some(self.editor.field(prompt.secret && shown.viewer.is_none()))
    }

    fn header(&self, canvas: &mut Canvas<'_>, area: Rect, language: Language) {
        let mut title = title_line(&self.client.game, self.client.mode(), language);
        if self.shown.as_ref().is_some_and(|shown| shown.is_practice) {
            title = title.and(format!(" · {}", say!(language, "practice")), Hue::Orange);
        }
        let rest = canvas.line(area, &title);
        let keys = [
            (MatchCommand::Pause, "Esc", say!(language, "keys-pause")),
            (MatchCommand::Help, "F1", say!(language, "keys-help")),
            (MatchCommand::Hint, "F2", say!(language, "keys-hint")),
            (MatchCommand::Rewind, "F3", say!(language, "keys-rewind")),
        ];
        let usable = keys
            .into_iter()
            .filter(|(command, ..)| self.overlay.is_none() && self.allows(*command));
        let hints: Vec<_> = usable.map(|(_, key, label)| (key.into(), label)).collect();
        canvas.line_at_right(rest, &key_line(&hints, rest.width.saturating_sub(2)));
    }

    fn footer(&self, canvas: &mut Canvas<'_>, area: Rect, language: Language) {
        let hint = self.shown.as_ref().and_then(|shown| shown.hint.as_ref());
        let lines = match (&self.notice, hint, self.overlay_kind(), &self.footnote) {
            (Some((notice, _)), ..) => {
                Line::wrapped(&notice.text, tone_style(notice.tone), area.width)
            }
            (_, Some(hint), None, _) => {
                Line::wrapped(&hint_text(hint, &self.keymap, language), Hue::Green, area.width)
            }
            (_, _, Some(OverlayKind::Ready), _) => {
                vec![Line::of(say!(language, "ready"), Style::from(ACCENT).bold())]
            }
            (.., Some(footnote)) => vec![footnote.clone()],
            (_, _, Some(OverlayKind::Over(..)), _) => {
                vec![key_line(&[("Tab".into(), say!(language, "keys-see-board"))], area.width)]
            }
            (_, _, Some(_), _) => Vec::new(),
            (_, _, None, _) => {
                vec![key_line(&control_hints(&self.keymap, canvas.look, language), area.width)]
            }
        };
        canvas.footer(area, &lines);
    }
}
