//! What a level asks for, and how far the player has got.

use super::{Cells, Grid, Piece, Special};
use crate::flavour::Flavour;

/// All that the player can see of a level under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub grid: Grid,
    pub score: u32,
    /// The candies cleared, for each of [`Flavour::ALL`].
    pub collected: [u32; Flavour::ALL.len()],
    /// The special candies made, for each of [`Special::ALL`].
    pub made: [u32; Special::ALL.len()],
    pub combos: u32,
}

impl State {
    pub fn new(grid: Grid) -> Self {
        Self { grid, score: 0, collected: [0; _], made: [0; _], combos: 0 }
    }
}

/// One thing that a level asks for. Those with no number ask to rid the board of something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Score(u32),
    Collect(Flavour, u32),
    Make(Special, u32),
    Combos(u32),
    Jelly,
    Icing,
    Cages,
    Chocolate,
    Acorns,
}

impl Goal {
    /// How much is still missing: points, candies, pieces, or layers of jelly or icing.
    pub fn missing(self, state: &State) -> u32 {
        let sum = |amount: fn(Piece) -> u32| state.grid.pieces().map(amount).sum();
        match self {
            Self::Score(points) => points.saturating_sub(state.score),
            Self::Collect(flavour, count) => {
                count.saturating_sub(state.collected[flavour as usize])
            }
            Self::Make(special, count) => count.saturating_sub(state.made[special as usize]),
            Self::Combos(count) => count.saturating_sub(state.combos),
            Self::Jelly => state.grid.jelly_in(Cells::ALL),
            Self::Icing => {
                sum(|piece| if let Piece::Icing(layers) = piece { layers.into() } else { 0 })
            }
            Self::Cages => sum(|piece| matches!(piece, Piece::Caged(_)).into()),
            Self::Chocolate => sum(|piece| (piece == Piece::Chocolate).into()),
            Self::Acorns => sum(|piece| (piece == Piece::Acorn).into()),
        }
    }
}
