//! Tests of the four specified modes, and their shared helpers.

mod animation;
mod computer;
mod controls;
mod moves;
mod page;
mod properties;
mod rules;
mod scene;

use ficha_sdk::prelude::*;

use super::Classic;
use crate::classic::rules::{Column, Grid};
use crate::flavour::Flavour;
use crate::notation;
use crate::swap::Swap;

type Table = ficha_sdk::testing::Table<Classic>;

const MODES: [&str; 4] = ["easy", "medium", "hard", "fixed"];

fn fixed() -> Table {
    Table::start("fixed", 1)
}

/// A column from flavour numbers, the top one first.
fn column(digits: &str) -> Column {
    let flavours = digits.bytes().map(|digit| Flavour::ALL[usize::from(digit - b'1')]);
    Column(flavours.collect::<Vec<_>>().try_into().unwrap())
}

/// A board with no legal swap: equal candies lie only along diagonals.
fn stuck_grid() -> Grid {
    let flavour = |row: usize, column: usize| Flavour::ALL[(row + column) % 5];
    Grid(std::array::from_fn(|column| Column(std::array::from_fn(|row| flavour(row, column)))))
}

/// A `hard` game on that board, with its first columns replaced.
fn with_columns(columns: &[&str], seed: u64) -> Table {
    let mut table = Table::start("hard", seed);
    let grid = &mut table.game.round.grid;
    *grid = stuck_grid();
    for (place, digits) in grid.0.iter_mut().zip(columns) {
        *place = column(digits);
    }
    assert_eq!(grid.blocks(), []);
    table
}

fn grid(table: &Table) -> Grid {
    table.game.round.grid
}

fn legal_swaps(table: &Table) -> Vec<Swap> {
    grid(table).legal_swaps().collect()
}

fn first_legal_line(table: &Table) -> String {
    notation::write(legal_swaps(table)[0])
}

fn stats(table: &Table) -> [i64; 3] {
    ["score", "last", "moves"].map(|id| table.stat(id))
}

/// One column of the view as flavour numbers, the top one first.
fn shown_column(table: &Table, column: usize) -> String {
    table.tiles().iter().map(|row| &row[column][1..]).collect()
}

fn cursor(table: &Table) -> (u16, u16) {
    match table.view().board.focus {
        Focus::Cursor(cell) => (cell.row, cell.column),
        other => panic!("no cursor: {other:?}"),
    }
}
