//! Tests of `deluxe`, and their shared helpers.

mod big_dots;
mod computer;
mod ghosts;
mod levels;
mod random_play;
mod steering;
mod view;

use Direction::{Down, Left, Right, Up};
use ficha_sdk::prelude::*;

use super::chase::Chase;
use super::ghost::{Ghost, State};
use super::level::LEVELS;
use super::level::Level;
use super::play::{ENDING_TICKS, Phase, READY_TICKS};
use super::{Deluxe, ID};
use crate::hero::Hero;
use crate::maze::Cell;
use crate::notice::Name::{self, Blinky, Clyde, Inky, Pinky};
use crate::timing::SECOND;

type Table = ficha_sdk::testing::Table<Deluxe>;

const NAMES: [Name; 4] = [Blinky, Pinky, Inky, Clyde];

fn seconds(seconds: u32) -> u32 {
    seconds * u32::from(SECOND)
}

/// A level in play, with Pac-Man at a row and column and every ghost waiting in the house.
fn start_on(level: u8, (row, column): (u16, u16)) -> Table {
    let mut table = Table::start(ID, 1);
    table.game.phase = Phase::Playing;
    table.game.chase = Chase::new(Level::new(level));
    table.game.chase.hero = Hero::new(Cell::at(row, column));
    table.game.chase.ghosts = NAMES.map(|name| Ghost::waiting(name, u16::MAX));
    table
}

fn start_at(place: (u16, u16)) -> Table {
    start_on(1, place)
}

/// He has just eaten the big dot at the top left, and goes on to the corner above it.
fn after_a_big_dot(level: u8) -> Table {
    let dot = Level::new(level).maze.big_dots.iter().next().unwrap();
    let mut table = start_on(level, (dot.row() + 1, dot.column()));
    table.press("up");
    table.tick(1);
    table
}

/// Puts a roaming ghost in a corridor.
fn place(table: &mut Table, name: Name, (row, column): (u16, u16), heading: Direction) {
    *ghost(table, name) = Ghost::roaming(name, Cell::at(row, column), heading);
}

/// Has a blue ghost run into Pac-Man, who eats it.
fn feed(table: &mut Table, name: Name) {
    let at = hero_at(table);
    place(table, name, at, Left);
    ghost(table, name).blue = true;
    table.tick(1);
}

fn ghost(table: &mut Table, name: Name) -> &mut Ghost {
    table.game.chase.ghosts.iter_mut().find(|ghost| ghost.name == name).unwrap()
}

fn hero_at(table: &Table) -> (u16, u16) {
    let cell = table.game.chase.hero.cell;
    (cell.row(), cell.column())
}

/// How many cells hold a tile whose id starts so.
fn count(table: &Table, id: &str) -> usize {
    table.tiles().concat().iter().filter(|tile| tile.starts_with(id)).count()
}

fn shows(table: &Table, text: &str) -> bool {
    table.picture().iter().any(|row| row.contains(text))
}

/// Ticks until `done`, and returns how many ticks that took.
fn tick_until(table: &mut Table, mut done: impl FnMut(&mut Table) -> bool) -> u32 {
    for ticks in 0..seconds(120) {
        if done(table) {
            return ticks;
        }
        table.tick(1);
    }
    panic!("it never happened:\n{}", table.picture().join("\n"));
}

/// Ticks until a ghost has taken a step, and returns how many ticks that took.
fn step(table: &mut Table, name: Name) -> u32 {
    let from = ghost(table, name).cell;
    tick_until(table, |table| ghost(table, name).cell != from)
}

/// Has him eat the dot to the left of his start, which makes `eaten` of this level.
fn eat_dot_number(table: &mut Table, eaten: u16) {
    let chase = &mut table.game.chase;
    let dot = chase.level.maze.start.beside(Left);
    let others = chase.level.maze.dots.iter().filter(|&other| other != dot);
    chase.dots = others.skip(usize::from(eaten) - 1).chain([dot]).collect();
    (chase.dots_eaten, chase.hero) = (eaten - 1, Hero::new(chase.level.maze.start));
    table.press("left");
    tick_until(table, |table| table.game.chase.dots_eaten == eaten);
}

/// Has him eat a dot, which leaves `left`.
fn eat_down_to(table: &mut Table, left: u16) {
    let all = table.game.chase.level.maze.dots.count() as u16;
    eat_dot_number(table, all - left);
}
