//! What happens in a well, for whatever shows it. No rule reads these.

use super::garbage::Attack;
use super::grid::WIDTH;
use super::piece::{Block, Piece};
use super::scoring::Feat;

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

/// A clear or a T-spin, which stays on show for a moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Callout {
    pub feat: Feat,
    pub attack: Attack,
    /// The tick at which it goes.
    pub(super) until: u64,
}

/// A row as it was just before it cleared.
#[derive(Clone, Copy, Debug)]
pub struct FullRow {
    pub row: i8,
    pub blocks: [Option<Block>; WIDTH as usize],
}
