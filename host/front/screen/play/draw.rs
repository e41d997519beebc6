//! Draws a match: its header, its view, its footer, and the dialog over them.

use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::sync::Arc;

use ratatui_core::layout::Rect;

use super::controls::RETRY_KEY;
use super::hint::hint_text;
use super::{MatchScreen, countdown};
use crate::contract::{Hue, Prompt, PromptKind, Style, View};
use crate::front::screen::ScreenContext;
use crate::front::screen::match_frame::{scroll_hint, title_line};
use crate::render::view::{Layout, ViewWidget};
use crate::render::{ACCENT, Canvas, KeyHint, Line, control_hints, key_line, page, tone_style};
use crate::room::Hint;
use crate::session::{DialogKind, MatchCommand, RoomInfo};
use crate::text::{Language, say};

/// The columns of the header that a room's tags leave for the key to its menu.
const BESIDE_TAGS: u16 = 10;

/// The columns that the end screen needs beside a board, and those that it can use.
const ENDING_COLUMNS: RangeInclusive<u16> = 38..=56;

impl MatchScreen {
    /// `footnote` stands in the footer in place of the keys.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas<'_>,
        footnote: Option<&Line>,
        context: &ScreenContext,
    ) {
        let (window, language, played) =
            (canvas.area(), context.language(), Arc::clone(&self.page));
        let layout = played.view.as_deref().and_then(|view| {
            Layout::choose(view, context.window, context.look, played.info.is_real_time)
        });
        let (width, height) = layout.map_or((0, 0), |layout| layout.size());
        let [header, body, footer] = page(window, (width.max(self.chrome_width), height));
        if let Some((view, layout)) = played.view.as_deref().zip(layout) {
            let prompt = played.prompt.as_ref().filter(|_| played.may_answer);
            let typed = prompt.map(|prompt| self.editor.field(prompt.secret));
            let hinted = match &played.hint {
                Some(Hint::Ready(_, plan)) => &plan.cells[..],
                _ => &[],
            };
            let view = &*self.presented(view, language);
            let news = if played.is_concealed { &[] } else { &played.messages[..] };
            let is_stopped =
                played.countdown.is_some() || played.hint.is_some() || played.dialog.is_some();
            self.animation.follow(view, played.info.tick_rate.into(), is_stopped, context);
            let staging = self.animation.staging(view, context);
            self.placed = ViewWidget {
                view,
                typed: typed.as_ref(),
                news,
                scroll: self.scroll,
                hinted,
                staging,
            }
            .draw(canvas, body, &layout);
            self.scroll = self.placed.scroll();
            if let Some(count) = played.countdown {
                countdown::draw(canvas, self.placed.main_area().unwrap_or(body), count);
            }
        }

        let beside = self.room_beside_board(window, body);
        let finale_ends =
            self.animation.rests_at().filter(|_| self.is_at_end() && beside.is_none());
        self.dialog.wait_for_finale(finale_ends, context.now);
        let dialog = self
            .dialog(beside.unwrap_or(window), language)
            .filter(|_| self.dialog.waits_until.is_none());
        if dialog.is_some() {
            canvas.fade();
            // The last position stays bright.
            if let Some(view) = self.view().filter(|view| view.outcome.is_some()) {
                self.placed.redraw_main(canvas, view, self.animation.staging(view, context));
            }
        }
        self.header(canvas, header, context);
        if let Some(dialog) = dialog {
            let state = &mut self.dialog;
            state.rows =
                dialog.draw(canvas, beside.unwrap_or(body), state.selected, &mut state.scroll);
        }
        canvas.footer(footer, &self.footer(footer.width, footnote, context));
    }

    fn is_at_end(&self) -> bool {
        matches!(self.page.dialog_kind(), Some(DialogKind::Over(_) | DialogKind::AskName(_)))
    }

    /// Where the end screen can stand and leave the last position in sight.
    fn room_beside_board(&self, window: Rect, body: Rect) -> Option<Rect> {
        // After its frame.
        let x = self.placed.main_area().filter(|_| self.is_at_end())?.right() + 1;
        let width =
            window.right().checked_sub(x).filter(|width| ENDING_COLUMNS.start() <= width)?;
        Some(Rect { x, width: width.min(*ENDING_COLUMNS.end()), ..body })
    }

    /// The columns that the header and the footer need at their longest.
    pub(super) fn widest_chrome(&self, context: &ScreenContext) -> u16 {
        let keys: Vec<_> = header_keys(true, context.language()).map(|(_, hint)| hint).into();
        let title = title_line(&self.page.info.game, &self.page.info.mode, context);
        let header =
            title.width().saturating_add(key_line(&keys, u16::MAX).width()).saturating_add(2);
        header.max(key_line(&self.control_hints(context), u16::MAX).width()).saturating_add(2)
    }

    /// The view, less what a pause must hide, and with its prompt as the session words it.
    fn presented<'a>(&self, view: &'a View, language: Language) -> Cow<'a, View> {
        let mut view = Cow::Borrowed(view);
        if self.page.is_concealed {
            view.to_mut().conceal();
        } else if let Some(dialog) = &self.page.dialog
            && let (DialogKind::LastLook, [words]) = (&dialog.kind, &dialog.text[..])
        {
            let text = match self.choices() {
                [] => words.text.clone(),
                _ => format!("{}\n{}", words.text, say!(language, "last-look-key")),
            };
            view.to_mut().prompt = Some(Prompt {
                text,
                kind: PromptKind::Command,
                secret: false,
                letters_yield: false,
            });
        } else if let Some((own, worded)) = view.prompt.as_ref().zip(self.page.prompt.as_ref())
            && own.text != worded.text
        {
            view.to_mut().prompt = Some(worded.clone());
        }
        view
    }

    fn control_hints(&self, context: &ScreenContext) -> Vec<KeyHint> {
        let info = &self.page.info;
        let name = |seat| info.seats.contains(&seat).then(|| info.name(seat).into());
        control_hints(self.keymap(), context.look, context.language(), name)
    }

    fn header(&self, canvas: &mut Canvas<'_>, area: Rect, context: &ScreenContext) {
        let (played, language) = (&self.page, context.language());
        let mut title = title_line(&played.info.game, &played.info.mode, context);
        if played.is_first_try {
            title = title.and(format!(" · {}", say!(language, "daily-tag")), Hue::Green);
        }
        if played.is_practice {
            title = title.and(format!(" · {}", say!(language, "practice")), Hue::Orange);
        }
        if let Some(to_beat) = &played.to_beat {
            // In a narrow header, the score takes the place of the titles.
            let whole = title.and(" · ", Hue::Ink).and(to_beat, Hue::Cyan);
            title = if whole.width() <= area.width { whole } else { Line::of(to_beat, Hue::Cyan) };
        }
        for (text, hue) in played.room.iter().flat_map(|room| room_tags(room, language)) {
            let longer = title.clone().and(" · ", Hue::Ink).and(text, hue);
            if longer.width() <= area.width.saturating_sub(BESIDE_TAGS) {
                title = longer;
            }
        }
        let rest = canvas.line(area, &title);
        let is_usable = |(command, _): &(_, _)| played.dialog.is_none() && self.allows(command);
        let keys = header_keys(self.page.can_pause, language);
        let hints: Vec<_> = keys.into_iter().filter(is_usable).map(|(_, hint)| hint).collect();
        canvas.line_at_right(rest, &key_line(&hints, rest.width.saturating_sub(2)));
    }

    fn footer(&self, columns: u16, footnote: Option<&Line>, context: &ScreenContext) -> Vec<Line> {
        let (played, language) = (&self.page, context.language());
        if let Some(notice) = played.notices.last() {
            return Line::wrapped(&notice.text, tone_style(notice.tone), columns);
        }
        match played.dialog_kind() {
            Some(_) if self.dialog.waits_until.is_some() => Vec::new(),
            None if let Some(hint) = &played.hint => {
                let text = hint_text(hint, self.keymap(), language);
                Line::wrapped(&text, Hue::Green, columns)
            }
            Some(DialogKind::Ready) => {
                vec![Line::of(say!(language, "ready"), Style::from(ACCENT).bold())]
            }
            Some(DialogKind::Over(ending)) if let Some(share) = &ending.report.share => {
                Line::wrapped(&share.text, Hue::Green, columns)
            }
            _ if let Some(footnote) = footnote => vec![footnote.clone()],
            Some(DialogKind::Over(_)) => {
                vec![key_line(&[("Tab".into(), say!(language, "keys-see-board"))], columns)]
            }
            None if let Some(RoomInfo { waiting: Some(text), .. }) = &played.room => {
                Line::wrapped(text, ACCENT, columns)
            }
            None | Some(DialogKind::LastLook) => {
                let mut hints = Vec::from_iter(scroll_hint(&self.placed, language));
                hints.extend(self.control_hints(context));
                if self.r_retries() && self.page.can_pause {
                    hints.push((RETRY_KEY.label(language), say!(language, "keys-retry")));
                }
                vec![key_line(&hints, columns)]
            }
            Some(_) => Vec::new(),
        }
    }
}

/// What follows the titles in a room, the most useful first.
fn room_tags(room: &RoomInfo, language: Language) -> Vec<(String, Hue)> {
    let mut tags = Vec::new();
    if room.is_own_turn {
        tags.push((say!(language, "status-your-turn"), Hue::Green));
    }
    if let Some(seconds) = room.seconds_left {
        tags.push((format!("{}:{:02}", seconds / 60, seconds % 60), Hue::Orange));
    }
    tags.push((room.name.clone(), Hue::Muted));
    if room.onlookers > 0 {
        tags.push((say!(language, "status-onlookers", count = room.onlookers), Hue::Muted));
    }
    tags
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
