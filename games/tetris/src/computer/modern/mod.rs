//! The player of the real-time modes. It finds the routes that the piece in play can really take, and
//! searches the pieces on show for the best of them.

mod beam;
mod evaluation;
mod placements;
pub mod player;
mod routes;
mod stack;
mod weights;

use ficha_sdk::Rng;
use ficha_sdk::rand::RngExt;

use crate::rules::modern::falling::{ENTRY_TICKS, Falling, Gravity};
use crate::rules::modern::{Control, Modern};
use crate::rules::piece::Piece;
use beam::Candidate;
use player::{Pace, Player};
use routes::{Course, Press, Route};

/// The most ticks by which a steady player's plan may start late, and still do what it meant to.
pub const LATE_TICKS: u32 = 6;

/// How to place one piece.
#[derive(Debug)]
pub struct Decision {
    pub presses: Vec<Press>,
    pub landing: Piece,
}

/// A route, and the piece that takes it.
struct Choice {
    holds: bool,
    start: Falling,
    route: Route,
}

pub fn decide(game: &Modern, player: &Player, rng: &mut Rng) -> Decision {
    let course = Course { grid: game.field.grid(), gravity: Gravity::at(game.level) };
    let choices = choices(game, player, course);
    let candidate = |Choice { holds, route, .. }: &Choice| {
        let keys = route.strokes.len() as i32 + i32::from(*holds);
        let bias = player.weights.key * keys + rng.random_range(0..=player.error);
        Candidate { holds: *holds, placement: route.placement, bias }
    };
    let candidates: Vec<_> = choices.iter().map(candidate).collect();
    let choice = &choices[beam::best(game, &candidates, player)];
    Decision {
        presses: presses(choice, player.pace, course),
        landing: choice.route.placement.piece,
    }
}

/// Never empty, as the piece can always be dropped where it is.
fn choices(game: &Modern, player: &Player, course: Course<'_>) -> Vec<Choice> {
    let pause = match player.pace {
        Pace::Steady(pause) => pause,
        Pace::AtMost(_) => 0,
    };
    let from = |holds, start| {
        let routes = course.routes(start, pause, player.tucks);
        routes.into_iter().map(move |route| Choice { holds, start, route })
    };
    let mut choices: Vec<_> = from(false, game.falling).collect();
    if let Pace::Steady(_) = player.pace {
        let late: Vec<_> = (1..=LATE_TICKS).map(|ticks| course.wait(game.falling, ticks)).collect();
        let is_safe = |choice: &Choice| {
            late.iter()
                .all(|start| start.is_some_and(|start| course.arrives(start, &choice.route, pause)))
        };
        let (safe, risky): (Vec<_>, _) = choices.into_iter().partition(is_safe);
        choices = if safe.is_empty() { risky } else { safe };
    }
    if player.holds && game.may_hold {
        // This piece enters when the key is pressed, so it does not matter how late that is.
        let other = Falling::enter(course.grid, game.held.unwrap_or(game.queue.previews[0]));
        let start = other.and_then(|other| course.wait(other, pause));
        choices.extend(start.into_iter().flat_map(|start| from(true, start)));
    }
    choices
}

fn presses(Choice { holds, start, route }: &Choice, pace: Pace, course: Course<'_>) -> Vec<Press> {
    let (after_hold, pause, after_drop) = match pace {
        Pace::Steady(pause) => (pause, pause, pause),
        Pace::AtMost(most) => {
            let pause = (1..=most).rev().find(|&pause| course.arrives(*start, route, pause));
            // The last wait ends while the next piece is still at the top.
            (0, pause.unwrap_or(0), most.min(ENTRY_TICKS.into()))
        }
    };
    let hold = holds.then_some(Press { control: Control::Hold, wait: after_hold });
    let steering = route.strokes.iter().flat_map(|stroke| stroke.presses(pause));
    hold.into_iter()
        .chain(steering)
        .chain([Press { control: Control::HardDrop, wait: after_drop }])
        .collect()
}
