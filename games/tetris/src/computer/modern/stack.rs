//! The well as the search keeps it: a word for each column, so that heights, holes and drops take no loop.

use crate::rules::grid::{ALL_ROWS, Grid, HEIGHT, HIDDEN, WIDTH, row_index};
use crate::rules::piece::Piece;

pub const COLUMNS: usize = WIDTH as usize;
/// The bits under the last row, which are always set.
const FLOOR: u32 = !0 << ALL_ROWS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stack {
    /// From the left. Bit 0 is the highest hidden row.
    pub columns: [u32; COLUMNS],
}

impl Stack {
    pub fn new(grid: &Grid) -> Self {
        let mut columns = [FLOOR; COLUMNS];
        for (row, cells) in (0..ALL_ROWS).rev().zip(grid.stack().iter().rev()) {
            for (index, column) in columns.iter_mut().enumerate() {
                *column |= u32::from(cells >> index & 1) << row;
            }
        }
        Self { columns }
    }

    pub fn is_empty(&self) -> bool {
        self.columns == [FLOOR; COLUMNS]
    }

    /// Whether some empty cell has a block above it.
    pub fn has_overhang(&self) -> bool {
        self.columns.iter().any(|&column| holes(column) != 0)
    }

    /// Whether a cell holds a block, or is beyond the walls, the floor or the hidden rows.
    pub fn is_taken(&self, row: i8, column: i8) -> bool {
        let inside = (-HIDDEN..HEIGHT).contains(&row) && (0..WIDTH).contains(&column);
        !inside || self.columns[column as usize] >> row_index(row) & 1 == 1
    }

    /// Adds a piece that fits, and clears the rows that it completes. Returns how many those are.
    pub fn place(&mut self, piece: Piece) -> u8 {
        for (row, column) in piece.shape().cells {
            self.columns[(piece.column + column) as usize] |= 1 << row_index(piece.row + row);
        }
        let mut full = self.columns.iter().fold(!FLOOR, |full, column| full & column);
        let rows = full.count_ones() as u8;
        while full != 0 {
            let above = (1 << full.trailing_zeros()) - 1;
            for column in &mut self.columns {
                *column = (*column & above) << 1 | *column & !above << 1;
            }
            full &= full - 1;
        }
        rows
    }
}

/// The empty cells of a column that have a block above them.
pub fn holes(column: u32) -> u32 {
    !column & !0 << column.trailing_zeros()
}
