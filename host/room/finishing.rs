//! The end of a match: storing its result once, and finding where it ranks.

use super::player_progress::MatchProgress;
use super::saving::MatchSaver;
use crate::catalog::Game;
use crate::contract::{Finish, Mode, Outcome, Ranking, Tone};
use crate::error::Result;
use crate::play::Match;
use crate::recording::{Ending, Recording};
use crate::store::{Career, GameKey, MatchId, MatchRecord, Score, ScoreTable, Store};
use crate::text::{Language, Phrase, Translated, phrase};

const BEST_SHOWN: usize = 5;

/// What came of storing a match, in no language yet.
#[derive(Clone, Debug, Default)]
pub(crate) struct MatchResult {
    /// The match's place in the high scores, from 1.
    pub rank: Option<usize>,
    pub best: Option<Best>,
    pub notices: Vec<(Tone, Phrase)>,
    /// `Some` if the match can be watched again.
    pub recording: Option<MatchId>,
}

/// The top of a mode's table.
#[derive(Clone, Debug)]
pub(crate) enum Best {
    Scores(Vec<Score>),
    Wins(Vec<Career>),
}

/// All that storing needs of a match, so that it can be done on another thread.
pub(super) struct FinishedMatch {
    game: Game,
    mode: Mode,
    recording: Recording,
    outcome: Outcome,
    summary: Translated<String>,
    /// `None` if the mode has none, or the game gave no scores.
    table: Option<ScoreTable>,
    progress: MatchProgress,
}

impl FinishedMatch {
    /// `None` unless the match has an outcome.
    pub fn of(played: &mut Match, is_practice: bool) -> Result<Option<Self>> {
        let Some(outcome) = played.view(None, Language::English)?.outcome.clone() else {
            return Ok(None);
        };
        let summary = Translated::new(|language| {
            let translated = played.view(None, language).ok().and_then(|view| view.outcome.clone());
            translated.as_ref().unwrap_or(&outcome).summary.clone()
        });
        let ending = Some(Ending::Outcome(outcome.clone()));
        let recording = Recording { ending, ..Recording::unfinished(played, is_practice) };
        let (game, mode) = (played.game().clone(), played.rules().clone());
        let apart = game.table_settings(played.mode_index());
        let mut settings = recording.setup.choices(&mode);
        settings.retain(|(id, _)| apart.contains(id));
        let table = ScoreTable::of(&mode, &settings).filter(|_| !played.is_resigned());
        let progress = MatchProgress::of(played);
        Ok(Some(Self { game, mode, recording, outcome, summary, table, progress }))
    }

    /// With no `saver`, nothing is stored.
    pub fn store(&self, saver: Option<&mut MatchSaver>) -> MatchResult {
        let mut result = MatchResult::default();
        result
            .notices
            .extend(self.recording.practice.then(|| (Tone::Plain, phrase!("match-practice"))));
        let Some(saver) = saver else { return result };
        let store = saver.context.store.clone();
        match self.record(saver) {
            Ok((record, warning)) => {
                result.notices.extend(warning.map(|warning| (Tone::Bad, warning)));
                result.notices.extend(self.points_won(&record).chain(self.unranked_loss(&record)));
                result.recording = record.recorded.then_some(record.id);
                let has_account = saver.context.metadata.accounts().next().is_some();
                // The result is safe, so a table that cannot be read is only left out.
                (result.rank, result.best) =
                    self.rank(&store, &record, has_account).unwrap_or_default();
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

    /// The recording is finished first and moved last, so wherever the host is killed, Continue can complete this.
    fn record(&self, saver: &mut MatchSaver) -> Result<(MatchRecord, Option<Phrase>)> {
        let ending = Ending::Outcome(self.outcome.clone());
        let (id, recorded) = saver.finish(&self.game, &self.recording, &ending);
        let mut record = MatchRecord {
            id,
            game: GameKey::of(&self.game),
            metadata: saver.context.metadata.clone(),
            settings: self.recording.setup.choices(&self.mode),
            summary: self.summary.clone(),
            standings: self.outcome.seats.clone(),
            table: self.table.clone(),
            practice: self.recording.practice,
            recorded,
            carried: Vec::new(),
        };
        // It goes round again only when another of the player's matches has just been stored.
        loop {
            let warning;
            (record.carried, warning) =
                self.progress.on_top_of_stored(&self.game, &self.recording, &saver.context)?;
            if saver.context.store.record_result(&record)? {
                saver.archive(recorded);
                return Ok((record, warning));
            }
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
        let is_loss = winners(record).next().is_none() && !record.practice;
        (is_loss && self.mode.ranking.needs_a_win())
            .then(|| (Tone::Plain, phrase!("match-only-wins")))
    }

    fn rank(
        &self,
        store: &Store,
        record: &MatchRecord,
        has_account: bool,
    ) -> Result<(Option<usize>, Option<Best>)> {
        if let Some(table) = &record.table {
            let mut scores = store.high_scores(&record.game, table)?;
            scores.truncate(BEST_SHOWN);
            return Ok((store.place_of(record.id)?, Some(Best::Scores(scores))));
        }
        if self.mode.ranking != Ranking::MostWins || !has_account {
            return Ok((None, None));
        }
        let mut careers = store.most_wins(&record.game, &self.mode.id)?;
        let place =
            careers.iter().position(|career| winners(record).any(|id| id == career.account.id));
        careers.truncate(BEST_SHOWN);
        Ok((place.filter(|_| !record.practice).map(|place| place + 1), Some(Best::Wins(careers))))
    }
}

/// The people who won.
fn winners(record: &MatchRecord) -> impl Iterator<Item = crate::store::PlayerId> {
    let seats = record.metadata.players.iter().zip(&record.standings);
    seats.filter(|(_, standing)| standing.finish == Finish::Won).filter_map(|(player, _)| *player)
}
