//! The computer players. One decision places one piece.

mod advanced;
pub mod modern;

use ficha_sdk::{Plan, Rng, Seat};

use crate::moves;
use crate::rules::Match;
use crate::view::two_wells::OWN_WELL_COLUMN;
use modern::player::Player;
pub use modern::player::STRENGTHS;

pub fn suggest(game: &Match, seat: Seat, strength: u8, rng: &mut Rng) -> Plan {
    match game {
        Match::Basic(game) => moves::basic::plan(game),
        Match::Advanced(game) => advanced::plan(game),
        Match::Modern(game) => modern::decide(game, &Player::alone(game), rng).plan(game, 0),
        Match::Versus(game) => {
            let strength = &STRENGTHS[usize::from(strength).min(STRENGTHS.len() - 1)];
            let well = game.well(seat);
            modern::decide(well, &strength.player, rng).plan(well, OWN_WELL_COLUMN)
        }
    }
}
