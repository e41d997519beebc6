//! Draws a match: its header, its stage, its footer, and the dialog over them.

use std::sync::Arc;

use ratatui_core::layout::{Rect, Size};

use super::Playing;
use super::commands::Command;
use super::overlay::Cover;
use crate::catalog::Game;
use crate::contract::{Hue, Mode, Style, View};
use crate::front::screen::layer::{SMALLEST_WINDOW, Shared};
use crate::render::stage::{Layout, Stage, smallest_size};
use crate::render::{ACCENT, Canvas, Field, Line, control_hints, key_line, page, tone_style};
use crate::text::{Language, say, shorten};

/// All but the view that a frame depends on, while no dialog, notice or hint stands over the match.
#[derive(PartialEq)]
pub(super) struct Scene {
    layout: Layout,
    news_from: u32,
    typed: Option<Field>,
    is_practice: bool,
}

/// The window that `view` needs, if the present one is too small.
pub(in crate::front::screen) fn room_for(view: Option<&View>, shared: &Shared<'_>) -> Option<Size> {
    let fits =
        view.is_none_or(|view| Layout::choose(view, shared.window, shared.look, false).is_some());
    let (width, height) = view
        .filter(|_| !fits || shared.lacks(SMALLEST_WINDOW).is_some())
        .map_or((0, 0), smallest_size);
    shared.lacks(Size::new(width.max(SMALLEST_WINDOW.width), height.max(SMALLEST_WINDOW.height)))
}

/// The game's title and the mode's, for a header.
pub(in crate::front::screen) fn title_line(game: &Game, mode: &Mode, language: Language) -> Line {
    let title = shorten(&game.manifest(language).title, 24);
    Line::of(title, Style::from(ACCENT).bold())
        .and(format!(" · {}", shorten(&mode.title, 20)), Hue::Ink)
}

impl Playing {
    pub(super) fn show(&mut self, canvas: &mut Canvas<'_>, shared: &Shared<'_>) {
        let (window, language) = (canvas.area(), shared.language());
        let layout = self.view.as_deref().and_then(|view| self.layout(view, shared));
        self.drawn = self.view.clone().and_then(|view| {
            let scene = self.scene(&view, layout?)?;
            Some((view, scene))
        });
        let [header, body, footer] = page(window, layout.map_or((0, 0), |layout| layout.size()));
        if let Some((view, layout)) = self.view.as_deref().zip(layout) {
            let typed = self.typed(view);
            let (news_from, hinted) = (self.news.first_new(), self.hints.cells());
            let stage = Stage { view, typed: typed.as_ref(), news_from, hinted };
            self.boards = stage.draw(canvas, body, &layout);
        }

        let dialog = self.dialog(window, shared);
        if dialog.is_some() {
            canvas.fade();
            // The last position stays bright.
            if let Some(view) = self.view.as_deref().filter(|view| view.outcome.is_some()) {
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
    pub(super) fn show_changes(&mut self, canvas: &mut Canvas<'_>, shared: &Shared<'_>) -> bool {
        let Some(((drawn, scene), view)) = self.drawn.take().zip(self.view.clone()) else {
            return false;
        };
        let is_same = Arc::ptr_eq(&drawn, &view);
        let layout = if is_same { Some(scene.layout) } else { self.layout(&view, shared) };
        let is_shown = layout.and_then(|layout| self.scene(&view, layout)).as_ref() == Some(&scene)
            && (is_same || self.boards.touch_up(canvas, &drawn, &view));
        self.drawn = is_shown.then_some((view, scene));
        is_shown
    }

    fn layout(&self, view: &View, shared: &Shared<'_>) -> Option<Layout> {
        Layout::choose(view, shared.window, shared.look, self.session.played.rules().is_real_time())
    }

    fn scene(&self, view: &View, layout: Layout) -> Option<Scene> {
        let is_bare = self.overlay.is_none() && self.news.notice().is_none() && !self.hints.is_on();
        is_bare.then(|| Scene {
            layout,
            news_from: self.news.first_new(),
            typed: view.prompt.as_ref().and_then(|_| self.typed(view)),
            is_practice: self.session.is_practice(),
        })
    }

    /// The prompt's field, unless only the computer may answer. Onlookers do not see a secret.
    fn typed(&self, view: &View) -> Option<Field> {
        let is_hidden = self.viewer().is_none() && view.prompt.as_ref()?.secret;
        let is_for_computer =
            !view.active.is_empty() && view.active.iter().all(|&seat| self.live.plays(seat));
        (!is_for_computer).then(|| self.editor.field(is_hidden))
    }

    fn header(&self, canvas: &mut Canvas<'_>, area: Rect, language: Language) {
        let played = &self.session.played;
        let mut title = title_line(played.game(), played.mode(language), language);
        if self.session.is_practice() {
            title = title.and(format!(" · {}", say!(language, "practice")), Hue::Orange);
        }
        let rest = canvas.line(area, &title);
        let keys = [
            (Command::Pause, "Esc", say!(language, "keys-pause")),
            (Command::Help, "F1", say!(language, "keys-help")),
            (Command::Hint, "F2", say!(language, "keys-hint")),
            (Command::Rewind, "F3", say!(language, "keys-rewind")),
        ];
        let usable = keys
            .into_iter()
            .filter(|(command, ..)| self.overlay.is_none() && self.refusal(*command).is_none());
        let hints: Vec<_> = usable.map(|(_, key, label)| (key.into(), label)).collect();
        canvas.line_at_right(rest, &key_line(&hints, rest.width.saturating_sub(2)));
    }

    fn footer(&self, canvas: &mut Canvas<'_>, area: Rect, language: Language) {
        let cover = self.overlay.as_ref().map(|overlay| &overlay.cover);
        let lines = match (
            self.news.notice(),
            self.hints.words(&self.keymap, language),
            cover,
            &self.footnote,
        ) {
            (Some(notice), ..) => Line::wrapped(&notice.text, tone_style(notice.tone), area.width),
            (_, Some(hint), None, _) => Line::wrapped(&hint, Hue::Green, area.width),
            (_, _, Some(Cover::Ready), _) => {
                vec![Line::of(say!(language, "ready"), Style::from(ACCENT).bold())]
            }
            (.., Some(footnote)) => vec![footnote.clone()],
            (_, _, Some(Cover::Over(..)), _) => {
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
