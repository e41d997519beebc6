//! How good a place is for a piece: a weighted sum of what the board would look like.
//!
//! The features are Dellacherie's six and the two that Thiery and Scherrer added, with their weights
//! times a hundred. Whole numbers keep the choice the same on every machine.

use crate::rules::grid::{FULL_ROW, Grid, HEIGHT, WIDTH};
use crate::rules::piece::Piece;

const LANDING_HEIGHT: i32 = -1263;
const ERODED_CELLS: i32 = 660;
const ROW_TRANSITIONS: i32 = -922;
const COLUMN_TRANSITIONS: i32 = -1977;
const HOLES: i32 = -1308;
const WELL_DEPTHS: i32 = -1049;
const HOLE_DEPTHS: i32 = -161;
const ROWS_WITH_HOLES: i32 = -2404;

/// The value of placing a piece where it is. Higher is better.
pub fn value(grid: &Grid, piece: Piece) -> i32 {
    let mut after = *grid;
    let cleared = after.place(piece);
    let own_cells_cleared: i32 =
        piece.rows().filter(|&(row, _)| cleared.contains(row)).map(|(_, cells)| count(cells)).sum();
    let twice_the_height = i32::from(2 * HEIGHT - piece.row - piece.bottom());
    LANDING_HEIGHT * twice_the_height / 2
        + ERODED_CELLS * i32::from(cleared.count()) * own_cells_cleared
        + stack_value(after.stack())
}

fn stack_value(stack: &[u16]) -> i32 {
    let mut value = 0;
    let (mut above, mut covered) = (0, 0);
    for (depth, &row) in stack.iter().enumerate() {
        // An empty row has two transitions as well, and the empty rows are not visited.
        value += ROW_TRANSITIONS * (row_transitions(row) - 2);
        value += COLUMN_TRANSITIONS * count(row ^ above);
        value += WELL_DEPTHS * well_depths(row, &stack[depth + 1..]);
        let holes = covered & !row;
        if holes != 0 {
            let blocks_over: i32 =
                stack[..depth].iter().map(|over| count(over & holes & above)).sum();
            value += ROWS_WITH_HOLES + HOLES * count(holes) + HOLE_DEPTHS * blocks_over;
        }
        above = row;
        covered |= row;
    }
    value + COLUMN_TRANSITIONS * count(above ^ FULL_ROW)
}

/// How often a row changes between taken and empty, from wall to wall.
fn row_transitions(row: u16) -> i32 {
    count((row << 1 | 1) ^ (row | 1 << WIDTH))
}

/// For each gap of one cell in `row`, that cell and the empty ones straight below it.
fn well_depths(row: u16, below: &[u16]) -> i32 {
    let mut wells = !row & (row << 1 | 1) & (row >> 1 | 1 << (WIDTH - 1)) & FULL_ROW;
    let mut below = below.iter();
    let mut depths = 0;
    while wells != 0 {
        depths += count(wells);
        wells &= !below.next().unwrap_or(&FULL_ROW);
    }
    depths
}

fn count(cells: u16) -> i32 {
    cells.count_ones() as i32
}
