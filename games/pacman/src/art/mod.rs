//! Draws a board in layers: a maze and its dots, then captions and figures over them.

pub mod background;
pub mod captions;
mod drawings;
pub mod figures;
mod fruit;
mod walls;

use ficha_sdk::prelude::*;

use crate::maze::Cell;

/// Half a flash. Flashing more than three times a second can harm photosensitive players.
const FLASH_TICKS: u16 = 12;

/// Whether a flash is lit, with this many ticks of flashing left. The last ones are lit.
pub const fn is_flash(ticks_left: u16) -> bool {
    (ticks_left.saturating_sub(1) / FLASH_TICKS).is_multiple_of(2)
}

/// Covers a cell with a tile.
pub fn put(board: &mut Board, cell: Cell, tile: Tile) {
    let at = index(board, cell);
    board.cells[at] = board.palette.len() as u16;
    board.palette.push(tile);
}

/// A cell's place in `board.cells`.
fn index(board: &Board, cell: Cell) -> usize {
    usize::from(cell.row() * board.width + cell.column())
}
