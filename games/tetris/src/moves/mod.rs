//! The legal moves, and the routes to them, which the computer players take too. One move places one piece.
//!
//! They follow from the well, the piece in play, the held one and the first of those on show.

pub mod advanced;
pub mod basic;
pub mod choice;
mod label;
mod piece_set;
pub mod placement;
mod real_time;
pub mod routes;

use ficha_sdk::{LegalMove, Seat};

use crate::controls::NEXT;
use crate::rules::Match;
use crate::view::two_wells::OWN_WELL_COLUMN;

pub fn legal(game: &Match, seat: Seat) -> Vec<LegalMove> {
    match game {
        Match::Basic(game) => vec![basic::plan(game).labelled(NEXT)],
        Match::Advanced(game) => advanced::legal(game),
        Match::Modern(game) => real_time::legal(game, 0),
        Match::Versus(game) => real_time::legal(game.well(seat), OWN_WELL_COLUMN),
    }
}
