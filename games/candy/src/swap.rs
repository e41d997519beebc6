//! The one kind of move, on the board that every mode has.

use std::ops::Range;

use ficha_sdk::prelude::*;

/// Rows, and also columns.
pub const SIDE: u16 = 9;

/// Two cells of the board that touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swap {
    from: Position,
    to: Position,
}

impl Swap {
    /// The swap of a cell with its neighbour, if both are on the board.
    pub fn towards(from: Position, direction: Direction) -> Option<Self> {
        let to = from.step(direction, SIDE, SIDE)?;
        from.is_within(SIDE, SIDE).then_some(Self { from, to })
    }

    /// The swap of two cells, if they are on the board and touch.
    pub fn between(from: Position, to: Position) -> Option<Self> {
        let mut swaps = Direction::ALL.into_iter().filter_map(|way| Self::towards(from, way));
        swaps.find(|swap| swap.to == to)
    }

    /// Every pair of neighbours, once.
    pub fn all() -> impl Iterator<Item = Self> {
        Position::all(SIDE, SIDE)
            .flat_map(|from| {
                [Direction::Right, Direction::Down].map(|way| Self::towards(from, way))
            })
            .flatten()
    }

    pub fn cells(self) -> [Position; 2] {
        [self.from, self.to]
    }

    /// The one or two columns that it changes.
    pub fn columns(self) -> Range<usize> {
        let [a, b] = self.cells().map(|cell| usize::from(cell.column));
        a.min(b)..a.max(b) + 1
    }
}
