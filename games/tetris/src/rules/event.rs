//! What happens in a well, for whatever shows it. No rule reads these.

use super::field::Block;
use super::grid::WIDTH;
use super::modern::Callout;
use super::piece::Piece;

#[derive(Clone, Debug)]
pub enum Event {
    Shifted,
    Lowered,
    Turned,
    /// Gravity moved the piece.
    Fell,
    Held,
    /// It went straight down by so many rows, and is about to be placed.
    Dropped {
        piece: Piece,
        rows: i8,
    },
    /// It is about to be placed where it was resting.
    Settled(Piece),
    Cleared(Vec<FullRow>),
    CalledOut(Callout),
    LevelReached(i64),
    GarbageCame,
    GarbageRose(u8),
    ToppedOut,
}

/// A row as it was just before it cleared.
#[derive(Clone, Copy, Debug)]
pub struct FullRow {
    pub row: i8,
    pub blocks: [Option<Block>; WIDTH as usize],
}
