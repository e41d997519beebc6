//! What to tell a match's players at its end.

use super::page::Notice;
use super::tables;
use crate::contract::{Finish, Mode, Outcome, Ranking, Standing};
use crate::room::{Best, MatchResult};
use crate::text::{Language, Table};

/// A [`MatchResult`] in words.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Report {
    pub rank: Option<usize>,
    pub best: Option<Table>,
    pub notices: Vec<Notice>,
}

impl Report {
    pub fn new(result: &MatchResult, mode: &Mode, language: Language) -> Self {
        let best = result.best.as_ref().map(|best| match best {
            Best::Scores(scores) => tables::brief_scores(mode, scores, language),
            Best::Wins(careers) => tables::wins(careers, language),
        });
        let best = best.filter(|table| !table.rows.is_empty());
        Self { rank: result.rank, best, notices: Notice::all(&result.notices, language) }
    }
}

/// The score to show at the end, where the mode's ranking gives it a meaning.
pub(crate) fn final_score(mode: &Mode, outcome: &Outcome, standing: &Standing) -> Option<String> {
    let has_scores = outcome.seats.iter().any(|each| each.score != 0);
    let is_shown = match mode.ranking {
        Ranking::MostWins => false,
        Ranking::Unranked => has_scores,
        _ if outcome.seats.len() > 1 && !has_scores => false,
        ranking => !ranking.needs_a_win() || standing.finish == Finish::Won,
    };
    is_shown.then(|| tables::score_text(mode, standing.score))
}
