//! The player of the game by commands, which shows no next piece. It plays to survive.

mod evaluation;

use std::cmp::Reverse;

use ficha_sdk::Plan;

use crate::moves::advanced::{Route, routes};
use crate::rules::advanced::Advanced;

pub fn plan(game: &Advanced) -> Plan {
    let grid = game.field.grid();
    let routes = routes(grid, game.piece);
    // Of equal places this takes the first, whose route is the shortest.
    let best = routes.iter().min_by_key(|route| Reverse(evaluation::value(grid, route.landing)));
    best.map(Route::plan).unwrap_or_default()
}
