//! The player of the game by commands, which shows no next piece. It plays to survive.

mod evaluation;
mod search;

use ficha_sdk::Plan;

use crate::controls::command_id;
use crate::rules::advanced::{Advanced, Command};

/// Ticks after each press, so that a demo can be followed.
const PAUSE: u32 = 3;

pub fn plan(game: &Advanced) -> Plan {
    let route = search::best_route(game.field.grid(), game.piece);
    let plan = Plan::new().pointing_at(route.landing.positions());
    let commands = route.moves.into_iter().chain([Command::Drop]);
    commands.fold(plan, |plan, command| plan.press(command_id(command)).wait(PAUSE))
}
