//! The computer player. One decision places one piece.

mod evaluation;
mod search;

use ficha_sdk::Plan;

use crate::controls::{NEXT, command_id, control_id};
use crate::rules::Match;
use crate::rules::advanced::{Advanced, Command, Effect};
use crate::rules::basic::{Basic, lowest_place};
use crate::rules::grid::Grid;
use crate::rules::modern::falling::{ENTRY_TICKS, Falling, Gravity, Motion};
use crate::rules::modern::{Control, Modern};
use crate::rules::piece::Piece;
use search::{Route, best_route};

/// How many pieces it asks the simulation for.
const BASIC_COUNT: &str = "50";
/// Ticks after each press, so that a demo can be followed.
const BASIC_PAUSE: u32 = 12;
const ADVANCED_PAUSE: u32 = 3;
/// The same in real time, longest first. Gravity may leave time for none of them.
const MODERN_PAUSES: [u32; 3] = [6, 3, 1];

pub fn suggest(game: &Match) -> Plan {
    match game {
        Match::Basic(game) => basic(game),
        Match::Advanced(game) => advanced(game),
        Match::Modern(game) => modern(game),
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

fn advanced(game: &Advanced) -> Plan {
    let grid = game.field.grid();
    let moves = [Command::Rotate, Command::Left, Command::Right, Command::Down];
    let step = |piece, command: Command| match command.effect(grid, piece) {
        Ok(Effect::Moves(piece)) => Some(piece),
        _ => None,
    };
    let route = best_route(grid, game.piece, &moves, Command::Down, step);
    let plan = Plan::new().pointing_at(route.landing.positions());
    let commands = route.moves.into_iter().chain([Command::Drop]);
    commands.fold(plan, |plan, command| plan.press(command_id(command)).wait(ADVANCED_PAUSE))
}

fn modern(game: &Modern) -> Plan {
    let grid = game.field.grid();
    let (mut plan, mut falling) = (Plan::new(), game.falling);
    let mut route = modern_route(grid, &falling);

    let other_kind = game.held.unwrap_or(game.queue.previews[0]);
    if let Some(other) = Falling::enter(grid, other_kind).filter(|_| game.may_hold) {
        let other_route = modern_route(grid, &other);
        if other_route.value > route.value {
            (plan, falling, route) = (plan.press(control_id(Control::Hold)), other, other_route);
        }
    }

    let gravity = Gravity::at(game.level);
    let pause = MODERN_PAUSES
        .into_iter()
        .find(|&pause| reaches_landing(grid, falling, gravity, &route, pause));
    for &motion in &route.moves {
        plan = plan.press(control_id(Control::Steer(motion)));
        if let Some(pause) = pause {
            plan = plan.wait(pause_after(motion, pause));
        }
    }
    // The last wait ends while the next piece is still at the top.
    plan.press(control_id(Control::HardDrop))
        .wait(ENTRY_TICKS.into())
        .pointing_at(route.landing.positions())
}

fn modern_route(grid: &Grid, falling: &Falling) -> Route<Motion> {
    let moves =
        [Motion::Clockwise, Motion::Anticlockwise, Motion::Left, Motion::Right, Motion::Down];
    let step = |piece, motion: Motion| motion.apply(grid, piece).map(|(piece, _)| piece);
    best_route(grid, falling.piece, &moves, Motion::Down, step)
}

/// Whether the route still ends where it should when gravity acts during the pauses.
fn reaches_landing(
    grid: &Grid,
    mut falling: Falling,
    gravity: Gravity,
    route: &Route<Motion>,
    pause: u32,
) -> bool {
    for &motion in &route.moves {
        falling.steer(grid, motion);
        for _ in 0..pause_after(motion, pause) {
            falling.tick(grid, gravity);
            if falling.must_lock() {
                return false;
            }
        }
    }
    grid.dropped(falling.piece) == route.landing
}

/// A soft drop moves one row a tick, about as fast as a held key.
fn pause_after(motion: Motion, pause: u32) -> u32 {
    if motion == Motion::Down { 1 } else { pause }
}
