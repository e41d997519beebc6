//! Draws a match: its header, its stage, its footer, and the dialog over them.

use ratatui::layout::{Rect, Size};

use super::Playing;
use super::commands::Command;
use super::overlay::Cover;
use crate::catalog::Game;
use crate::contract::{Hue, Mode, Style, View};
use crate::front::screen::draw::{ACCENT, Canvas, Line, control_hints, key_line, page, tone_style};
use crate::front::screen::layer::{SMALLEST_WINDOW, Shared};
use crate::front::screen::stage::{Layout, Stage, smallest_size};
use crate::text::{Language, say, shorten};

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
        let is_real_time = self.session.played.rules().is_real_time();
        let layout = self
            .view
            .as_deref()
            .and_then(|view| Layout::choose(view, window.as_size(), canvas.look, is_real_time));
        let [header, body, footer] = page(window, layout.map_or((0, 0), |layout| layout.size()));
        if let Some((view, layout)) = self.view.as_deref().zip(layout) {
            let typed = self.typed(view);
            let (news_from, hinted) = (self.news.first_new(), self.hints.cells());
            let stage = Stage { view, typed: typed.as_deref(), news_from, hinted };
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

    /// The prompt's field, unless only the computer may answer. Onlookers do not see a secret.
    fn typed(&self, view: &View) -> Option<String> {
        let is_hidden = self.viewer().is_none() && view.prompt.as_ref()?.secret;
        let is_for_computer =
            !view.active.is_empty() && view.active.iter().all(|&seat| self.live.plays(seat));
        (!is_for_computer).then(|| self.editor.shown(is_hidden))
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
