//! The computer player: it heads for the nearest dot or blue ghost, by a step that leaves an escape.
//!
//! It looks ahead by playing copies of the [`Chase`], which does not hold the match's random
//! generator. Blinky and Pinky follow fixed rules. Clyde's turns are sampled at random.

use ficha_sdk::prelude::*;

use super::chase::Chase;
use super::ghost::Ghost;
use super::play::Phase;
use crate::maze::Cell;
use crate::moves;
use crate::notice::{Ending, Name};

/// A step is safe when Pac-Man can live this many steps from it.
const HORIZON: u32 = 20;
/// How many of Clyde's possible walks a step is tried against when he is near enough to matter.
const SAMPLES: u32 = 16;
const CLYDE_MATTERS_WITHIN: u8 = 16;
/// A blue ghost is worth running after with this many blue ticks left for each step to it.
const TICKS_TO_GAIN_A_STEP: u16 = 20;

pub fn decide(phase: Phase, chase: &Chase, rng: &mut Rng) -> Plan {
    match phase {
        Phase::Over(_) => Plan::new(),
        Phase::Ending { ticks_left, .. } => Plan::new().wait(ticks_left.into()),
        Phase::Ready { .. } | Phase::Playing => {
            let Some(way) = best_way(chase, rng) else { return Plan::new().wait(1) };
            moves::going(&chase.hero, chase.level.maze, way, chase.ticks_to_step())
        }
    }
}

/// The safe way that leads nearest to the goal, or else the least dangerous.
fn best_way(chase: &Chase, rng: &mut Rng) -> Option<Direction> {
    let (maze, hero) = (chase.level.maze, &chase.hero);
    let goal = goal(chase)?;
    let mut ways: Vec<_> = maze.ways(hero.cell).collect();
    ways.sort_by_key(|&way| {
        (maze.distance(goal, hero.cell.beside(way)), Some(way) != hero.heading)
    });
    let mut risks = Vec::new();
    for way in ways {
        match risk(chase, way, rng) {
            0 => return Some(way),
            risk => risks.push((risk, way)),
        }
    }
    risks.into_iter().min_by_key(|&(risk, _)| risk).map(|(_, way)| way)
}

/// The nearest blue ghost that he has time to catch, or else the nearest dot.
fn goal(chase: &Chase) -> Option<Cell> {
    let distance = |&cell: &Cell| u16::from(chase.level.maze.distance(chase.hero.cell, cell));
    let prey = chase.ghosts.iter().filter(|ghost| ghost.blue).map(|ghost| ghost.cell);
    prey.filter(|cell| distance(cell) * TICKS_TO_GAIN_A_STEP < chase.blue_left)
        .min_by_key(distance)
        .or_else(|| chase.dots.iter().min_by_key(distance))
}

/// The danger of going `way`: the steps of the horizon not survived, summed over the samples.
fn risk(chase: &Chase, way: Direction, rng: &mut Rng) -> u32 {
    let next = chase.hero.cell.beside(way);
    let clyde_within = |steps| {
        let is_near = |ghost: &Ghost| chase.level.maze.distance(next, ghost.cell) <= steps;
        chase.ghosts.iter().any(|ghost| ghost.name == Name::Clyde && !ghost.blue && is_near(ghost))
    };
    let samples = if clyde_within(CLYDE_MATTERS_WITHIN) { SAMPLES } else { 1 };
    let lost: u32 = (0..samples).map(|_| HORIZON - steps_survived(*chase, way, HORIZON, rng)).sum();
    // The samples may all miss a turn of Clyde's that catches Pac-Man at once.
    let penalty = if clyde_within(1) { HORIZON } else { 0 };
    lost * (SAMPLES / samples) + penalty
}

/// How many of the next `steps` he can live by going `way` and never turning back.
fn steps_survived(mut chase: Chase, way: Direction, steps: u32, rng: &mut Rng) -> u32 {
    if steps == 0 {
        return 0;
    }
    chase.steer(way);
    for _ in 0..chase.ticks_to_step() {
        match chase.tick(rng, &mut |_| {}) {
            Some(Ending::CaughtBy(_)) => return 0,
            Some(Ending::Cleared) => return steps,
            None => {}
        }
    }
    let mut best = 0;
    for next in chase.level.maze.ways(chase.hero.cell).filter(|&next| next != way.opposite()) {
        best = best.max(steps_survived(chase, next, steps - 1, rng));
        if best == steps - 1 {
            break;
        }
    }
    best + 1
}
