//! The player of the real-time modes. It finds the routes that the piece in play can really take, and
//! searches the pieces on show for the best of them.

mod beam;
mod evaluation;
mod placements;
pub mod player;
mod stack;
mod weights;

use ficha_sdk::Rng;
use ficha_sdk::rand::RngExt;

use crate::moves::choice::{Choice, Decision};
use crate::moves::routes::Course;
use crate::rules::modern::Modern;
use crate::rules::modern::falling::ENTRY_TICKS;
use beam::Candidate;
use player::{Pace, Player};

/// The most ticks by which a steady player's plan may start late, and still do what it meant to.
pub const LATE_TICKS: u32 = 6;

pub fn decide(game: &Modern, player: &Player, rng: &mut Rng) -> Decision {
    let course = Course::of(game);
    let choices = choices(game, player, course);
    let candidate = |Choice { holds, route, .. }: &Choice| {
        let keys = route.strokes.len() as i32 + i32::from(*holds);
        let bias = player.weights.key * keys + rng.random_range(0..=player.error);
        Candidate { holds: *holds, placement: route.placement, bias }
    };
    let candidates: Vec<_> = choices.iter().map(candidate).collect();
    let choice = &choices[beam::best(game, &candidates, player)];
    at_pace(choice, player.pace, course)
}

/// Never empty, as the piece can always be dropped where it is.
fn choices(game: &Modern, player: &Player, course: Course<'_>) -> Vec<Choice> {
    let pause = match player.pace {
        Pace::Steady(pause) => pause,
        Pace::AtMost(_) => 0,
    };
    let mut choices = Choice::without_hold(game, pause, player.tucks);
    if let Pace::Steady(_) = player.pace {
        let late: Vec<_> = (1..=LATE_TICKS).map(|ticks| course.wait(game.falling, ticks)).collect();
        let is_safe = |choice: &Choice| {
            late.iter()
                .all(|start| start.is_some_and(|start| course.arrives(start, &choice.route, pause)))
        };
        let (safe, risky): (Vec<_>, _) = choices.into_iter().partition(is_safe);
        choices = if safe.is_empty() { risky } else { safe };
    }
    if player.holds {
        // This piece enters when the key is pressed, so it does not matter how late that is.
        choices.extend(Choice::with_hold(game, pause, player.tucks));
    }
    choices
}

fn at_pace(choice: &Choice, pace: Pace, course: Course<'_>) -> Decision {
    let Choice { start, route, .. } = choice;
    let (after_hold, pause, after_drop) = match pace {
        Pace::Steady(pause) => (pause, pause, pause),
        Pace::AtMost(most) => {
            let pause = (1..=most).rev().find(|&pause| course.arrives(*start, route, pause));
            // The last wait ends while the next piece is still at the top.
            (0, pause.unwrap_or(0), most.min(ENTRY_TICKS.into()))
        }
    };
    let steering = route.strokes.iter().flat_map(|stroke| stroke.presses(pause));
    choice.decision(after_hold, steering, after_drop)
}
