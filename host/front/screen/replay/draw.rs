//! Draws a replay.

use std::sync::Arc;

use ratatui_core::layout::Rect;

use super::ReplayScreen;
use crate::contract::Hue;
use crate::front::screen::match_frame::{scroll_hint, title_line};
use crate::front::screen::{ScreenContext, draw_progress};
use crate::render::view::{Layout, ViewWidget};
use crate::render::{Canvas, Line, key_line, page, progress_bar, tone_style};
use crate::text::{Language, say};

/// Room in the header for a player's name, the speed, the bar and the time.
const POSITION_COLUMNS: u16 = 64;

impl ReplayScreen {
    pub fn draw(&mut self, canvas: &mut Canvas<'_>, context: &ScreenContext) {
        let (window, language) = (canvas.area(), context.language());
        let replay = Arc::clone(&self.page);
        let layout = replay.view.as_deref().and_then(|view| {
            Layout::choose(view, window.as_size(), canvas.look, replay.is_real_time)
        });
        let mut title = title_line(&replay.game, &replay.mode, context);
        let (width, height) = layout.map_or((0, 0), |layout| layout.size());
        let [header, body, footer] =
            page(window, (width.max(title.width().saturating_add(POSITION_COLUMNS)), height));
        if let Some((view, layout)) = replay.view.as_deref().zip(layout) {
            let is_stopped = replay.is_paused || replay.time == replay.length;
            self.animation.follow(
                view,
                replay.ticks_a_second as f32 * replay.speed,
                is_stopped,
                context,
            );
            let staging = self.animation.staging(view, context);
            let widget = ViewWidget {
                news: &replay.messages,
                scroll: self.scroll,
                staging,
                ..ViewWidget::of(view)
            };
            self.placed = widget.draw(canvas, body, &layout);
            self.scroll = self.placed.scroll();
        }

        if let Some(name) = &replay.viewer {
            title = title.and(format!(" · {name}"), Hue::Cyan);
        }
        let rest = canvas.line(header, &title);
        self.position(canvas, rest, language);

        let keys = key_line(&self.key_hints(context), footer.width);
        let mut lines = replay.notice.as_ref().map_or_else(Vec::new, |notice| {
            Line::wrapped(&notice.text, tone_style(notice.tone), footer.width)
        });
        lines.push(keys);
        canvas.footer(footer, &lines);

        if let Some(waiting) = &replay.seeking {
            draw_progress(canvas, body, waiting, language);
        }
    }

    /// The speed, the bar and the time, at the right of `area`.
    fn position(&mut self, canvas: &mut Canvas<'_>, area: Rect, language: Language) {
        let clock = |time: u64| {
            let seconds = time / self.page.ticks_a_second;
            format!("{}:{:02}", seconds / 60, seconds % 60)
        };
        let speed = self.page.speed;
        let state = if self.page.is_paused {
            say!(language, "viewer-paused")
        } else {
            format!("×{speed}")
        };
        let times =
            Line::of(format!(" {}/{}", clock(self.page.time), clock(self.page.length)), Hue::Ink);
        canvas.line_at_right(area, &times);

        let room = area.width.saturating_sub(times.width());
        let columns = room.saturating_sub(12).min(30);
        self.bar = Rect { x: area.x + room - columns, width: columns, ..area };
        canvas.line(self.bar, &progress_bar(self.page.time, self.page.length, columns));
        canvas.line_at_right(
            Rect { width: room - columns, ..area },
            &Line::of(format!(" {state} "), Hue::Muted),
        );
    }

    fn key_hints(&self, context: &ScreenContext) -> Vec<(String, String)> {
        let language = context.language();
        let mut hints = vec![
            ("Esc".into(), say!(language, "keys-back")),
            (say!(language, "key-space"), say!(language, "keys-pause")),
            ("←→".into(), say!(language, "keys-seek")),
            (",.".into(), say!(language, "keys-step")),
            ("↑↓".into(), say!(language, "keys-speed")),
        ];
        let has_tab = self.page.may_change_seat;
        hints.extend(has_tab.then(|| ("Tab".into(), say!(language, "keys-seat"))));
        hints.extend(self.page.may_export.then(|| ("E".into(), say!(language, "keys-export"))));
        hints.extend(scroll_hint(&self.placed, language));
        hints
    }
}
