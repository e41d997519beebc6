//! The dialogs that stand over a match, and what keys do in them.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use ratatui_core::layout::Rect;

use crate::contract::{Key, Outcome, Seat};
use crate::lobby::Report;
use crate::progress::Progress;
use crate::render::Dialog;
use crate::room::Request;
use crate::terminal::{Event, Stroke};

/// How long the hand-over offers no choice after a key.
const DOUBLE_PRESS: Duration = Duration::from_millis(400);
const PAGE_ROWS: isize = 10;

/// What the host's own keys and menus do in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MatchCommand {
    Pause,
    Resume,
    Help,
    Hint,
    Rewind,
    /// One key must not throw a match away, so it asks first.
    OfferRestart,
    Restart,
    /// The match that the game says follows.
    Next,
    Rematch,
    OfferResign,
    Resign(Seat),
    Replay,
    Leave,
    ClearLine,
    Reveal,
    EndLastLook,
    GiveName,
    SkipName,
    /// The line that tells of a daily challenge.
    CopyResult,
}

pub(super) struct Overlay {
    pub kind: OverlayKind,
    pub selected: usize,
    pub scroll: usize,
    /// Whether the end screen has been dismissed, to show the last position.
    pub is_hidden: bool,
    /// Until then it offers no choice, so that the key which ended a turn cannot also reveal the next.
    pub guarded_until: Option<Instant>,
    /// Where its choices were drawn.
    pub rows: Vec<Rect>,
}

pub(super) enum OverlayKind {
    Pause,
    Help,
    /// No dialog: the match goes on at the next key.
    Ready,
    ConfirmRestart,
    /// The seats at this keyboard.
    ConfirmResign(Vec<Seat>),
    HandOver(Seat),
    /// No dialog: a private turn is over, and its view stays until Enter. Other keys still act for its seat.
    LastLook,
    Notice(String),
    Rewinding(Progress, Instant),
    /// Before the end screen, of a guest who has made the table.
    AskName {
        rank: usize,
        last_name: String,
    },
    Over(Outcome, Box<Report>),
    /// The cause in lines, and a recording that reproduces it.
    Fault(Vec<String>, Option<PathBuf>),
}

impl MatchCommand {
    /// What it asks of the room, if that may refuse.
    pub fn request(self) -> Option<Request> {
        match self {
            Self::Hint => Some(Request::Hint),
            Self::Rewind => Some(Request::Rewind),
            Self::OfferRestart | Self::Restart | Self::Next => Some(Request::Restart),
            Self::OfferResign | Self::Resign(_) => Some(Request::Resign),
            _ => None,
        }
    }
}

impl Overlay {
    pub fn new(kind: OverlayKind) -> Self {
        Self {
            kind,
            guarded_until: None,
            selected: 0,
            scroll: 0,
            is_hidden: false,
            rows: Vec::new(),
        }
    }

    /// Offers no choice until the key that is down, or is being pressed again and again, has come to rest.
    pub fn guard(&mut self, until: Instant, now: Instant) {
        self.guarded_until = self.guarded_until.max(Some(until.max(now + DOUBLE_PRESS)));
    }

    /// All the commands that it may list, whatever the house rules say.
    pub fn choices(&self) -> Vec<MatchCommand> {
        use MatchCommand::*;
        match &self.kind {
            _ if self.guarded_until.is_some() => Vec::new(),
            OverlayKind::Pause => {
                vec![Resume, Help, Hint, Rewind, OfferRestart, OfferResign, Leave]
            }
            OverlayKind::ConfirmRestart => vec![Restart, Resume],
            OverlayKind::ConfirmResign(seats) => {
                [Resume].into_iter().chain(seats.iter().copied().map(Resign)).collect()
            }
            OverlayKind::AskName { .. } => vec![GiveName, SkipName],
            OverlayKind::Over(..) => {
                vec![Next, Leave, Restart, Rematch, CopyResult, Replay, Rewind]
            }
            OverlayKind::Fault(..) => vec![Leave, Restart, Rewind],
            OverlayKind::Help | OverlayKind::Notice(_) => vec![Resume],
            OverlayKind::HandOver(_) => vec![Reveal],
            OverlayKind::LastLook => vec![EndLastLook],
            OverlayKind::Ready | OverlayKind::Rewinding(..) => Vec::new(),
        }
    }

    /// `choices` are those that it shows.
    pub fn handle(
        &mut self,
        event: &Event,
        choices: &[MatchCommand],
        is_pause_key: bool,
        now: Instant,
    ) -> Option<MatchCommand> {
        use OverlayKind::*;
        let is_enter = matches!(event, Event::Key(key) if key.stroke == Stroke::Key(Key::Enter));
        if is_enter && self.guarded_until.is_some() {
            self.guard(now, now);
        }
        let offered = |command| Some(command).filter(|command| choices.contains(command));
        match (&self.kind, event.stroke()) {
            (Rewinding(progress, _), Some(Stroke::Escape)) => {
                progress.cancel();
                None
            }
            (Over(..), Some(stroke)) if self.is_hidden || stroke == Stroke::Key(Key::Tab) => {
                self.is_hidden ^= event.press().is_some();
                self.rows.clear();
                None
            }
            (Ready, Some(Stroke::Rewind)) => Some(MatchCommand::Rewind),
            (Ready | Pause, _) if is_pause_key => Some(MatchCommand::Resume),
            (
                Pause | Help | Notice(_) | ConfirmRestart | ConfirmResign(_),
                Some(Stroke::Escape),
            )
            | (Help, Some(Stroke::Help)) => Some(MatchCommand::Resume),
            // It may be the first repeat of the key that asked.
            (ConfirmRestart, Some(Stroke::Restart)) => None,
            (Pause, Some(Stroke::Restart)) => Some(MatchCommand::OfferRestart),
            (AskName { .. }, Some(Stroke::Escape)) => Some(MatchCommand::SkipName),
            (HandOver(_), Some(Stroke::Escape)) => Some(MatchCommand::Pause),
            (Over(..) | Fault(..), Some(Stroke::Escape)) => Some(MatchCommand::Leave),
            (_, Some(Stroke::Help)) => offered(MatchCommand::Help),
            (_, Some(Stroke::Hint)) => offered(MatchCommand::Hint),
            (_, Some(Stroke::Rewind)) => offered(MatchCommand::Rewind),
            (_, Some(Stroke::Restart)) => {
                offered(MatchCommand::Restart).or(offered(MatchCommand::Rematch))
            }
            _ => self.choose(event, choices),
        }
    }

    /// Moves among the choices, or through the text when there is only one, or makes a choice.
    ///
    /// Only Enter chooses: Space is often being pressed again and again when a match ends.
    fn choose(&mut self, event: &Event, choices: &[MatchCommand]) -> Option<MatchCommand> {
        match event.travel(PAGE_ROWS) {
            Some(-1 | 1) if choices.len() > 1 => {
                self.selected = event.moved_selection(self.selected, choices.len(), PAGE_ROWS)?;
            }
            Some(rows) => self.scroll = self.scroll.saturating_add_signed(rows),
            None => {}
        }
        let click = event.click().filter(|click| !click.is_double);
        let clicked = click.and_then(|click| Dialog::choice_at(&self.rows, click.position));
        let entered = (event.key() == Some(Key::Enter)).then_some(self.selected);
        choices.get(clicked.or(entered)?).copied()
    }
}
