//! The shape of the walls: a line that runs along the corridors.

use ficha_sdk::Direction;

use super::cell::{Cell, HEIGHT, WIDTH};

/// The part of the line that passes through one cell. Inside a block it has no arms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outline(u8);

impl Outline {
    const CORRIDOR_ABOVE: u8 = 4;
    const CORRIDOR_TO_THE_LEFT: u8 = 5;

    pub(super) fn at(cell: Cell, is_corridor: impl Fn(Cell) -> bool) -> Self {
        let open = |rows, columns| {
            let row = cell.row().checked_add_signed(rows).filter(|&row| row < HEIGHT);
            let column = cell.column().checked_add_signed(columns).filter(|&column| column < WIDTH);
            row.zip(column).is_some_and(|(row, column)| is_corridor(Cell::at(row, column)))
        };
        let [north, south, west, east] = [open(-1, 0), open(1, 0), open(0, -1), open(0, 1)];
        // An arm reaches to a neighbouring wall where a corridor runs beside the two.
        let up = !north && (west || east || open(-1, -1) || open(-1, 1));
        let down = !south && (west || east || open(1, -1) || open(1, 1));
        let left = !west && (north || south || open(-1, -1) || open(1, -1));
        let right = !east && (north || south || open(-1, 1) || open(1, 1));
        let is_inner_corner = !(north || south || west || east);
        let bits = [
            (Direction::Up as u8, up),
            (Direction::Down as u8, down),
            (Direction::Left as u8, left),
            (Direction::Right as u8, right),
            (Self::CORRIDOR_ABOVE, north || (is_inner_corner && up)),
            (Self::CORRIDOR_TO_THE_LEFT, west || (is_inner_corner && left)),
        ];
        Self(bits.into_iter().map(|(bit, is_set)| u8::from(is_set) << bit).sum())
    }

    pub const fn has_arm(self, way: Direction) -> bool {
        self.has(way as u8)
    }

    pub const fn has_corridor_above(self) -> bool {
        self.has(Self::CORRIDOR_ABOVE)
    }

    pub const fn has_corridor_to_the_left(self) -> bool {
        self.has(Self::CORRIDOR_TO_THE_LEFT)
    }

    const fn has(self, bit: u8) -> bool {
        self.0 & (1 << bit) != 0
    }
}
