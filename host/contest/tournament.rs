//! A round robin, on every core.

use std::sync::Arc;

use super::{Bout, Contest, Entrant};
use crate::arcade::{Job, Workers};
use crate::error::{Error, Result};
use crate::progress::Progress;
use crate::sync::Waker;

pub(crate) struct Tournament {
    pub contest: Contest,
    pub entrants: Vec<Entrant>,
    pub seed: u64,
    /// For each pair, or in a solo mode for each entrant.
    pub matches: u32,
}

/// One match of a tournament.
pub(crate) struct Played {
    /// Indexes into the entrants, in the order of their seats.
    pub entrants: Vec<usize>,
    pub seed: u64,
    pub bout: Bout,
}

impl Tournament {
    pub fn match_count(&self) -> u64 {
        let entrants = self.entrants.len() as u64;
        let lineups = if self.contest.is_solo() {
            entrants
        } else {
            entrants * entrants.saturating_sub(1) / 2
        };
        lineups * u64::from(self.matches)
    }

    /// The matches, in an order that depends on no thread's speed. Each is given to `keep` with its number, from 1.
    pub fn play(
        self: &Arc<Self>,
        progress: &Progress,
        mut keep: impl FnMut(usize, &Played) -> Result<()>,
    ) -> Result<Vec<Played>> {
        let workers = Workers::on_every_core();
        let start = |(entrants, seed): (Vec<usize>, u64)| {
            let tournament = Arc::clone(self);
            workers.start(&Waker::none(), move |progress| {
                let seated = Vec::from_iter(entrants.iter().map(|&at| &tournament.entrants[at]));
                tournament.contest.play(&seated, seed, progress).map(|bout| Played {
                    entrants,
                    seed,
                    bout,
                })
            })
        };
        let jobs: Vec<_> = self.schedule().into_iter().map(start).collect();
        let finish = |(number, job): (usize, Job<Result<Played>>)| {
            let played = job.wait().ok_or_else(Error::cancelled)??;
            progress.report(number as u64, self.match_count());
            keep(number, &played).map(|()| played)
        };
        (1..).zip(jobs).map(finish).collect()
    }

    /// Who plays each match, and on which seed. A pair plays each seed twice, with their seats exchanged.
    fn schedule(&self) -> Vec<(Vec<usize>, u64)> {
        let (count, rounds) = (self.entrants.len(), 0..self.matches);
        if self.contest.is_solo() {
            let of_round =
                |round| (0..count).map(move |only| (vec![only], self.seed_for(round, [""; 2])));
            return rounds.flat_map(of_round).collect();
        }
        let pairs =
            (0..count).flat_map(|first| (first + 1..count).map(move |second| [first, second]));
        let of_pair = |mut pair: [usize; 2]| {
            // By name, so that a pair's matches do not depend on who else has entered.
            pair.sort_by_key(|&at| &self.entrants[at].name);
            let names = pair.map(|at| self.entrants[at].name.as_str());
            rounds.clone().map(move |round| {
                // The seed says who begins, so that an odd number of matches favours no name.
                let seed = self.seed_for(round / 2, names);
                let first = usize::from((seed ^ u64::from(round)) % 2 == 1);
                (vec![pair[first], pair[1 - first]], seed)
            })
        };
        pairs.flat_map(of_pair).collect()
    }

    fn seed_for(&self, round: u32, [first, second]: [&str; 2]) -> u64 {
        let parts = format!("{} {round} {first}\n{second}", self.seed);
        let mut seed = [0; 8];
        blake3::Hasher::new_derive_key("ficha tournament")
            .update(parts.as_bytes())
            .finalize_xof()
            .fill(&mut seed);
        u64::from_le_bytes(seed)
    }
}
