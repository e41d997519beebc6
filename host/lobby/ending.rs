//! What to tell a match's players at its end.

use serde::Serialize;

use super::page::{Notice, Share};
use super::{daily, tables};
use crate::catalog::Game;
use crate::contract::{Finish, Mode, Outcome, Ranking, Standing};
use crate::room::{Best, Comparison, MatchResult};
use crate::text::{Language, Table, say};

/// A [`MatchResult`] in words.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Report {
    pub rank: Option<usize>,
    pub best: Option<Table>,
    /// The player's earlier best and the gap to it, as labels with values.
    pub comparison: Vec<(String, String)>,
    /// The first try at a daily challenge, to send to a friend.
    pub share: Option<Share>,
    pub notices: Vec<Notice>,
}

impl Report {
    pub fn new(result: &MatchResult, game: &Game, mode: &Mode, language: Language) -> Self {
        let best = result.best.as_ref().map(|best| match best {
            Best::Scores(scores) => tables::brief_scores(mode, scores, language),
            Best::Wins(careers) => tables::wins(careers, language),
        });
        let best = best.filter(|table| !table.rows.is_empty());
        let tried = result.challenge.as_ref().filter(|standing| standing.has_tried);
        Self {
            rank: result.rank,
            best,
            comparison: result
                .comparison
                .map(|each| compare(each, mode, language))
                .unwrap_or_default(),
            share: tried.map(|standing| daily::share(game, mode, standing, language)),
            notices: Notice::all(&result.notices, language),
        }
    }
}

fn compare(comparison: Comparison, mode: &Mode, language: Language) -> Vec<(String, String)> {
    let Comparison { earlier_best, gap, is_new_best } = comparison;
    let gap = gap.map(|gap| {
        let sign = if gap < 0 { '-' } else { '+' };
        format!("{sign}{}", tables::score_text(mode, gap.saturating_abs()))
    });
    let (best_label, gap_label) = match is_new_best {
        true => (say!(language, "over-old-best"), say!(language, "over-new-best")),
        false => (say!(language, "over-best"), say!(language, "over-gap")),
    };
    let best = (best_label, tables::score_text(mode, earlier_best));
    [best].into_iter().chain(gap.map(|gap| (gap_label, gap))).collect()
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
