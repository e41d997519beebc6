//! The positions that a search has visited.

use crate::rules::grid::{ALL_ROWS, row_index};
use crate::rules::piece::Piece;

/// A set of pieces of one kind: for each turn and row, a bit for each column.
#[derive(Debug, Default)]
pub struct PieceSet([[u16; ALL_ROWS]; 4]);

impl PieceSet {
    /// Returns whether the piece is new.
    pub fn insert(&mut self, piece: Piece) -> bool {
        let columns = &mut self.0[usize::from(piece.turns)][row_index(piece.row)];
        let before = *columns;
        *columns |= 1 << piece.column;
        *columns != before
    }
}
