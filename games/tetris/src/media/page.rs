//! What a page needs: how a finger plays, and what a screen reader calls the tiles.

use ficha_sdk::media::Pointing;
use ficha_sdk::prelude::*;

use crate::controls::{NEXT, command_id, control_id};
use crate::rules::Match;
use crate::rules::advanced::Command;
use crate::rules::modern::Control;
use crate::rules::modern::falling::Motion;
use crate::rules::modern::rotation::Turn;
use crate::rules::versus::SEATS;
use crate::view::two_wells::{METER_COLUMN, OWN_WELL_COLUMN};

pub fn pointing(game: &Match, viewer: Option<Seat>) -> Pointing {
    let real_time = || {
        Pointing::new()
            .tap_action(control_id(Control::Steer(Motion::Turn(Turn::Clockwise))))
            .flick_action(control_id(Control::HardDrop))
    };
    match game {
        // The count can only be typed.
        Match::Basic(game) if game.wanted.is_none() => Pointing::new().needless_actions([NEXT]),
        Match::Basic(_) => Pointing::new().prompt("").tap_action(NEXT),
        Match::Advanced(_) => Pointing::new()
            .prompt("")
            .tap_action(command_id(Command::Rotate))
            .flick_action(command_id(Command::Drop)),
        Match::Versus(_) if viewer.is_some_and(|seat| SEATS.contains(&seat)) => {
            real_time().own_columns(OWN_WELL_COLUMN, METER_COLUMN + 1 - OWN_WELL_COLUMN)
        }
        Match::Modern(_) | Match::Versus(_) => real_time(),
    }
}

/// The tiles' ids and names. The real-time modes have none, as they would cost time in every frame.
pub fn tile_names(game: &Match, language: Language) -> Vec<(&'static str, &'static str)> {
    let empty = ("empty", language.pick("empty", "vacío"));
    let locked = ("locked", language.pick("block", "bloque"));
    match game {
        Match::Basic(_) => vec![
            empty,
            locked,
            ("last", language.pick("last piece", "última pieza")),
            ("falling", language.pick("next piece", "siguiente pieza")),
        ],
        Match::Advanced(_) => {
            vec![empty, locked, ("falling", language.pick("your piece", "su pieza"))]
        }
        Match::Modern(_) | Match::Versus(_) => Vec::new(),
    }
}
