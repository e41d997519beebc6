//! A match that is over, as plain data.

use super::house_rules::HouseRules;
use super::player_progress::MatchProgress;
use super::ranking::table_of;
use crate::catalog::Game;
use crate::contract::{Mode, Outcome};
use crate::error::Result;
use crate::play::Match;
use crate::recording::{Ending, Recording};
use crate::store::{self, GameKey, MatchId, MatchRecord, SaveMetadata, ScoreTable};
use crate::text::{Language, Translated};

/// All that storing needs of a match, so that it can be done on another thread.
pub(super) struct FinishedMatch {
    pub game: Game,
    pub mode: Mode,
    pub recording: Recording,
    pub outcome: Outcome,
    /// In seconds since 1970.
    ended: i64,
    /// Whether it is a first try at a challenge whose day is over.
    pub is_late: bool,
    summary: Translated<String>,
    /// `None` if the mode has none, or the game gave no scores.
    pub table: Option<ScoreTable>,
    pub progress: MatchProgress,
}

impl FinishedMatch {
    /// `None` unless the match has an outcome.
    pub fn of(played: &mut Match, rules: &HouseRules) -> Result<Option<Self>> {
        let Some(outcome) = played.view(None, Language::English)?.outcome.clone() else {
            return Ok(None);
        };
        let summary = Translated::new(|language| {
            let translated = played.view(None, language).ok().and_then(|view| view.outcome.clone());
            translated.as_ref().unwrap_or(&outcome).summary.clone()
        });
        let ending = Some(Ending::Outcome(outcome.clone()));
        let ended = store::now();
        let is_late =
            rules.is_first_try() && rules.challenge.is_some_and(|each| !each.ranks_at(ended));
        let recording =
            Recording { ending, ..Recording::unfinished(played, rules.is_practice || is_late) };
        let (game, mode) = (played.game().clone(), played.rules().clone());
        let table = table_of(played, rules.challenge).filter(|_| !played.is_resigned());
        let progress = MatchProgress::of(played);
        Ok(Some(Self { game, mode, recording, outcome, ended, is_late, summary, table, progress }))
    }

    /// It has yet to be given the recording's size, and what carries over.
    pub fn record(&self, id: MatchId, metadata: SaveMetadata) -> MatchRecord {
        MatchRecord {
            id,
            game: GameKey::of(&self.game),
            metadata,
            edition: self.mode.edition,
            settings: self.recording.setup.choices(&self.mode),
            summary: self.summary.clone(),
            standings: self.outcome.seats.clone(),
            table: self.table.clone(),
            practice: self.recording.practice,
            ended: self.ended,
            recording_bytes: 0,
            carried: Vec::new(),
        }
    }
}
