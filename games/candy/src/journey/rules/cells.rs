//! Sets of cells as bits, so that finding lines is a few shifts.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use ficha_sdk::Position;

use crate::swap::SIDE;

/// Each row ends in an unused bit, so that a line never runs on into the next row.
const STRIDE: u16 = SIDE + 1;
const TOP_ROW: u128 = (1 << SIDE) - 1;
const LEFT_COLUMN: u128 = ((1 << (STRIDE * SIDE)) - 1) / ((1 << STRIDE) - 1);

/// The way that a line runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Row,
    Column,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Row, Self::Column];

    pub fn across(self) -> Self {
        match self {
            Self::Row => Self::Column,
            Self::Column => Self::Row,
        }
    }

    /// The bits from one cell of a line to the next.
    fn step(self) -> u16 {
        match self {
            Self::Row => 1,
            Self::Column => STRIDE,
        }
    }
}

/// A set of cells of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(u128);

impl Cells {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(TOP_ROW * LEFT_COLUMN);

    pub fn one(cell: Position) -> Self {
        Self(1 << (cell.row * STRIDE + cell.column))
    }

    /// The whole row or column of `cell`.
    pub fn line(cell: Position, axis: Axis) -> Self {
        match axis {
            Axis::Row => Self(TOP_ROW << (cell.row * STRIDE)),
            Axis::Column => Self(LEFT_COLUMN << cell.column),
        }
    }

    /// The cells within `radius` rows and columns of `centre`.
    pub fn square(centre: Position, radius: u8) -> Self {
        (0..radius).fold(Self::one(centre), |cells, _| cells.spread(Axis::Row).spread(Axis::Column))
    }

    /// These cells, and their neighbours along `axis`.
    pub fn spread(self, axis: Axis) -> Self {
        Self((self.0 | self.0 << axis.step() | self.0 >> axis.step()) & Self::ALL.0)
    }

    /// These cells, and all that touch them.
    pub fn with_neighbours(self) -> Self {
        self.spread(Axis::Row) | self.spread(Axis::Column)
    }

    /// Those that are part of a run of `length` or more along `axis`.
    pub fn runs(self, axis: Axis, length: u16) -> Self {
        let offsets = (0..length).map(|index| index * axis.step());
        let starts = offsets.clone().fold(self.0, |starts, offset| starts & self.0 >> offset);
        match starts {
            0 => Self::NONE,
            _ => Self(offsets.fold(0, |runs, offset| runs | starts << offset)),
        }
    }

    pub fn contains(self, cell: Position) -> bool {
        !(self & Self::one(cell)).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// The cell that is halfway in reading order.
    pub fn middle(self) -> Option<Position> {
        self.iter().nth(self.len() as usize / 2)
    }

    /// In reading order.
    pub fn iter(mut self) -> impl Iterator<Item = Position> {
        std::iter::from_fn(move || {
            let bit = (self.0 != 0).then(|| self.0.trailing_zeros() as u16)?;
            self.0 &= self.0 - 1;
            Some(Position::new(bit / STRIDE, bit % STRIDE))
        })
    }
}

impl FromIterator<Position> for Cells {
    fn from_iter<I: IntoIterator<Item = Position>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |all, cell| all | Self::one(cell))
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Cells {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
