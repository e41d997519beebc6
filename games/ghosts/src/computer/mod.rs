//! The computer player.

mod belief;
mod cells;
mod evaluation;
mod master;
mod search;

use ficha_sdk::prelude::*;

use crate::controls::Controls;
use crate::moves;
use crate::rules::{Cell, Match, SIZE, Side};
use belief::Belief;
use search::SearchLimits;

/// By strength, weakest first. Any strength beyond these is `master`.
const LIMITS_BY_STRENGTH: [SearchLimits; 3] = [
    SearchLimits { depth: 1, positions: 1_000, noise: 450 },
    SearchLimits { depth: 2, positions: 5_000, noise: 600 },
    SearchLimits { depth: 6, positions: 16_000, noise: 30 },
];

/// Places one ghost or makes one move, by typing.
pub fn plan(game: &Match, controls: &Controls, side: Side, strength: u8, rng: &mut Rng) -> Plan {
    if game.ending().is_some() || game.turn() != side {
        return Plan::new();
    }
    let limits = LIMITS_BY_STRENGTH.get(usize::from(strength));
    if game.unplaced().is_some() {
        let place = if limits.is_some() { placement } else { master::placement };
        return place(game, rng).map(|cell| moves::placing(controls, cell)).unwrap_or_default();
    }
    let best = match limits {
        Some(&limits) => search::best_move(&Belief::new(game, side), limits, rng),
        None => master::best_move(game, side, rng),
    };
    best.map(|cells| moves::moving(controls, cells)).unwrap_or_default()
}

/// Any free cell in the emptier half of the home rows. Both exits get guards, and as the halves
/// are mirror images, no cell is likelier to hold one kind than the other.
fn placement(game: &Match, rng: &mut Rng) -> Option<Cell> {
    let free = Cell::all().filter(|&cell| game.check_placement(cell).is_ok());
    let (mut left, right): (Vec<_>, Vec<_>) = free.partition(|cell| cell.column() <= SIZE / 2);
    match left.len().cmp(&right.len()) {
        std::cmp::Ordering::Less => left = right,
        std::cmp::Ordering::Equal => left.extend(right),
        std::cmp::Ordering::Greater => {}
    }
    left.choose(rng).copied()
}
