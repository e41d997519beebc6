//! The one move of the simulation: to let it place the next piece.

use ficha_sdk::Plan;

use crate::controls::NEXT;
use crate::rules::basic::{Basic, lowest_place};
use crate::rules::piece::Piece;

/// How many pieces it asks the simulation for.
const COUNT: &str = "50";
/// Ticks after each press, so that a demo can be followed.
const PAUSE: u32 = 12;

pub fn plan(game: &Basic) -> Plan {
    let plan = match game.wanted {
        // The first piece is not on show yet, so there is nothing to point at.
        None => Plan::new().line(COUNT),
        Some(_) => {
            let place = lowest_place(game.field.grid(), game.next);
            Plan::new().pointing_at(place.into_iter().flat_map(Piece::positions))
        }
    };
    plan.press(NEXT).wait(PAUSE)
}
