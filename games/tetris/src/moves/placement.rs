//! Where a piece comes to rest in real time.

use super::piece_set::PieceSet;
use crate::rules::clear::Spin;
use crate::rules::piece::Piece;

/// A piece at rest, and the T-spin that locking it would be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub piece: Piece,
    pub spin: Option<Spin>,
}

/// Placements of one kind. Turns of the same shape count as one.
#[derive(Debug, Default)]
pub struct PlacementSet([PieceSet; 3]);

impl PlacementSet {
    /// Returns whether the placement is new.
    pub fn insert(&mut self, Placement { piece, spin }: Placement) -> bool {
        let turns = piece.turns % piece.kind.distinct_turns();
        self.0[spin.map_or(0, |spin| 1 + spin as usize)].insert(Piece { turns, ..piece })
    }
}
