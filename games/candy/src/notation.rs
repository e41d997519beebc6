//! Moves as the player writes them: row 1 is at the bottom, and column 1 at the left.

use ficha_sdk::prelude::*;
use ficha_sdk::typed::Mistake;

use crate::swap::{SIDE, Swap};

/// The numbers that end the game.
pub const STOP: [i64; 4] = [0; 4];

/// Why a typed line is no swap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineError {
    Numbers(Mistake),
    NoSuchRow(i64),
    NoSuchColumn(i64),
    SameCell,
    Apart,
}

impl LineError {
    pub fn explain(&self, language: Language) -> String {
        match self {
            Self::Numbers(mistake) => mistake.explain(language),
            Self::NoSuchRow(row) => text!(
                language,
                "There is no row {row}: rows go from 1 to {SIDE}.",
                "No existe la fila {row}: las filas van de 1 a {SIDE}."
            ),
            Self::NoSuchColumn(column) => text!(
                language,
                "There is no column {column}: columns go from 1 to {SIDE}.",
                "No existe la columna {column}: las columnas van de 1 a {SIDE}."
            ),
            Self::SameCell => {
                text!(
                    language,
                    "That is the same cell twice.",
                    "Indicó dos veces la misma casilla."
                )
            }
            Self::Apart => text!(
                language,
                "The two cells must touch, vertically or horizontally.",
                "Las dos casillas deben tocarse, en vertical o en horizontal."
            ),
        }
    }
}

/// The player's number for a row counted from 0 at the top.
pub fn row_number(row: u16) -> u16 {
    SIDE - row
}

/// The player's number for a column counted from 0.
pub fn column_number(column: u16) -> u16 {
    column + 1
}

pub fn read([from_row, from_column, to_row, to_column]: [i64; 4]) -> Result<Swap, LineError> {
    let (from, to) = (cell(from_row, from_column)?, cell(to_row, to_column)?);
    Swap::between(from, to).ok_or(if from == to { LineError::SameCell } else { LineError::Apart })
}

pub fn write(swap: Swap) -> String {
    let write = |at: Position| format!("{} {}", row_number(at.row), column_number(at.column));
    swap.cells().map(write).join(" ")
}

fn cell(row: i64, column: i64) -> Result<Position, LineError> {
    let on_board = |number| u16::try_from(number).ok().filter(|number| (1..=SIDE).contains(number));
    let row = on_board(row).ok_or(LineError::NoSuchRow(row))?;
    let column = on_board(column).ok_or(LineError::NoSuchColumn(column))?;
    Ok(Position::new(SIDE - row, column - 1))
}
