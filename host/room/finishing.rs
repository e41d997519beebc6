//! The end of a match: its result, and what its players are told of that.

use std::sync::Arc;

use super::filing::{self, Filed};
use super::house_rules::HouseRules;
use super::player_progress::MatchProgress;
use super::ranking::{MatchResult, table_of};
use super::saving::MatchSaver;
use crate::arcade::StoredRecording;
use crate::catalog::Game;
use crate::contract::{Mode, Outcome, Tone};
use crate::error::Result;
use crate::play::Match;
use crate::recording::{Ending, Recording};
use crate::store::{self, GameKey, MatchId, MatchRecord, SaveMetadata, ScoreTable};
use crate::text::{Language, Phrase, Translated, phrase};

/// All that storing needs of a match, so that it can be done on another thread.
pub(super) struct FinishedMatch {
    pub game: Game,
    mode: Mode,
    pub recording: Recording,
    pub outcome: Outcome,
    /// In seconds since 1970.
    ended: i64,
    /// Whether it is a first try at a challenge whose day is over.
    is_late: bool,
    summary: Translated<String>,
    /// `None` if the mode has none, or the game gave no scores.
    table: Option<ScoreTable>,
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

    /// With no `saver`, nothing is stored.
    pub fn store(self: Arc<Self>, saver: Option<&mut MatchSaver>) -> MatchResult {
        let mut result = MatchResult::default();
        let practice = match saver.as_ref().and_then(|saver| saver.context.metadata.challenge) {
            Some(_) if self.is_late => phrase!("daily-too-late"),
            Some(_) => phrase!("daily-practice"),
            None => phrase!("match-practice"),
        };
        result.notices.extend(self.recording.practice.then_some((Tone::Plain, practice)));
        let Some((file, saver)) = saver.and_then(|saver| Some((saver.take_file()?, saver))) else {
            return result;
        };
        let store = saver.context.store.clone();
        let earlier_best = self.table.as_ref().and_then(|table| {
            let player = saver.context.metadata.lone_player()?;
            store.own_best(&GameKey::of(&self.game), table, player).ok()?
        });
        match filing::file(&self, &saver.context, file) {
            Ok(Filed { record, warning, has_recording }) => {
                let may_export = !record.metadata.challenge.is_some_and(|each| each.is_served);
                result.recording =
                    has_recording.then_some(StoredRecording { id: record.id, may_export });
                result.notices.extend(warning.map(|warning| (Tone::Bad, warning)));
                result.notices.extend(self.points_won(&record).chain(self.unranked_loss(&record)));
                result.compare(&record, earlier_best);
                // The result is safe, so a table that cannot be read is only left out.
                let _ = result.rank(&record, &self.mode, &self.recording.setup, &mut saver.context);
            }
            Err(error) => {
                result
                    .notices
                    .push((Tone::Bad, phrase!("result-not-saved", error = error.into_phrase())));
            }
        }
        result.notices.extend(store.take_news().into_iter().map(|news| (Tone::Bad, news)));
        result
    }

    /// It has yet to be given the recording's size, and what carries over.
    pub fn record(&self, id: MatchId, metadata: SaveMetadata) -> MatchRecord {
        MatchRecord {
            id,
            game: GameKey::of(&self.game),
            metadata,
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

    fn points_won(&self, record: &MatchRecord) -> impl Iterator<Item = (Tone, Phrase)> {
        self.recording.setup.players.iter().enumerate().filter_map(|(seat, player)| {
            let points = record.points(seat);
            (points > 0).then(|| {
                (Tone::Good, phrase!("match-points", name = &player.name, points = points))
            })
        })
    }

    /// Says why a match has no place, where only a win would have had one.
    fn unranked_loss(&self, record: &MatchRecord) -> Option<(Tone, Phrase)> {
        let is_loss = record.winners().next().is_none() && !record.practice;
        (is_loss && self.mode.ranking.needs_a_win())
            .then(|| (Tone::Plain, phrase!("match-only-wins")))
    }
}
