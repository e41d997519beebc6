//! A tournament's matches, summed up for each entrant.

use std::cmp::{Ordering, Reverse};

use super::bout::Merit;
use super::{Played, Tournament};
use crate::rating::Rating;

pub(crate) struct Row {
    /// An index into the entrants.
    pub entrant: usize,
    pub rating: Rating,
    /// Each with its opponent. In a solo mode, a match is set beside every other on its seed.
    results: Vec<(usize, Ordering)>,
    scores: Vec<i64>,
    pub fouls: usize,
}

impl Row {
    /// Its wins, draws and losses against `opponent`, or with `None` against all.
    pub fn record(&self, opponent: Option<usize>) -> [usize; 3] {
        let against =
            || self.results.iter().filter(|(other, _)| opponent.is_none_or(|only| only == *other));
        [Ordering::Greater, Ordering::Equal, Ordering::Less]
            .map(|wanted| against().filter(|(_, result)| *result == wanted).count())
    }

    pub fn mean_score(&self) -> i64 {
        let sum: i128 = self.scores.iter().copied().map(i128::from).sum();
        sum.checked_div(self.scores.len() as i128).unwrap_or(0) as i64
    }
}

/// The best first.
pub(crate) fn standings(tournament: &Tournament, matches: &[Played]) -> Vec<Row> {
    let row = |entrant| Row {
        entrant,
        rating: Rating::default(),
        results: Vec::new(),
        scores: Vec::new(),
        fouls: 0,
    };
    let mut rows: Vec<_> = (0..tournament.entrants.len()).map(row).collect();
    let is_solo = tournament.contest.is_solo();
    for compared in matches.chunk_by(|one, next| is_solo && one.seed == next.seed) {
        let merits: Vec<(usize, Merit)> = compared
            .iter()
            .flat_map(|played| played.entrants.iter().copied().zip(played.bout.merits.clone()))
            .collect();
        for &(entrant, own) in &merits {
            let others = merits.iter().filter(|(other, _)| *other != entrant);
            rows[entrant]
                .results
                .extend(others.map(|&(other, theirs)| (other, own.against(theirs))));
            rows[entrant].scores.push(own.score);
        }
    }
    for (&entrant, foul) in
        matches.iter().flat_map(|played| played.entrants.iter().zip(&played.bout.fouls))
    {
        rows[entrant].fouls += usize::from(foul.is_some());
    }
    // All begin as newcomers, and the tournament is one rating period.
    for row in &mut rows {
        row.rating =
            row.rating.after(row.results.iter().map(|&(_, result)| (Rating::default(), result)));
    }
    rows.sort_by_key(|row| (Reverse(row.rating.value()), &tournament.entrants[row.entrant].name));
    rows
}
