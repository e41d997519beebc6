//! Moves as the player writes them: row 1 is at the bottom, and column 1 at the left.

use ficha_sdk::Position;

use crate::rules::{SIDE, Swap};

/// The numbers that end the game.
pub const STOP: [i64; 4] = [0; 4];

/// Why four numbers are no swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SwapError {
    NoSuchRow(i64),
    NoSuchColumn(i64),
    SameCell,
    Apart,
}

/// The player's number for a row counted from 0 at the top.
pub fn row_number(row: u16) -> u16 {
    SIDE - row
}

/// The player's number for a column counted from 0.
pub fn column_number(column: u16) -> u16 {
    column + 1
}

pub fn read([from_row, from_column, to_row, to_column]: [i64; 4]) -> Result<Swap, SwapError> {
    let (from, to) = (cell(from_row, from_column)?, cell(to_row, to_column)?);
    Swap::between(from, to).ok_or(if from == to { SwapError::SameCell } else { SwapError::Apart })
}

pub fn write(swap: Swap) -> String {
    let write = |at: Position| format!("{} {}", row_number(at.row), column_number(at.column));
    swap.cells().map(write).join(" ")
}

fn cell(row: i64, column: i64) -> Result<Position, SwapError> {
    let on_board = |number| u16::try_from(number).ok().filter(|number| (1..=SIDE).contains(number));
    let row = on_board(row).ok_or(SwapError::NoSuchRow(row))?;
    let column = on_board(column).ok_or(SwapError::NoSuchColumn(column))?;
    Ok(Position::new(SIDE - row, column - 1))
}
