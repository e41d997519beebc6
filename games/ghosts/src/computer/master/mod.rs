//! The strongest computer player, which reads the enemy's moves and bluffs.

mod bluffing;
mod conduct;
mod evaluation;
mod placement;
mod position;
mod reading;
mod routes;
mod search;
mod table;
mod weights;
mod window;

use ficha_sdk::prelude::*;

use crate::rules::{Cell, Match, Side};
pub use placement::placement;
use position::Position;

/// The most positions to look at for one move. A count, unlike a clock, gives the same move on every machine.
const POSITIONS: u32 = 10_000;

pub fn best_move(game: &Match, side: Side, rng: &mut Rng) -> Option<[Cell; 2]> {
    search::best_move(&Position::new(game, side), POSITIONS, rng)
}
