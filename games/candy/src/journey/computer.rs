//! The computer player. It cannot see the coming refills, so it tries each swap with random ones.

use ficha_sdk::prelude::*;

use super::rules::{self, Axis, Cause, Cells, Goal, Level, Piece, Special, State};
use crate::swap::{SIDE, Swap};

/// The trials that each round divides among the remaining candidates.
const TRIALS_PER_ROUND: usize = 16;

// What things are worth, on a scale where a wanted candy is 10.
const WIN: i32 = 1000;
const SPECIAL_BESIDE_ANOTHER: i32 = 20;
const ACORN_ROW: i32 = 22;
/// Fewer lines pass through a cell at an edge, so its jelly is best taken when the chance comes.
const JELLY_AT_AN_EDGE: i32 = 7;
/// The last few of a goal count double, as chance is unlikely to clear them.
const LAST_FEW: u32 = 5;
const POINTS_PER_UNIT: u32 = 200;
const POINTS_PER_UNIT_OF_A_SCORE_GOAL: u32 = 12;

/// The legal swap whose trials leave the level nearest its goal.
///
/// Each round drops the worse half of the candidates, so most trials go to the best few.
pub fn choose(level: &Level, state: &State, moves_left: u8, rng: &mut Rng) -> Option<Swap> {
    let mut candidates: Vec<_> = state.grid.legal_swaps().map(|swap| (swap, 0)).collect();
    let edges = cells_at_edges(state);
    while candidates.len() > 1 {
        for _ in 0..TRIALS_PER_ROUND.div_ceil(candidates.len()) {
            // Every candidate gets the same seed, so that the totals are comparable.
            let seed = rng.random();
            for (swap, total) in &mut candidates {
                let (mut after, mut refills) = (*state, Rng::seed_from_u64(seed));
                rules::cascade(&mut after, Cause::Swap(*swap), level.flavours(), &mut refills)
                    .for_each(drop);
                *total += value(level, &after, moves_left > 1, edges);
            }
        }
        candidates.sort_by_key(|&(_, total)| std::cmp::Reverse(total));
        candidates.truncate(candidates.len().div_ceil(2));
    }
    candidates.first().map(|&(swap, _)| swap)
}

/// For each axis, the cells that lack a neighbour along it.
fn cells_at_edges(state: &State) -> [Cells; 2] {
    let board = state.grid.find(|piece| piece != Piece::Hole);
    Axis::BOTH.map(|axis| {
        let is_at_edge = |&cell: &Position| (Cells::one(cell).spread(axis) & board).len() < 3;
        board.iter().filter(is_at_edge).collect()
    })
}

fn value(level: &Level, state: &State, has_moves_left: bool, edges: [Cells; 2]) -> i32 {
    let points = (state.score / POINTS_PER_UNIT).cast_signed();
    let to_do: i32 = level.goals.iter().map(|&goal| cost(goal, state)).sum();
    if to_do == 0 {
        return WIN + points;
    }
    let hard_jelly: u32 = edges.iter().map(|&cells| state.grid.jelly_in(cells)).sum();
    let prospects = if has_moves_left { prospects(state) } else { 0 };
    points + prospects - to_do - JELLY_AT_AN_EDGE * hard_jelly.cast_signed()
}

/// The work that a goal still needs. It is 0 only once the goal is met.
fn cost(goal: Goal, state: &State) -> i32 {
    let missing = goal.missing(state);
    let each = match goal {
        Goal::Score(_) => return missing.div_ceil(POINTS_PER_UNIT_OF_A_SCORE_GOAL).cast_signed(),
        Goal::Collect(..) | Goal::Jelly | Goal::Icing | Goal::Chocolate => 10,
        Goal::Cages => 15,
        Goal::Acorns | Goal::Make(..) => 50,
        Goal::Combos(_) => 120,
    };
    each * (missing + missing.min(LAST_FEW)).cast_signed()
}

/// What the board promises for later moves.
fn prospects(state: &State) -> i32 {
    let (mut total, mut specials) = (0, Cells::NONE);
    for cell in state.grid.find(|piece| !piece.is_plain() && piece != Piece::Hole).iter() {
        let piece = state.grid[cell];
        total += match (piece, piece.special()) {
            (_, Some(Special::Striped)) => 25,
            (_, Some(Special::Wrapped)) => 40,
            (_, Some(Special::Bomb)) => 90,
            (Piece::Acorn, _) => -ACORN_ROW * i32::from(SIDE - cell.row),
            (Piece::Icing(layers), _) => -5 * i32::from(layers),
            (Piece::Chocolate, _) => -10,
            (Piece::Caged(_), _) => -6,
            _ => 0,
        };
        if piece.special().is_some() {
            specials |= Cells::one(cell);
        }
    }
    let paired = specials.runs(Axis::Row, 2) | specials.runs(Axis::Column, 2);
    total + SPECIAL_BESIDE_ANOTHER * paired.len().cast_signed()
}
