//! Draws a match: its header, its view, its footer, and the dialog over them.

use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::sync::Arc;

use ratatui_core::layout::Rect;

use super::controls::RETRY_KEY;
use super::hint::hint_text;
use super::overlay::{MatchCommand, OverlayKind};
use super::room_status::StatusText;
use super::{MatchScreen, countdown};
use crate::contract::{Hue, Message, Pace, Prompt, PromptKind, Ranking, Style, View};
use crate::front::screen::layer::ScreenContext;
use crate::front::screen::match_frame::{scroll_hint, title_line};
use crate::lobby::score_text;
use crate::render::view::{Layout, ViewWidget};
use crate::render::{
    ACCENT, Canvas, Field, KeyHint, Line, control_hints, key_line, page, tone_style,
};
use crate::room::{ClientView, Hint, ScoreToBeat};
use crate::terminal::Device;
use crate::text::{Language, say};

/// The columns of the header that a room's tags leave for the key to its menu.
const BESIDE_TAGS: u16 = 10;

/// The columns that the end screen needs beside a board, and those that it can use.
const ENDING_COLUMNS: RangeInclusive<u16> = 38..=56;

/// All but the view that a frame depends on, while no dialog, notice or hint stands over the match.
#[derive(PartialEq)]
pub(super) struct FrameState {
    layout: Layout,
    news: Vec<Message>,
    scroll: isize,
    typed: Option<Field>,
    is_practice: bool,
    status: Option<StatusText>,
}

impl MatchScreen {
    pub(super) fn draw_all(&mut self, canvas: &mut Canvas<'_>, context: &ScreenContext) {
        let (window, language) = (canvas.area(), context.language());
        let layout = self.view().and_then(|view| self.layout(view, context));
        let (width, height) = layout.map_or((0, 0), |layout| layout.size());
        let [header, body, footer] = page(window, (width.max(self.chrome_width), height));
        self.drawn = None;
        if let Some((shown, layout)) = self.shown.as_ref().zip(layout) {
            let typed = self.typed(shown);
            let hinted = match &shown.hint {
                Some(Hint::Ready(_, plan)) => &plan.cells[..],
                _ => &[],
            };
            let view = &*self.presented(shown, language);
            let news = if self.hides_board(shown) { &[] } else { &shown.news[..] };
            self.placed =
                ViewWidget { view, typed: typed.as_ref(), news, scroll: self.scroll, hinted }
                    .draw(canvas, body, &layout);
            self.scroll = self.placed.scroll();
            if let Some(count) = shown.countdown {
                countdown::draw(canvas, self.placed.main_area().unwrap_or(body), count);
            }
            self.drawn = self
                .frame_state(shown, layout, context)
                .map(|state| (Arc::clone(&shown.view), state));
        }

        let beside = self.room_beside_board(window, body);
        let dialog = self.dialog(beside.unwrap_or(window), context);
        if dialog.is_some() {
            canvas.fade();
            // The last position stays bright.
            if let Some(view) = self.view().filter(|view| view.outcome.is_some()) {
                self.placed.redraw_main(canvas, view);
            }
        }
        self.header(canvas, header, context);
        if let Some((dialog, overlay)) = dialog.zip(self.overlay.as_mut()) {
            overlay.rows =
                dialog.draw(canvas, beside.unwrap_or(body), overlay.selected, &mut overlay.scroll);
        }
        self.footer(canvas, footer, context);
    }

    /// Where the end screen can stand and leave the last position in sight.
    fn room_beside_board(&self, window: Rect, body: Rect) -> Option<Rect> {
        // After its frame.
        let x = self.placed.main_area().filter(|_| self.shows_ending())?.right() + 1;
        let width =
            window.right().checked_sub(x).filter(|width| ENDING_COLUMNS.start() <= width)?;
        Some(Rect { x, width: width.min(*ENDING_COLUMNS.end()), ..body })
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
        let is_done = layout.and_then(|layout| self.frame_state(shown, layout, context)).as_ref()
            == Some(&state)
            && (is_same || self.placed.touch_up(canvas, &drawn, &shown.view));
        self.drawn = is_done.then(|| (Arc::clone(&shown.view), state));
        is_done
    }

