//! Which cells are taken, as one bit each.

use super::piece::Piece;

pub const WIDTH: i8 = 10;
pub const HEIGHT: i8 = 20;
/// Rows above the board, which pieces drop from and may be kicked into.
pub const HIDDEN: i8 = 4;
pub const ALL_ROWS: usize = (HIDDEN + HEIGHT) as usize;
pub const FULL_ROW: u16 = (1 << WIDTH) - 1;

/// Where a row is kept in an array that starts with the hidden rows.
pub fn row_index(row: i8) -> usize {
    (row + HIDDEN) as usize
}

/// Some of the board's rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RowSet(u32);

impl RowSet {
    pub fn count(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn contains(self, row: i8) -> bool {
        self.0 >> row_index(row) & 1 == 1
    }

    /// Takes these rows out of `rows`, and lets those above them fall.
    pub fn remove_from<T: Copy + Default>(self, rows: &mut [T; ALL_ROWS]) {
        let mut remaining = self.0;
        while remaining != 0 {
            rows.copy_within(..remaining.trailing_zeros() as usize, 1);
            rows[0] = T::default();
            remaining &= remaining - 1;
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    /// From the top. Bit 0 is the leftmost cell.
    rows: [u16; ALL_ROWS],
}

impl Grid {
    /// Whether a cell holds a block, or is beyond the walls, the floor or the hidden rows.
    pub fn is_taken(&self, row: i8, column: i8) -> bool {
        let inside = (-HIDDEN..HEIGHT).contains(&row) && (0..WIDTH).contains(&column);
        !inside || self.rows[row_index(row)] >> column & 1 == 1
    }

    pub fn fits(&self, piece: Piece) -> bool {
        let shape = piece.shape();
        let is_inside = (0..=WIDTH - shape.width).contains(&piece.column)
            && (-HIDDEN..=HEIGHT - shape.height).contains(&piece.row);
        if !is_inside {
            return false;
        }
        let mut rows = self.rows[row_index(piece.row)..].iter().zip(&shape.rows);
        rows.all(|(taken, cells)| taken & (cells << piece.column) == 0)
    }

    /// The piece, if it fits.
    pub fn if_fits(&self, piece: Piece) -> Option<Piece> {
        self.fits(piece).then_some(piece)
    }

    /// Whether the piece rests on a block or on the floor.
    pub fn supports(&self, piece: Piece) -> bool {
        !self.fits(piece.shifted(1, 0))
    }

    /// Where a straight drop leaves the piece.
    pub fn dropped(&self, mut piece: Piece) -> Piece {
        while !self.supports(piece) {
            piece.row += 1;
        }
        piece
    }

    /// The rows from the highest block down to the floor.
    pub fn stack(&self) -> &[u16] {
        let top = self.rows.iter().position(|&row| row != 0);
        &self.rows[top.unwrap_or(ALL_ROWS)..]
    }

    /// Adds a piece that fits, and clears the rows that it completes.
    pub fn place(&mut self, piece: Piece) -> RowSet {
        let mut full = RowSet::default();
        for (row, cells) in piece.rows() {
            let index = row_index(row);
            self.rows[index] |= cells;
            full.0 |= u32::from(self.rows[index] == FULL_ROW) << index;
        }
        full.remove_from(&mut self.rows);
        full
    }

    /// Pushes in from below a row that is full but for `hole`, unless a block would leave the hidden rows.
    pub fn raise(&mut self, hole: i8) -> bool {
        let has_room = self.rows[0] == 0;
        if has_room {
            self.rows.rotate_left(1);
            self.rows[ALL_ROWS - 1] = FULL_ROW & !(1 << hole);
        }
        has_room
    }

    #[cfg(test)]
    pub fn take(&mut self, row: i8, column: i8) {
        self.rows[row_index(row)] |= 1 << column;
    }
}
