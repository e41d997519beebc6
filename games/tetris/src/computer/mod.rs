//! The computer players. One decision places one piece.

mod advanced;
pub mod modern;
mod piece_set;

use ficha_sdk::{Plan, Position, Rng, Seat};

use crate::controls::{NEXT, control_id};
use crate::rules::Match;
use crate::rules::basic::{Basic, lowest_place};
use crate::rules::modern::{Control, Modern};
use crate::rules::piece::Piece;
use crate::view::two_wells::OWN_WELL_COLUMN;
use modern::player::Player;
pub use modern::player::STRENGTHS;

/// How many pieces it asks the simulation for.
const BASIC_COUNT: &str = "50";
/// Ticks after each press, so that a demo can be followed.
const BASIC_PAUSE: u32 = 12;

pub fn suggest(game: &Match, seat: Seat, strength: u8, rng: &mut Rng) -> Plan {
    match game {
        Match::Basic(game) => basic(game),
        Match::Advanced(game) => advanced::plan(game),
        Match::Modern(game) => real_time(game, &Player::alone(game), 0, rng),
        Match::Versus(game) => {
            let strength = &STRENGTHS[usize::from(strength).min(STRENGTHS.len() - 1)];
            real_time(game.well(seat), &strength.player, OWN_WELL_COLUMN, rng)
        }
    }
}

fn basic(game: &Basic) -> Plan {
    let plan = match game.wanted {
        // The first piece is not on show yet, so there is nothing to point at.
        None => Plan::new().line(BASIC_COUNT),
        Some(_) => {
            let place = lowest_place(game.field.grid(), game.next);
            Plan::new().pointing_at(place.into_iter().flat_map(Piece::positions))
        }
    };
    plan.press(NEXT).wait(BASIC_PAUSE)
}

/// `first_column` is where the well starts in the main board.
fn real_time(game: &Modern, player: &Player, first_column: u16, rng: &mut Rng) -> Plan {
    let decision = modern::decide(game, player, rng);
    let on_board = |cell: Position| Position::new(cell.row, cell.column + first_column);
    let plan = Plan::new().pointing_at(decision.landing.positions().map(on_board));
    let wait = |plan: Plan, ticks| if ticks == 0 { plan } else { plan.wait(ticks) };
    let mut until_drop = game.ticks_until_drop();
    decision.presses.into_iter().fold(plan, |plan, press| {
        let plan = if press.control == Control::HardDrop { wait(plan, until_drop) } else { plan };
        until_drop = until_drop.saturating_sub(press.wait);
        wait(plan.press(control_id(press.control)), press.wait)
    })
}
