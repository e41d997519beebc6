//! The computer player. It is given the board and nothing of the refills, so it imagines its own.

use ficha_sdk::prelude::*;

use crate::rules::{Flavour, Grid, Swap};

/// The moves in an imagined future: the one on trial, then greedy ones.
const HORIZON: u8 = 3;
/// The futures that each heat shares out among the swaps still in the running.
const FUTURES_PER_HEAT: usize = 80;

/// The legal swap whose imagined futures score most.
///
/// Each heat drops the worse half of the swaps, so most of the thought goes to the close calls.
pub fn choose(grid: &Grid, flavours: &[Flavour], moves_left: u8, rng: &mut Rng) -> Option<Swap> {
    let dreamer =
        Dreamer { flavours, swaps: Swap::all().collect(), moves: moves_left.min(HORIZON) };
    let mut running: Vec<_> = grid.legal_swaps().map(|swap| (swap, 0)).collect();
    while running.len() > 1 {
        for _ in 0..FUTURES_PER_HEAT.div_ceil(running.len()) {
            // All get the same luck, so that their totals differ by merit.
            let luck = rng.random();
            for (swap, total) in &mut running {
                *total += dreamer.future(*grid, *swap, Rng::seed_from_u64(luck));
            }
        }
        running.sort_by_key(|&(_, total)| std::cmp::Reverse(total));
        running.truncate(running.len().div_ceil(2));
    }
    running.first().map(|&(swap, _)| swap)
}

/// Imagines how a game might go on.
struct Dreamer<'a> {
    flavours: &'a [Flavour],
    swaps: Vec<Swap>,
    moves: u8,
}

impl Dreamer<'_> {
    /// The points of `first` and the greedy moves after it, with refills from `luck`.
    fn future(&self, mut grid: Grid, first: Swap, mut luck: Rng) -> u32 {
        let mut refill = || Flavour::random(self.flavours, &mut luck);
        let mut play = |grid: &mut Grid, swap: Swap| -> u32 {
            *grid = grid.swapped(swap);
            grid.0[swap.columns()].iter_mut().map(|column| column.settle(&mut refill)).sum()
        };
        let mut points = play(&mut grid, first);
        for _ in 1..self.moves {
            let Some(swap) = self.greediest(&grid) else { break };
            points += play(&mut grid, swap);
        }
        points
    }

    /// The legal swap that scores most with the candies in sight.
    fn greediest(&self, grid: &Grid) -> Option<Swap> {
        let points = |swap: Swap| -> u32 {
            let columns = &grid.swapped(swap).0[swap.columns()];
            columns.iter().map(|column| column.points_without_luck()).sum()
        };
        let scored = self.swaps.iter().map(|&swap| (swap, points(swap)));
        let best = scored.filter(|&(_, points)| points > 0).max_by_key(|&(_, points)| points);
        best.map(|(swap, _)| swap)
    }
}
