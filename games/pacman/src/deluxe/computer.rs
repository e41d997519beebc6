//! The computer player: it tries every route of the next steps, and starts along the most valuable.
//!
//! It plays copies of the [`Chase`], which does not hold the match's random generator. Dangerous ghosts
//! follow fixed rules, so it foresees them. The turns of blue ones it can only guess.

use ficha_sdk::prelude::*;

use super::chase::{Chase, Event, FRUIT_CELL};
use super::play::Phase;
use crate::moves;
use crate::notice::Ending;

/// The steps of a route.
const HORIZON: u8 = 20;

/// What a route gains by each thing. These are not points: a life and a cleared maze matter more.
const DOT: i32 = 10_000;
const FRUIT: i32 = 30 * DOT;
const GHOST: i32 = 10 * DOT;
const CLEARED: i32 = 20 * DOT;
const CAUGHT: i32 = -10_000 * DOT;
/// A big dot eaten while the last one still works.
const WASTED_BIG_DOT: i32 = -3 * DOT;
/// More steps than lie between any two cells.
const FAR: i32 = 64;

pub fn decide(phase: Phase, chase: &Chase, rng: &mut Rng) -> Plan {
    match phase {
        Phase::Over(_) => return Plan::new(),
        Phase::Ending { ticks_left, .. } => return Plan::new().wait(ticks_left.into()),
        Phase::Ready { .. } | Phase::AteGhost { .. } | Phase::Playing => {}
    }
    let (maze, hero) = (chase.level.maze, &chase.hero);
    let ways = maze.ways(hero.cell);
    let best =
        ways.max_by_key(|&way| (value(*chase, way, HORIZON, rng), Some(way) == hero.heading));
    let Some(way) = best else { return Plan::new().wait(1) };
    moves::going(hero, maze, way, phase.pause_left() + chase.ticks_to_step())
}

/// The value of the best route of `steps` that starts by `way` and never turns back.
///
/// Each step counts for less than the one before, so gains are taken soon and a death is put off.
fn value(mut chase: Chase, way: Direction, steps: u8, rng: &mut Rng) -> i32 {
    let (mut gain, is_blue) = (0, chase.blue_left > 0);
    chase.steer(way);
    let from = chase.hero.cell;
    while chase.hero.cell == from {
        match chase.tick(rng, &mut |event| gain += gain_by(event, is_blue)) {
            Some(Ending::CaughtBy(_)) => return CAUGHT,
            Some(Ending::Cleared) => return CLEARED,
            None => {}
        }
    }
    let later = if steps == 1 {
        prospects(&chase)
    } else {
        let onward = chase.level.maze.ways(chase.hero.cell).filter(|&next| next != way.opposite());
        onward.map(|next| value(chase, next, steps - 1, rng)).max().unwrap_or(CAUGHT)
    };
    gain + later - later / 10
}

const fn gain_by(event: Event, is_blue: bool) -> i32 {
    match event {
        Event::AteBigDot if is_blue => WASTED_BIG_DOT,
        Event::AteDot | Event::AteBigDot => DOT,
        Event::AteFruit => FRUIT,
        Event::AteGhost { .. } => GHOST,
        Event::BlinkySpeedsUp => 0,
    }
}

/// Draws him towards what lies beyond the horizon. It is always worth less than eating the thing.
fn prospects(chase: &Chase) -> i32 {
    let nearness = |cell| FAR - i32::from(chase.level.maze.distance(chase.hero.cell, cell));
    let dot = chase.dots.iter().map(nearness).max().unwrap_or(0);
    let fruit = if chase.fruit_left > 0 { nearness(FRUIT_CELL) } else { 0 };
    (DOT * dot + FRUIT * fruit) / FAR
}
