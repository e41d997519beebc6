//! Lays blocks and pieces out as boards.

use ficha_sdk::prelude::*;

use super::tiles::{Cell, TileSet};
use crate::rules::piece::{Kind, Piece};

/// A flat piece is at most four cells wide and two high.
const SLOT_WIDTH: i8 = 4;
const SLOT_HEIGHT: i8 = 2;

/// Where a piece three cells wide goes in its slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Right,
}

#[derive(Debug)]
pub struct Canvas {
    width: i8,
    height: i8,
    cells: Vec<Cell>,
}

impl Canvas {
    /// `cell` is given a row and a column.
    pub fn new(width: i8, height: i8, cell: impl Fn(i8, i8) -> Cell) -> Self {
        let mut cells = Vec::with_capacity(width as usize * height as usize);
        for row in 0..height {
            cells.extend((0..width).map(|column| cell(row, column)));
        }
        Self { width, height, cells }
    }

    /// Flat pieces one above another, with a row between. `None` leaves a slot empty.
    pub fn slots(kinds: &[Option<Kind>], align: Align, cell: impl Fn(Kind) -> Cell) -> Self {
        let pitch = SLOT_HEIGHT + 1;
        let mut canvas = Self::new(SLOT_WIDTH, kinds.len() as i8 * pitch - 1, |_, _| Cell::Blank);
        for (slot, kind) in (0..).zip(kinds) {
            if let Some(piece) = kind.map(Piece::new) {
                let margin =
                    (SLOT_WIDTH - piece.shape().width + i8::from(align == Align::Right)) / 2;
                canvas.paint(piece.shifted(slot * pitch, margin), cell(piece.kind));
            }
        }
        canvas
    }

    /// Paints the cells of the piece that are not above the board.
    pub fn paint(&mut self, piece: Piece, cell: Cell) {
        for position in piece.positions() {
            let index = self.index(position);
            self.cells[index] = cell;
        }
    }

    /// Blank beyond its last row.
    pub fn cell(&self, position: Position) -> Cell {
        self.cells.get(self.index(position)).copied().unwrap_or(Cell::Blank)
    }

    pub fn board(&self, id: &str, tile_set: TileSet) -> Board {
        let cell = |position| self.cell(position);
        Board::draw(id, self.width as u16, self.height as u16, cell, |cell| tile_set.tile(cell))
    }

    fn index(&self, position: Position) -> usize {
        usize::from(position.row) * self.width as usize + usize::from(position.column)
    }
}
