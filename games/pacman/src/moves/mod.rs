//! The legal moves: a step along each way that is open from Pac-Man's cell.

#[cfg(test)]
mod tests;

use ficha_sdk::prelude::*;

use crate::hero::Hero;
use crate::maze::Maze;

/// `ticks` is how long a step takes from now. The next choice is due when it ends.
pub fn legal(hero: &Hero, maze: &Maze, ticks: u16) -> Vec<LegalMove> {
    maze.ways(hero.cell).map(|way| going(hero, maze, way, ticks).labelled(way.id())).collect()
}

/// One step along `way`. Going straight on presses nothing, which keeps recordings short.
pub fn going(hero: &Hero, maze: &Maze, way: Direction, ticks: u16) -> Plan {
    let on_course = hero.heading == Some(way) && hero.early_turn.is_none();
    let plan = if on_course { Plan::new() } else { Plan::new().press(way.id()) };
    plan.wait(ticks.into()).pointing_at(maze.exit(hero.cell, way).map(Position::from))
}
