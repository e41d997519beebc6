//! One column of candies. Only vertical runs count, so a column clears and falls on its own.

use std::ops::Range;

use ficha_sdk::prelude::*;

use crate::flavour::Flavour;
use crate::swap::SIDE;

const HEIGHT: usize = SIDE as usize;
const SMALLEST_BLOCK: usize = 3;

/// What a block of `size` candies scores.
pub fn points(size: usize) -> u32 {
    10 * (size + 1 - SMALLEST_BLOCK) as u32
}

/// Candies from the top down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column(pub [Flavour; HEIGHT]);

impl Column {
    /// A random column with no block in it.
    pub fn deal(flavours: &[Flavour], rng: &mut Rng) -> Self {
        loop {
            let column = Self(std::array::from_fn(|_| Flavour::random(flavours, rng)));
            if !column.has_block() {
                return column;
            }
        }
    }

    pub fn has_block(&self) -> bool {
        self.0.array_windows().any(|[a, b, c]| a == b && b == c)
    }

    /// The rows of each block, from the top down.
    pub fn blocks(&self) -> impl Iterator<Item = Range<usize>> {
        self.blocks_below(0)
    }

    /// Clears the blocks there are now, lets the rest fall and fills the top. Returns their points.
    pub fn clear(&mut self, refill: &mut impl FnMut() -> Flavour) -> u32 {
        let (points, top) = self.collapse(0);
        self.0[..top].fill_with(refill);
        points
    }

    /// Clears until no block is left, and returns all the points.
    pub fn settle(&mut self, refill: &mut impl FnMut() -> Flavour) -> u32 {
        let mut points = 0;
        while self.has_block() {
            points += self.clear(refill);
        }
        points
    }

    /// What settling would score if the new candies matched nothing.
    pub fn points_without_refills(mut self) -> u32 {
        if !self.has_block() {
            return 0;
        }
        let (mut total, mut top) = (0, 0);
        loop {
            match self.collapse(top) {
                (0, _) => return total,
                (points, lower) => (total, top) = (total + points, lower),
            }
        }
    }

    fn blocks_below(&self, top: usize) -> impl Iterator<Item = Range<usize>> {
        let runs = self.0[top..].chunk_by(PartialEq::eq).scan(top, |row, run| {
            *row += run.len();
            Some(*row - run.len()..*row)
        });
        runs.filter(|run| run.len() >= SMALLEST_BLOCK)
    }

    /// Drops the candies from row `top` down over their blocks. Returns the points and the new top;
    /// the rows above it hold leftover values.
    fn collapse(&mut self, mut top: usize) -> (u32, usize) {
        let before = *self;
        let mut total = 0;
        for block in before.blocks_below(top) {
            self.0.copy_within(top..block.start, top + block.len());
            top += block.len();
            total += points(block.len());
        }
        (total, top)
    }
}
