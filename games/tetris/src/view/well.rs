//! A well, its held piece and its coming pieces, as cells.

use super::canvas::{Align, Canvas};
use super::tiles::Cell;
use crate::rules::field::Field;
use crate::rules::grid::{HEIGHT, WIDTH};
use crate::rules::modern::Modern;

pub fn settled(field: &Field, row: i8, column: i8) -> Cell {
    field
        .block(row, column)
        .map_or(Cell::Empty, |block| block.kind.map_or(Cell::Garbage, Cell::Locked))
}

/// Once the match is over, nothing falls or flashes.
pub fn well(game: &Modern, is_over: bool) -> Canvas {
    if is_over {
        return Canvas::new(WIDTH, HEIGHT, |row, column| settled(&game.field, row, column));
    }
    let flashing = game.flashing();
    let mut well =
        Canvas::new(WIDTH, HEIGHT, |row, column| match settled(&game.field, row, column) {
            cell if flashing.contains(row) => Cell::Flash { taken: cell != Cell::Empty },
            cell => cell,
        });
    let piece = game.falling.piece;
    well.paint(game.field.grid().dropped(piece), Cell::Shadow(piece.kind));
    well.paint(piece, Cell::Falling(piece.kind));
    well
}

pub fn hold(game: &Modern, align: Align) -> Canvas {
    Canvas::slots(
        &[game.held],
        align,
        if game.may_hold { Cell::Falling } else { Cell::Unavailable },
    )
}

pub fn next(game: &Modern, align: Align) -> Canvas {
    Canvas::slots(&game.queue.previews.map(Some), align, Cell::Falling)
}
