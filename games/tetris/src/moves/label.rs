//! What a bot calls a resting place.

use crate::rules::piece::Piece;

/// Its clockwise quarter turns, then the top row and the left column of its box. Turns of the same shape
/// count as one, so two pieces of one kind have the same label exactly when they cover the same cells.
pub fn of(piece: Piece) -> String {
    format!("{} {} {}", piece.turns % piece.kind.distinct_turns(), piece.row, piece.column)
}
