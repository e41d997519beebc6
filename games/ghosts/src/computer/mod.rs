//! The computer player.

mod belief;
mod evaluation;
mod search;

use ficha_sdk::prelude::*;

use crate::controls::Controls;
use crate::rules::{Cell, Match, SIZE, Side};
use belief::Belief;
use search::Effort;

/// By strength, weakest first.
const EFFORTS: [Effort; 3] = [
    Effort { depth: 1, positions: 1_000, whim: 450 },
    Effort { depth: 2, positions: 5_000, whim: 600 },
    Effort { depth: 6, positions: 16_000, whim: 30 },
];

/// Ticks before each answer, so that a person can follow the move.
const PAUSE: u32 = 8;

/// Places one ghost or makes one move, by typing.
pub fn plan(game: &Match, controls: &Controls, side: Side, strength: u8, rng: &mut Rng) -> Plan {
    if game.ending().is_some() || game.turn() != side {
        return Plan::new();
    }
    let fresh = if controls.has_begun() { Plan::new().press("cancel") } else { Plan::new() };
    if game.unplaced().is_some() {
        return placement(game, rng).into_iter().fold(fresh, answer);
    }
    let effort = EFFORTS[usize::from(strength).min(EFFORTS.len() - 1)];
    let best = search::best_move(&Belief::new(game, side), effort, rng);
    best.into_iter().flatten().fold(fresh, |plan, cell| answer(plan.wait(PAUSE), cell))
}

fn answer(plan: Plan, cell: Cell) -> Plan {
    plan.line(format!("{} {}", cell.row(), cell.column())).pointing_at([cell.position()])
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
