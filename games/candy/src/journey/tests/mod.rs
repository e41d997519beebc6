//! Tests of the journey, and their shared helpers.

mod blockers;
mod levels;
mod lines;
mod moves;
mod page;
mod play;
mod progress;
mod properties;
mod scene;
mod specials;

use ficha_sdk::prelude::*;

use super::Journey;
use super::levels::LEVELS;
use super::rules::{Axis, Cause, Cells, Goal, Grid, Level, Piece, Round, State, Wave};
use crate::flavour::Flavour::{self, Anise, Cherry};
use crate::notation;
use crate::swap::Swap;

type Table = ficha_sdk::testing::Table<Journey>;
type Cell = (u16, u16);

/// The flavour that the boards of [`board`] otherwise lack.
const CANDY: Piece = Piece::Plain(Anise);
const ROW_STRIPED: Piece = Piece::Striped(Anise, Axis::Row);
const COLUMN_STRIPED: Piece = Piece::Striped(Anise, Axis::Column);
const WRAPPED: Piece = Piece::Wrapped(Anise);

fn start(level: usize, seed: u64) -> Table {
    Table::from_setup(&Table::setup("journey", seed, &[("level", &level.to_string())]))
}

fn at((row, column): Cell) -> Position {
    Position::new(row, column)
}

fn swap(from: Cell, to: Cell) -> Swap {
    Swap::between(at(from), at(to)).unwrap()
}

fn cells(list: &[Cell]) -> Cells {
    list.iter().copied().map(at).collect()
}

/// A board with no legal swap, whose first row is cherry, lemon and so on, but for `pieces`.
fn board(pieces: &[(Piece, &[Cell])]) -> Grid {
    board_on(".........", pieces)
}

/// The same, with the jelly of this `row` of a layout in every row.
fn board_on(row: &'static str, pieces: &[(Piece, &[Cell])]) -> Grid {
    let mut grid = Grid::deal(&[row; 9], &Flavour::ALL, &mut Rng::seed_from_u64(0));
    for cell in Cells::ALL.iter() {
        grid[cell] = Piece::Plain(Flavour::ALL[usize::from(2 * cell.row + cell.column) % 5]);
    }
    for &(piece, places) in pieces {
        places.iter().for_each(|&place| grid[at(place)] = piece);
    }
    grid
}

/// The first wave of a legal swap.
fn wave(grid: Grid, from: Cell, to: Cell) -> Wave {
    assert!(grid.allows(swap(from, to)));
    Wave::next(&State::new(grid), Cause::Swap(swap(from, to)), 1).unwrap()
}

/// A board on which [`LINE_SWAP`] makes a line of three in the top row, from the left.
fn with_a_line(pieces: &[(Piece, &[Cell])]) -> Grid {
    board(&[&[(CANDY, &[(0, 0), (0, 1), (0, 3)][..])], pieces].concat())
}

const LINE_SWAP: &str = "9 4 9 3";

fn line_wave(pieces: &[(Piece, &[Cell])]) -> Wave {
    wave(with_a_line(pieces), (0, 3), (0, 2))
}

/// A match on `grid`, with one goal and this many moves.
fn table_on(grid: Grid, goal: Goal, moves: u8) -> Table {
    let level =
        Level { goals: vec![goal].leak(), moves, colours: 6, stars: [2000, 50_000], ..LEVELS[0] };
    let mut table = start(1, 1);
    table.game.round = Round::new(Box::leak(level.into()), Rng::seed_from_u64(1));
    table.game.round.state = State::new(grid);
    table.messages();
    table
}

fn grid(table: &Table) -> Grid {
    table.game.round.state.grid
}

/// Has the computer play to the end.
fn finish(table: &mut Table) -> Outcome {
    for seed in 0.. {
        if !table.auto(0, seed) {
            break;
        }
    }
    table.outcome().unwrap()
}
