//! The board, and the swaps that it allows.

use std::ops::{Index, IndexMut, Range};

use ficha_sdk::prelude::*;

use super::column::{self, Column};
use crate::flavour::Flavour;
use crate::swap::{SIDE, Swap};

/// The fixed board as the player sees it, by flavour numbers.
const FIXED: [[usize; SIDE as usize]; SIDE as usize] = [
    [2, 1, 1, 1, 1, 1, 1, 1, 1],
    [1, 2, 2, 2, 1, 2, 2, 2, 1],
    [3, 2, 3, 3, 3, 1, 3, 3, 3],
    [1, 1, 1, 1, 1, 1, 1, 1, 1],
    [2, 2, 2, 2, 1, 2, 2, 1, 3],
    [3, 3, 3, 3, 3, 3, 3, 3, 1],
    [1, 1, 2, 1, 3, 1, 1, 1, 1],
    [2, 2, 1, 2, 2, 2, 2, 1, 2],
    [3, 2, 1, 3, 3, 3, 3, 3, 1],
];

/// Three or more equal candies, one above another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    pub column: u16,
    pub rows: Range<usize>,
}

impl Block {
    pub fn points(&self) -> u32 {
        column::points(self.rows.len())
    }
}

/// The board: its columns from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid(pub [Column; SIDE as usize]);

impl Grid {
    pub fn fixed() -> Self {
        Self(std::array::from_fn(|column| Column(FIXED.map(|row| Flavour::ALL[row[column] - 1]))))
    }

    /// A random board with no block and a legal swap.
    pub fn deal(flavours: &[Flavour], rng: &mut Rng) -> Self {
        loop {
            let grid = Self(std::array::from_fn(|_| Column::deal(flavours, rng)));
            if !grid.is_stuck() {
                return grid;
            }
        }
    }

    pub fn swapped(mut self, swap: Swap) -> Self {
        let [from, to] = swap.cells();
        self.exchange(from, to);
        self
    }

    /// Whether the swap makes a block.
    pub fn allows(&self, swap: Swap) -> bool {
        self.swapped(swap).0[swap.columns()].iter().any(Column::has_block)
    }

    pub fn legal_swaps(&self) -> impl Iterator<Item = Swap> {
        Swap::all().filter(|&swap| self.allows(swap))
    }

    pub fn is_stuck(&self) -> bool {
        self.legal_swaps().next().is_none()
    }

    /// The blocks from the left, and in each column from the top.
    pub fn blocks(&self) -> Vec<Block> {
        let columns = (0..).zip(&self.0);
        columns
            .flat_map(|(column, candies)| candies.blocks().map(move |rows| Block { column, rows }))
            .collect()
    }

    /// Mixes the candies of a board with no block into another such board, with a legal swap.
    ///
    /// A plain shuffle of a board rich in one flavour would nearly always hold a block, so this makes
    /// random exchanges and takes back those that make one.
    pub fn reshuffle(&mut self, rng: &mut Rng) {
        loop {
            for cell in Position::all(SIDE, SIDE) {
                let other = Position::new(rng.random_range(0..SIDE), rng.random_range(0..SIDE));
                self.exchange(cell, other);
                if self.0.iter().any(Column::has_block) {
                    self.exchange(cell, other);
                }
            }
            if !self.is_stuck() {
                return;
            }
        }
    }

    fn exchange(&mut self, a: Position, b: Position) {
        (self[a], self[b]) = (self[b], self[a]);
    }
}

impl Index<Position> for Grid {
    type Output = Flavour;

    fn index(&self, cell: Position) -> &Flavour {
        &self.0[usize::from(cell.column)].0[usize::from(cell.row)]
    }
}

impl IndexMut<Position> for Grid {
    fn index_mut(&mut self, cell: Position) -> &mut Flavour {
        &mut self.0[usize::from(cell.column)].0[usize::from(cell.row)]
    }
}
