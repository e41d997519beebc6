//! The computer player. It cannot see the coming refills, so it simulates moves with random ones.

use ficha_sdk::prelude::*;

use super::rules::Grid;
use crate::flavour::Flavour;
use crate::swap::Swap;

/// The moves in one rollout: the candidate swap, then greedy ones.
const HORIZON: u8 = 3;
/// The rollouts that each round divides among the remaining candidates.
const ROLLOUTS_PER_ROUND: usize = 80;

/// The legal swap whose rollouts score most.
///
/// Each round drops the worse half of the candidates, so most rollouts go to the best few.
pub fn choose(grid: &Grid, flavours: &[Flavour], moves_left: u8, rng: &mut Rng) -> Option<Swap> {
    let simulator =
        Simulator { flavours, swaps: Swap::all().collect(), moves: moves_left.min(HORIZON) };
    let mut candidates: Vec<_> = grid.legal_swaps().map(|swap| (swap, 0)).collect();
    while candidates.len() > 1 {
        for _ in 0..ROLLOUTS_PER_ROUND.div_ceil(candidates.len()) {
            // Every candidate gets the same seed, so that the totals are comparable.
            let seed = rng.random();
            for (swap, total) in &mut candidates {
                *total += simulator.rollout(*grid, *swap, Rng::seed_from_u64(seed));
            }
        }
        candidates.sort_by_key(|&(_, total)| std::cmp::Reverse(total));
        candidates.truncate(candidates.len().div_ceil(2));
    }
    candidates.first().map(|&(swap, _)| swap)
}

/// Plays rollouts: a few moves ahead, with random refills.
struct Simulator<'a> {
    flavours: &'a [Flavour],
    swaps: Vec<Swap>,
    moves: u8,
}

impl Simulator<'_> {
    /// The points of `first` and the greedy moves after it, with refills from `rng`.
    fn rollout(&self, mut grid: Grid, first: Swap, mut rng: Rng) -> u32 {
        let mut refill = || Flavour::random(self.flavours, &mut rng);
        let mut play = |grid: &mut Grid, swap: Swap| -> u32 {
            *grid = grid.swapped(swap);
            grid.0[swap.columns()].iter_mut().map(|column| column.settle(&mut refill)).sum()
        };
        let mut points = play(&mut grid, first);
        for _ in 1..self.moves {
            let Some(swap) = self.greedy_swap(&grid) else { break };
            points += play(&mut grid, swap);
        }
        points
    }

    /// The legal swap that scores most without counting refills.
    fn greedy_swap(&self, grid: &Grid) -> Option<Swap> {
        let points = |swap: Swap| -> u32 {
            let columns = &grid.swapped(swap).0[swap.columns()];
            columns.iter().map(|column| column.points_without_refills()).sum()
        };
        let scored = self.swaps.iter().map(|&swap| (swap, points(swap)));
        let best = scored.filter(|&(_, points)| points > 0).max_by_key(|&(_, points)| points);
        best.map(|(swap, _)| swap)
    }
}
