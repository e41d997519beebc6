//! Where to start: in the four middle columns, with the kinds left mostly to chance.

use ficha_sdk::prelude::*;

use super::routes::Route;
use crate::rules::{Cell, Kind, Match, SIZE};

/// How often in ten a bad ghost goes to the front row, and a good one to the back.
const BAD_IN_FRONT: u32 = 6;

/// A cell for the next ghost. It goes to the emptier half of the castle, so that both exits get guards.
pub fn placement(game: &Match, rng: &mut Rng) -> Option<Cell> {
    let (side, kind) = (game.turn(), game.unplaced()?.kind);
    let goes_in_front = rng.random_ratio(BAD_IN_FRONT, 10) == (kind == Kind::Bad);
    let mut free: Vec<_> = Cell::all().filter(|&cell| game.check_placement(cell).is_ok()).collect();
    free.shuffle(rng);
    let is_left = |cell: Cell| cell.column() <= SIZE / 2;
    free.iter().copied().max_by_key(|&cell| {
        let route = Route::of(side, cell);
        let room = free.iter().filter(|&&other| is_left(other) == is_left(cell)).count();
        (route.file > 0, room, (route.rank > 0) == goes_in_front)
    })
}
