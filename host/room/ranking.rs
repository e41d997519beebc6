//! How a match stands among the stored ones: the score to beat before it, and its place after it.

use super::saving::SaveContext;
use crate::arcade::StoredRecording;
use crate::contract::{Finish, Mode, Ranking, Setup, Tone};
use crate::error::Result;
use crate::play::Match;
use crate::store::{
    Career, Challenge, ChallengeStanding, GameKey, MatchId, MatchRecord, Name, Score, ScoreTable,
    Store, TABLE_LENGTH,
};
use crate::text::{Phrase, phrase};

const BEST_SHOWN: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScoreToBeat {
    Own(i64),
    /// The best at today's challenge.
    Leaders(i64),
}

/// What came of storing a match, in no language yet.
#[derive(Clone, Debug, Default)]
pub(crate) struct MatchResult {
    /// The match's place in the high scores, from 1.
    pub rank: Option<usize>,
    pub best: Option<Best>,
    pub comparison: Option<Comparison>,
    pub challenge: Option<ChallengeStanding>,
    /// If a guest has made the table and has yet to give a name: the match, and the name that they last gave.
    pub unnamed: Option<(MatchId, String)>,
    pub notices: Vec<(Tone, Phrase)>,
    pub recording: Option<StoredRecording>,
}

/// The top of a mode's table.
#[derive(Clone, Debug)]
pub(crate) enum Best {
    Scores(Vec<Score>),
    Wins(Vec<Career>),
}

/// A lone player's score beside their best before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Comparison {
    pub earlier_best: i64,
    /// The score less that, unless the match did not enter the table.
    pub gap: Option<i64>,
    pub is_new_best: bool,
}

/// The high-score table that a match would enter.
pub(super) fn table_of(played: &Match, challenge: Option<Challenge>) -> Option<ScoreTable> {
    let mode = played.rules();
    if let Some(challenge) = challenge {
        return ScoreTable::of_challenge(mode, challenge);
    }
    let apart = played.game().table_settings(played.mode_index());
    let mut settings = played.setup().choices(mode);
    settings.retain(|(id, _)| apart.contains(id));
    ScoreTable::of(mode, &settings)
}

impl ScoreToBeat {
    /// `None` too if the store cannot be read.
    pub(super) fn of(played: &Match, context: &SaveContext) -> Option<Self> {
        let SaveContext { store, metadata, .. } = context;
        let (game, player) = (GameKey::of(played.game()), metadata.lone_player()?);
        let table = table_of(played, metadata.challenge)?;
        Some(match metadata.challenge {
            Some(_) => Self::Leaders(store.high_scores(&game, &table).ok()?.first()?.score),
            None => Self::Own(store.own_best(&game, &table, player).ok()??),
        })
    }
}

impl MatchResult {
    pub(super) fn compare(&mut self, record: &MatchRecord, earlier_best: Option<i64>) {
        let Some((table, earlier)) = record.table.as_ref().zip(earlier_best) else { return };
        let own =
            record.metadata.people().find_map(|(seat, _)| record.standings.get(usize::from(seat)));
        let score = own.filter(|own| table.sort_key(own).is_some()).map(|own| own.score);
        self.comparison = Some(Comparison {
            earlier_best: earlier,
            gap: score.map(|score| score.saturating_sub(earlier)),
            is_new_best: !record.practice
                && score.is_some_and(|score| table.is_better(score, earlier)),
        });
    }

    /// Looks up all that follows from a result which has been stored.
    pub(super) fn rank(
        &mut self,
        record: &MatchRecord,
        mode: &Mode,
        setup: &Setup,
        context: &mut SaveContext,
    ) -> Result<()> {
        let (challenge, player) = (record.metadata.challenge, record.metadata.owner());
        if let Some([first, second]) = head_to_head(record, context)? {
            let tally = phrase!("match-head-to-head", one = setup.name(0), other = setup.name(1));
            self.notices.push((Tone::Plain, tally.with("first", first).with("second", second)));
        }
        let store = &context.store;
        let standing = |challenge| store.challenge_standing(&record.game, mode, challenge, player);
        self.challenge = challenge.map(standing).transpose()?;
        match &record.table {
            Some(table) => self.rank_by_score(store, record, table),
            None if mode.ranking == Ranking::MostWins => self.rank_by_wins(store, record),
            None => Ok(()),
        }
    }

    pub(super) fn name_guest(&mut self, store: &Store, name: &Name) {
        let Some((id, _)) = self.unnamed.take() else { return };
        if let Err(error) = store.name_guest(id, name) {
            self.notices.push((Tone::Bad, error.into_phrase()));
        } else if let Some(Best::Scores(scores)) = &mut self.best
            && let Some(own) = self.rank.and_then(|rank| scores.get_mut(rank - 1))
        {
            own.guest_name = Some(name.as_str().into());
        }
    }

    fn rank_by_score(
        &mut self,
        store: &Store,
        record: &MatchRecord,
        table: &ScoreTable,
    ) -> Result<()> {
        let mut scores = store.high_scores(&record.game, table)?;
        scores.truncate(BEST_SHOWN);
        (self.rank, self.best) = (store.place_of(record.id)?, Some(Best::Scores(scores)));
        let has_made_it = self.rank.is_some_and(|rank| rank <= TABLE_LENGTH.into())
            && record.standings.iter().any(|standing| standing.score != 0);
        if let Some(guest) =
            record.metadata.lone_player().filter(|id| has_made_it && !id.is_account())
        {
            self.unnamed = Some((record.id, store.last_guest_name(guest)?.unwrap_or_default()));
        }
        Ok(())
    }

    fn rank_by_wins(&mut self, store: &Store, record: &MatchRecord) -> Result<()> {
        if record.metadata.accounts().next().is_some() {
            let mut careers =
                store.most_wins(&record.game, &record.metadata.mode, record.edition)?;
            let has_won = |career: &Career| record.winners().any(|id| id == career.account.id);
            let place = careers.iter().position(has_won).filter(|_| !record.practice);
            careers.truncate(BEST_SHOWN);
            (self.rank, self.best) = (place.map(|place| place + 1), Some(Best::Wins(careers)));
        }
        Ok(())
    }
}

/// The wins of each of a match's two seats against the other, this match included.
fn head_to_head(record: &MatchRecord, context: &mut SaveContext) -> Result<Option<[u32; 2]>> {
    let store = &context.store;
    Ok(Some(match record.metadata.players[..] {
        _ if record.practice => return Ok(None),
        // Nothing tells the guests at one keyboard apart, once they have left it.
        [Some(one), Some(other)] if one == other => {
            for (wins, standing) in context.series.iter_mut().zip(&record.standings) {
                *wins += u32::from(standing.finish == Finish::Won);
            }
            context.series
        }
        [Some(one), Some(other)] => store.wins_between(record, [one, other])?,
        [Some(player), None] => store.wins_against_computer(record, player)?,
        [None, Some(player)] => {
            let [won, lost] = store.wins_against_computer(record, player)?;
            [lost, won]
        }
        _ => return Ok(None),
    }))
}
