//! Standard rotation (SRS): a piece turns in its square, and is kicked aside when that is blocked.

use crate::rules::clear::Spin;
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

/// The same for a half turn, which standard rotation lacks. The second shift keeps the piece in the
/// rows and columns that it had, and none takes it further than one cell each way.
const HALF_KICKS: Kicks = [
    [(0, 0), (0, 1), (1, 0), (-1, 0), (0, -1)],
    [(0, 0), (1, 0), (0, 1), (1, 1), (-1, 0)],
    [(0, 0), (0, -1), (-1, 0), (1, 0), (0, 1)],
    [(0, 0), (-1, 0), (0, 1), (-1, 1), (1, 0)],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Clockwise,
    Anticlockwise,
    Half,
}

/// Which shift let a piece turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kick {
    Near,
    /// The last of a quarter turn's five.
    Farthest,
}

impl Turn {
    /// The piece in the first of its kicks that `fits`. The square does not turn.
    pub fn apply(self, piece: Piece, fits: impl Fn(Piece) -> bool) -> Option<(Piece, Kick)> {
        let quarter_kicks = match piece.kind {
            Kind::O => return None,
            Kind::I => &I_KICKS,
            _ => &KICKS,
        };
        let turns = (piece.turns + self.quarters()) % 4;
        let (kicks, sign) = match self {
            Self::Clockwise => (&quarter_kicks[usize::from(piece.turns)], 1),
            Self::Anticlockwise => (&quarter_kicks[usize::from(turns)], -1),
            Self::Half => (&HALF_KICKS[usize::from(piece.turns)], 1),
        };
        let turned = Piece { turns, ..piece };
        let (before, after) = (piece.shape(), turned.shape());
        let turned = turned.shifted(after.top - before.top, after.left - before.left);
        kicks.iter().enumerate().find_map(|(index, &(right, up))| {
            let kicked = turned.shifted(-up * sign, right * sign);
            let is_farthest = index == kicks.len() - 1 && self != Self::Half;
            fits(kicked).then_some((kicked, if is_farthest { Kick::Farthest } else { Kick::Near }))
        })
    }

    fn quarters(self) -> u8 {
        match self {
            Self::Clockwise => 1,
            Self::Half => 2,
            Self::Anticlockwise => 3,
        }
    }
}

/// The T-spin, if any, of a piece whose last movement was a turn with this kick.
///
/// `is_taken` is given a row and a column, which may be beyond the walls or the floor.
pub fn spin(piece: Piece, kick: Kick, is_taken: impl Fn(i8, i8) -> bool) -> Option<Spin> {
    if piece.kind != Kind::T {
        return None;
    }
    let (top, left) = (piece.row - piece.shape().top, piece.column - piece.shape().left);
    // Clockwise from the top left, so the T points between corners `turns` and `turns + 1`.
    let corners =
        [(0, 0), (0, 2), (2, 2), (2, 0)].map(|(row, column)| is_taken(top + row, left + column));
    let front = usize::from(piece.turns);
    if corners.iter().filter(|&&taken| taken).count() < 3 {
        None
    } else if (corners[front] && corners[(front + 1) % 4]) || kick == Kick::Farthest {
        Some(Spin::Full)
    } else {
        Some(Spin::Mini)
    }
}
