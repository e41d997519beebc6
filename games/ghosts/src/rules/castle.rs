//! The castle's cells, and the two sides that face each other across it.

use ficha_sdk::{Direction, Position, Seat};

/// Rows, and columns.
pub const SIZE: u8 = 6;
pub const CELLS: usize = (SIZE * SIZE) as usize;

/// A cell of the castle. Players count its row from 1 at the bottom, and its column from 1 at the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(u8);

impl Cell {
    /// The cell as a player names it, if there is one.
    pub fn new(row: i64, column: i64) -> Option<Self> {
        let from_zero = |number| u8::try_from(number).ok()?.checked_sub(1).filter(|&n| n < SIZE);
        Some(Self(from_zero(row)? * SIZE + from_zero(column)?))
    }

    /// Every cell, in the order of its [`index`](Self::index).
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SIZE * SIZE).map(Self)
    }

    /// The cell with this [`index`](Self::index), if there is one.
    pub const fn with_index(index: u32) -> Option<Self> {
        if index < CELLS as u32 { Some(Self(index as u8)) } else { None }
    }

    /// The cell at a position of the board, which counts from the top.
    pub fn at(position: Position) -> Option<Self> {
        Self::new(i64::from(SIZE) - i64::from(position.row), i64::from(position.column) + 1)
    }

    pub fn position(self) -> Position {
        Position::new((SIZE - self.row()).into(), (self.column() - 1).into())
    }

    /// From 0, row by row from the bottom left.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn row(self) -> u8 {
        self.0 / SIZE + 1
    }

    pub const fn column(self) -> u8 {
        self.0 % SIZE + 1
    }

    pub const fn is_exit(self) -> bool {
        matches!((self.row(), self.column()), (1 | SIZE, 1 | SIZE))
    }

    /// How many moves it takes to reach `other`.
    pub const fn distance(self, other: Self) -> u8 {
        self.row().abs_diff(other.row()) + self.column().abs_diff(other.column())
    }

    pub fn step(self, direction: Direction) -> Option<Self> {
        self.position().step(direction, SIZE.into(), SIZE.into()).and_then(Self::at)
    }
}

/// A player. The first starts at the bottom of the castle, and the second at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    One,
    Two,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub fn in_seat(seat: Seat) -> Option<Self> {
        Self::BOTH.get(usize::from(seat)).copied()
    }

    pub const fn seat(self) -> Seat {
        self as Seat
    }

    pub const fn index(self) -> usize {
        self as usize
    }

    /// As players count it: 1 or 2.
    pub const fn number(self) -> u8 {
        self.seat() + 1
    }

    pub const fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    pub const fn home_rows(self) -> [u8; 2] {
        match self {
            Self::One => [1, 2],
            Self::Two => [SIZE - 1, SIZE],
        }
    }

    pub fn is_home(self, cell: Cell) -> bool {
        self.home_rows().contains(&cell.row())
    }

    /// The exits by which its good ghosts leave, left and right: those on the enemy's side.
    pub const fn goals(self) -> [Cell; 2] {
        match self {
            Self::One => [Cell(SIZE * (SIZE - 1)), Cell(SIZE * SIZE - 1)],
            Self::Two => [Cell(0), Cell(SIZE - 1)],
        }
    }

    /// The middle of its front row.
    pub const fn front(self) -> Cell {
        match self {
            Self::One => Cell(SIZE + 2),
            Self::Two => Cell(SIZE * (SIZE - 2) + 2),
        }
    }
}
