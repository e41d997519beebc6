//! Places in a maze, and sets of them.

use std::num::NonZero;

use ficha_sdk::{Direction, Position};

/// The columns of the widest maze.
pub const WIDTH: u16 = 27;
pub const HEIGHT: u16 = 22;
pub const CELLS: usize = (WIDTH * HEIGHT) as usize;

/// A place in a maze, as an index into its tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(u16);

impl Cell {
    pub const fn at(row: u16, column: u16) -> Self {
        Self(row * WIDTH + column)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..WIDTH * HEIGHT).map(Self)
    }

    pub const fn row(self) -> u16 {
        self.0 / WIDTH
    }

    pub const fn column(self) -> u16 {
        self.0 % WIDTH
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The next cell that way in a maze of the full width, whatever it holds. Opposite edges meet.
    pub const fn beside(self, way: Direction) -> Self {
        self.beside_within(way, WIDTH)
    }

    /// As [`beside`](Self::beside), in a maze of `width` columns.
    pub const fn beside_within(self, way: Direction, width: u16) -> Self {
        let (row, column) = (self.row(), self.column());
        match way {
            Direction::Up => Self::at((row + HEIGHT - 1) % HEIGHT, column),
            Direction::Down => Self::at((row + 1) % HEIGHT, column),
            Direction::Left => Self::at(row, (column + width - 1) % width),
            Direction::Right => Self::at(row, (column + 1) % width),
        }
    }

    /// The rows plus the columns between two cells, as if there were no walls.
    pub const fn gap(self, other: Self) -> u16 {
        self.row().abs_diff(other.row()) + self.column().abs_diff(other.column())
    }

    /// The way that closes the vertical distance to `other`, if there is any.
    pub fn vertically_to(self, other: Self) -> Option<Direction> {
        let way = if other.row() < self.row() { Direction::Up } else { Direction::Down };
        (other.row() != self.row()).then_some(way)
    }

    /// The way that closes the horizontal distance to `other`, if there is any.
    pub fn horizontally_to(self, other: Self) -> Option<Direction> {
        let way = if other.column() < self.column() { Direction::Left } else { Direction::Right };
        (other.column() != self.column()).then_some(way)
    }
}

impl From<Cell> for Position {
    fn from(cell: Cell) -> Self {
        Self::new(cell.row(), cell.column())
    }
}

/// A set of cells that is cheap to copy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u64; CELLS.div_ceil(64)]);

impl CellSet {
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] & Self::bit(cell) != 0
    }

    /// Returns whether the cell was there.
    pub fn remove(&mut self, cell: Cell) -> bool {
        let was_there = self.contains(cell);
        self.0[cell.index() / 64] &= !Self::bit(cell);
        was_there
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The cells of this set that are not in `other`.
    pub fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    /// Row by row from the top left.
    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        (0..).zip(self.0).flat_map(|(word, mut bits): (u16, u64)| {
            std::iter::from_fn(move || {
                let lowest = NonZero::new(bits)?.trailing_zeros() as u16;
                bits &= bits - 1;
                Some(Cell(64 * word + lowest))
            })
        })
    }

    const fn bit(cell: Cell) -> u64 {
        1 << (cell.0 % 64)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        for cell in cells {
            set.0[cell.index() / 64] |= Self::bit(cell);
        }
        set
    }
}
