//! Sets of cells that are quick to copy and search.

use crate::rules::{CELLS, Cell, SIZE};

/// A set of cells, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(u64);

/// For each cell, those one move away.
const NEIGHBOURS: [Cells; CELLS] = {
    let mut table = [Cells::NONE; CELLS];
    let mut index = 0;
    while let Some(cell) = Cell::with_index(index) {
        table[cell.index()] = Cells::of(cell).neighbours();
        index += 1;
    }
    table
};

impl Cells {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << CELLS) - 1);

    const FIRST_COLUMN: u64 = Self::ALL.0 / ((1 << SIZE) - 1);
    const LAST_COLUMN: u64 = Self::FIRST_COLUMN << (SIZE - 1);

    pub const fn of(cell: Cell) -> Self {
        Self(1 << cell.index())
    }

    /// The cells one move from `cell`.
    pub const fn around(cell: Cell) -> Self {
        NEIGHBOURS[cell.index()]
    }

    /// The cells at most `moves` from `cell`.
    pub const fn within(moves: u8, cell: Cell) -> Self {
        let Some(fewer) = moves.checked_sub(1) else { return Self::of(cell) };
        let nearer = Self::within(fewer, cell);
        nearer.with(nearer.neighbours())
    }

    /// The cells one move from any of these.
    pub const fn neighbours(self) -> Self {
        let sideways = (self.0 & !Self::FIRST_COLUMN) >> 1 | (self.0 & !Self::LAST_COLUMN) << 1;
        Self(sideways | self.0 << SIZE | self.0 >> SIZE).among(Self::ALL)
    }

    pub const fn bits(self) -> u64 {
        self.0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.index() & 1 == 1
    }

    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn among(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub const fn insert(&mut self, cell: Cell) {
        self.0 |= 1 << cell.index();
    }

    pub const fn remove(&mut self, cell: Cell) {
        self.0 &= !(1 << cell.index());
    }

    /// Replaces `from`, if it is in the set, with `to`.
    pub const fn shift(&mut self, from: Cell, to: Cell) {
        if self.contains(from) {
            self.remove(from);
            self.insert(to);
        }
    }
}

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let cell = Cell::with_index(self.0.trailing_zeros())?;
        self.0 &= self.0 - 1;
        Some(cell)
    }
}
