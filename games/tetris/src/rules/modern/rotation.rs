//! Standard rotation (SRS): a piece turns in its square, and is kicked aside when that is blocked.

use crate::rules::clear::Spin;
use crate::rules::grid::Grid;
use crate::rules::piece::{Kind, Piece};

/// The shifts to try, as columns right and rows up, when turning clockwise from each of the four
/// turns. Turning back undoes them, so it tries their opposites.
type Kicks = [[(i8, i8); 5]; 4];

const KICKS: Kicks = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];

const I_KICKS: Kicks = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];

/// Which of the five shifts let a piece turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kick(u8);

impl Kick {
    const FARTHEST: Self = Self(4);
}

pub fn clockwise(grid: &Grid, piece: Piece) -> Option<(Piece, Kick)> {
    turn(grid, piece, (piece.turns + 1) % 4, kicks(piece.kind, piece.turns)?)
}

pub fn anticlockwise(grid: &Grid, piece: Piece) -> Option<(Piece, Kick)> {
    let turns = (piece.turns + 3) % 4;
    turn(grid, piece, turns, kicks(piece.kind, turns)?.map(|(right, up)| (-right, -up)))
}

fn kicks(kind: Kind, turns: u8) -> Option<[(i8, i8); 5]> {
    match kind {
        Kind::O => None,
        Kind::I => Some(I_KICKS[usize::from(turns)]),
        _ => Some(KICKS[usize::from(turns)]),
    }
}

fn turn(grid: &Grid, piece: Piece, turns: u8, kicks: [(i8, i8); 5]) -> Option<(Piece, Kick)> {
    let turned = Piece { turns, ..piece };
    let (before, after) = (piece.shape(), turned.shape());
    let turned = turned.shifted(after.top - before.top, after.left - before.left);
    (0..).zip(kicks).find_map(|(kick, (right, up))| {
        grid.if_fits(turned.shifted(-up, right)).map(|piece| (piece, Kick(kick)))
    })
}

/// The T-spin, if any, of a piece whose last movement was a turn with this kick.
pub fn spin(grid: &Grid, piece: Piece, kick: Kick) -> Option<Spin> {
    if piece.kind != Kind::T {
        return None;
    }
    let (top, left) = (piece.row - piece.shape().top, piece.column - piece.shape().left);
    // Clockwise from the top left, so the T points between corners `turns` and `turns + 1`.
    let mut corners = [(0, 0), (0, 2), (2, 2), (2, 0)]
        .map(|(row, column)| grid.is_taken(top + row, left + column));
    corners.rotate_left(usize::from(piece.turns));
    if corners.iter().filter(|&&taken| taken).count() < 3 {
        None
    } else if (corners[0] && corners[1]) || kick == Kick::FARTHEST {
        Some(Spin::Full)
    } else {
        Some(Spin::Mini)
    }
}
