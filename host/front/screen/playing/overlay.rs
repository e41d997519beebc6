//! The dialogs that stand over a match.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use ratatui_core::layout::Rect;

use super::Playing;
use super::commands::Command;
use super::ending::ending;
use crate::contract::{Hue, Key, Outcome, Seat};
use crate::error::Result;
use crate::front::screen::job::Job;
use crate::front::screen::layer::Shared;
use crate::front::screen::waiting::{BEAT, progress_dialog};
use crate::lobby::Report;
use crate::play::Match;
use crate::render::{Dialog, Line};
use crate::terminal::Event;
use crate::text::{Language, say};

/// How long the hand-over offers no choice after a key.
const DOUBLE_PRESS: Duration = Duration::from_millis(400);
const PAGE_ROWS: isize = 10;

pub(super) struct Overlay {
    pub cover: Cover,
    pub selected: usize,
    pub scroll: usize,
    /// Whether the end screen has been put aside, to show the last position.
    pub is_aside: bool,
    /// Until then it offers no choice, so that the key which ended a turn cannot also reveal the next.
    pub guarded_until: Option<Instant>,
    /// Where its choices were drawn.
    pub rows: Vec<Rect>,
}

pub(super) enum Cover {
    Pause,
    Help,
    /// No dialog: the match is in full sight, and goes on at the next key.
    Ready,
    HandOver(Seat),
    Notice(String),
    Rewinding(Job<Result<Match>>, Instant),
    Over(Outcome, Option<Report>),
    /// The cause, and a recording that reproduces it.
    Fault(String, Option<PathBuf>),
}

impl Overlay {
    pub fn new(cover: Cover) -> Self {
        Self {
            cover,
            guarded_until: None,
            selected: 0,
            scroll: 0,
            is_aside: false,
            rows: Vec::new(),
        }
    }

    /// Offers no choice until the key that is down, or is being hammered, has come to rest.
    pub fn guard(&mut self, until: Instant, now: Instant) {
        self.guarded_until = self.guarded_until.max(Some(until.max(now + DOUBLE_PRESS)));
    }

    pub fn wake_at(&self) -> Option<Instant> {
        matches!(self.cover, Cover::Rewinding(..))
            .then(|| Instant::now() + BEAT)
            .or(self.guarded_until)
    }

    /// Moves among the choices, or through the text when there is only one, or makes a choice.
    ///
    /// Only Enter chooses: Space is often being hammered when a match ends.
    pub fn choose(&mut self, event: &Event, offered: &[Command]) -> Option<Command> {
        match event.travel(PAGE_ROWS) {
            Some(rows) if offered.len() > 1 && rows.abs() == 1 => {
                self.selected = event.moved_selection(self.selected, offered.len(), PAGE_ROWS)?
            }
            Some(rows) => self.scroll = self.scroll.saturating_add_signed(rows),
            None => {}
        }
        let clicked = event.click().filter(|click| !click.is_double);
        let clicked = clicked.and_then(|click| Dialog::choice_at(&self.rows, click.position));
        let entered = (event.key() == Some(Key::Enter)).then_some(self.selected);
        offered.get(clicked.or(entered)?).copied()
    }
}

impl Playing {
    pub(super) fn dialog(&self, window: Rect, shared: &Shared<'_>) -> Option<Dialog> {
        let language = shared.language();
        let cover = &self.overlay.as_ref().filter(|overlay| !overlay.is_aside)?.cover;
        let paragraph = |text: &str, hue: Hue, columns| {
            Line::wrapped(text, hue, Dialog::columns(window, columns))
        };
        let (title, lines) = match cover {
            Cover::Ready => return None,
            Cover::Rewinding(job, began) => {
                return Some(progress_dialog(
                    &say!(language, "waiting-rewind"),
                    &job.progress,
                    shared.now - *began,
                    language,
                ));
            }
            Cover::Pause => (say!(language, "paused"), Vec::new()),
            Cover::Help => {
                (say!(language, "help-title"), self.help(Dialog::columns(window, 70), language))
            }
            Cover::Notice(text) => (
                self.session.played.game().manifest(language).title.clone(),
                paragraph(text, Hue::Ink, 60),
            ),
            Cover::HandOver(seat) => {
                let name = self.session.played.setup().name(*seat);
                (
                    say!(language, "hand-over-title"),
                    paragraph(&say!(language, "hand-over", name = name), Hue::Ink, 44),
                )
            }
            Cover::Over(outcome, report) => ending(
                &self.session.played,
                outcome,
                report.as_ref(),
                Dialog::columns(window, 48),
                language,
            ),
            Cover::Fault(cause, recording) => {
                let mut lines = paragraph(cause, Hue::Red, 72);
                if let Some(path) = recording {
                    lines.push(Line::default());
                    lines.extend(paragraph(
                        &say!(language, "fault-recording", path = path),
                        Hue::Ink,
                        72,
                    ));
                }
                (say!(language, "fault-title"), lines)
            }
        };
        let choices =
            self.offered().into_iter().map(|command| choice(command, cover, language)).collect();
        Some(Dialog { title, lines, choices })
    }
}

fn choice(command: Command, cover: &Cover, language: Language) -> (String, &'static str) {
    let is_over = matches!(cover, Cover::Over(..) | Cover::Fault(..));
    match command {
        Command::Help => (say!(language, "command-help"), "F1"),
        Command::Hint => (say!(language, "command-hint"), "F2"),
        Command::Rewind => (say!(language, "command-rewind"), "F3"),
        Command::Restart if is_over => (say!(language, "command-again"), "F5"),
        Command::Restart | Command::OfferRestart => (say!(language, "command-restart"), "F5"),
        Command::Leave => (say!(language, "command-leave"), if is_over { "Esc" } else { "" }),
        Command::Reveal(_) => (say!(language, "command-reveal"), "Enter"),
        Command::Resume | Command::Pause | Command::ClearLine => {
            (say!(language, "command-resume"), "Esc")
        }
    }
}
