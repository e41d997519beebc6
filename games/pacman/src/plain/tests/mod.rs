//! Tests of `classic` and `arcade`, and their shared helpers.

mod arcade;
mod big_dots;
mod classic;
mod computer;
mod ghosts;
mod quiet_time;
mod random_play;
mod view;

use ficha_sdk::prelude::*;

use super::Plain;
use super::ghost::Ghost;
use super::level::{Level, Variant};
use super::play::Phase;
use crate::hero::Hero;
use crate::maze::{Cell, Ground, HOUSE_CELLS};
use crate::notice::Name;
use crate::timing::SECOND;

type Table = ficha_sdk::testing::Table<Plain>;

/// The ticks between Pac-Man's steps on the first level.
const STEP: u32 = 8;
const NAMES: [Name; 3] = [Name::Blinky, Name::Pinky, Name::Clyde];

fn seconds(seconds: u32) -> u32 {
    seconds * u32::from(SECOND)
}

/// One level for each maze.
fn levels() -> [Level; 4] {
    let arcade = |number| Variant::Arcade.level(number);
    [Variant::Classic.level(1), arcade(1), arcade(2), arcade(3)]
}

/// A match in play, with Pac-Man at a row and column and every ghost waiting in the house.
fn start_at(mode: &str, (row, column): (u16, u16)) -> Table {
    let mut table = Table::start(mode, 1);
    table.game.phase = Phase::Playing;
    table.game.chase.hero = Hero::new(Cell::at(row, column));
    table.game.chase.ghosts =
        std::array::from_fn(|index| Ghost::new(NAMES[index], HOUSE_CELLS[index], u16::MAX));
    table
}

/// Puts a moving ghost in a corridor.
fn place(table: &mut Table, name: Name, (row, column): (u16, u16), heading: Direction) {
    let ghost = ghost(table, name);
    *ghost = Ghost::new(name, Cell::at(row, column), 0);
    ghost.heading = heading;
}

fn ghost(table: &mut Table, name: Name) -> &mut Ghost {
    table.game.chase.ghosts.iter_mut().find(|ghost| ghost.name == name).unwrap()
}

fn hero_at(table: &Table) -> (u16, u16) {
    let cell = table.game.chase.hero.cell;
    (cell.row(), cell.column())
}

/// The ids of the ghosts on the board, in alphabetical order.
fn ghost_ids(table: &Table) -> Vec<String> {
    let mut ids = table.tiles().concat();
    ids.retain(|id| ["blinky", "pinky", "clyde"].iter().any(|name| id.starts_with(name)));
    ids.sort();
    ids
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

/// Leaves one dot, beside Pac-Man's start, and has him eat it.
fn eat_the_last_dot(table: &mut Table) {
    let chase = &mut table.game.chase;
    chase.dots = [chase.hero.cell.beside(Direction::Left)].into_iter().collect();
    table.press("left");
    table.tick(1);
}