    /// The columns that the header and the footer need at their longest.
    pub(super) fn widest_chrome(&self, context: &ScreenContext) -> u16 {
        let keys: Vec<_> = header_keys(true, context.language()).map(|(_, hint)| hint).into();
        let title = title_line(&self.client.game, self.client.mode(), context);
        let header =
            title.width().saturating_add(key_line(&keys, u16::MAX).width()).saturating_add(2);
        header.max(key_line(&self.control_hints(context), u16::MAX).width()).saturating_add(2)
    }

    /// The view, less what a pause must hide, or with the host's prompt for a last look.
    fn presented<'a>(&self, shown: &'a ClientView, language: Language) -> Cow<'a, View> {
        let mut view = Cow::Borrowed(&*shown.view);
        if self.hides_board(shown) {
            view.to_mut().conceal();
        } else if let Some(seat) = shown.last_look {
            let mut text = say!(language, "last-look", name = self.client.setup.name(seat));
            if self.choices().contains(&MatchCommand::EndLastLook) {
                text = format!("{text}\n{}", say!(language, "last-look-key"));
            }
            view.to_mut().prompt = Some(Prompt {
                text,
                kind: PromptKind::Command,
                secret: false,
                letters_yield: false,
            });
        }
        view
    }

    /// Whether a clock that counts for a ranking has been stopped, so that nobody may think for free.
    fn hides_board(&self, shown: &ClientView) -> bool {
        // The last count after a pause is for finding one's place again.
        let is_resuming = shown.countdown > Some(1) && self.client.room().played.ticks() > 0;
        let is_stopped = !matches!(
            self.overlay_kind(),
            None | Some(OverlayKind::Fault(..) | OverlayKind::LastLook)
        ) || is_resuming;
        let is_ranked = self.client.mode().ranking != Ranking::Unranked
            && !shown.is_practice
            && self.footnote.is_none()
            && self.admission.is_none();
        is_stopped && is_ranked && shown.view.pace == Pace::Running && shown.view.outcome.is_none()
    }

    fn control_hints(&self, context: &ScreenContext) -> Vec<KeyHint> {
        let setup = &self.client.setup;
        let seats = self.client.seats();
        let name = |seat| seats.contains(&seat).then(|| setup.name(seat).into());
        control_hints(&self.keys_to_name(), context.look, context.language(), name)
    }

    fn retry_hint(&self, language: Language) -> Option<KeyHint> {
        let can_retry = self.r_retries() && self.admission.is_none();
        can_retry.then(|| (RETRY_KEY.label(language), say!(language, "keys-retry")))
    }

    fn layout(&self, view: &View, context: &ScreenContext) -> Option<Layout> {
        Layout::choose(view, context.window, context.look, self.client.mode().is_real_time())
    }

    fn frame_state(
        &self,
        shown: &ClientView,
        layout: Layout,
        context: &ScreenContext,
    ) -> Option<FrameState> {
        let is_bare = self.overlay.is_none()
            && self.notice.is_none()
            && shown.hint.is_none()
            && shown.countdown.is_none();
        is_bare.then(|| FrameState {
            layout,
            news: shown.news.clone(),
            scroll: self.scroll,
            typed: self.typed(shown),
            is_practice: shown.is_practice,
            status: self.status_text(context),
        })
    }

    fn status_text(&self, context: &ScreenContext) -> Option<StatusText> {
        let (admission, status) = self.room_status()?;
        Some(StatusText::new(
            admission,
            &self.client.setup,
            status,
            context.now,
            context.language(),
        ))
    }

    /// The prompt's field, if it is for this keyboard. The onlooker's view does not show a secret.
    fn typed(&self, shown: &ClientView) -> Option<Field> {
        let prompt = shown.view.prompt.as_ref().filter(|_| shown.may_answer)?;
        Some(self.editor.field(prompt.secret && shown.viewer.is_none()))
    }

    fn header(&self, canvas: &mut Canvas<'_>, area: Rect, context: &ScreenContext) {
        let language = context.language();
        let mut title = title_line(&self.client.game, self.client.mode(), context);
        if self.client.is_first_try() {
            title = title.and(format!(" · {}", say!(language, "daily-tag")), Hue::Green);
        }
        if self.shown.as_ref().is_some_and(|shown| shown.is_practice) {
            title = title.and(format!(" · {}", say!(language, "practice")), Hue::Orange);
        }
        if let Some(to_beat) = self.shown.as_ref().and_then(|shown| shown.to_beat) {
            title = self.with_score_to_beat(title, to_beat, area.width, language);
        }
        if let Some(status) = self.status_text(context) {
            title = status.after(title, area.width.saturating_sub(BESIDE_TAGS));
        }
        let rest = canvas.line(area, &title);
        let is_usable = |(command, _): &(_, _)| self.overlay.is_none() && self.allows(*command);
        let keys = header_keys(self.admission.is_none(), language);
        let hints: Vec<_> = keys.into_iter().filter(is_usable).map(|(_, hint)| hint).collect();
        canvas.line_at_right(rest, &context.key_line(&hints, rest.width.saturating_sub(2)));
    }

    /// In a narrow header, the score takes the place of the titles.
    fn with_score_to_beat(
        &self,
        title: Line,
        to_beat: ScoreToBeat,
        columns: u16,
        language: Language,
    ) -> Line {
        let (label, score) = match to_beat {
            ScoreToBeat::Own(score) => (say!(language, "over-best"), score),
            ScoreToBeat::Leaders(score) => (say!(language, "daily-leader"), score),
        };
        let text = format!("{label} {}", score_text(self.client.mode(), score));
        let whole = title.and(" · ", Hue::Ink).and(&text, Hue::Cyan);
        if whole.width() <= columns { whole } else { Line::of(text, Hue::Cyan) }
    }

    fn footer(&self, canvas: &mut Canvas<'_>, area: Rect, context: &ScreenContext) {
        let language = context.language();
        let hint = self.shown.as_ref().and_then(|shown| shown.hint.as_ref());
        let lines = match (&self.notice, hint, self.overlay_kind(), &self.footnote) {
            (Some((notice, _)), ..) => {
                Line::wrapped(&notice.text, tone_style(notice.tone), area.width)
            }
            (_, Some(hint), None, _) => Line::wrapped(
                &hint_text(hint, &self.keys_to_name(), context.device, language),
                Hue::Green,
                area.width,
            ),
            (_, _, Some(OverlayKind::Ready), _) => {
                vec![Line::of(say!(language, "ready"), Style::from(ACCENT).bold())]
            }
            _ if let Some(share) = self.share() => {
                Line::wrapped(&share.text, Hue::Green, area.width)
            }
            (.., Some(footnote)) => vec![footnote.clone()],
            (_, _, Some(OverlayKind::Over(..)), _) if context.device == Device::Terminal => {
                vec![key_line(&[("Tab".into(), say!(language, "keys-see-board"))], area.width)]
            }
            (_, _, None, _)
                if let Some(lines) =
                    self.status_text(context).and_then(|status| status.footer(area.width)) =>
            {
                lines
            }
            (_, _, None | Some(OverlayKind::LastLook), _) => {
                let hints = scroll_hint(&self.placed, language)
                    .into_iter()
                    .chain(self.control_hints(context))
                    .chain(self.retry_hint(language));
                vec![context.key_line(&hints.collect::<Vec<_>>(), area.width)]
            }
            (_, _, Some(_), _) => Vec::new(),
        };
        canvas.footer(area, &lines);
    }
}

fn header_keys(can_pause: bool, language: Language) -> [(MatchCommand, KeyHint); 4] {
    let escape = if can_pause { say!(language, "keys-pause") } else { say!(language, "keys-menu") };
    [
        (MatchCommand::Pause, ("Esc".into(), escape)),
        (MatchCommand::Help, ("F1".into(), say!(language, "keys-help"))),
        (MatchCommand::Hint, ("F2".into(), say!(language, "keys-hint"))),
        (MatchCommand::Rewind, ("F3".into(), say!(language, "keys-rewind"))),
    ]
}
