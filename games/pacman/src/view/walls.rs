//! Draws walls as a rounded line that runs along the corridors.

use ficha_sdk::prelude::*;

use crate::maze::{Cell, Ground, HEIGHT, Maze, WIDTH};

/// The part of the line that passes through one cell. Inside a block it has no arms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outline {
    up: bool,
    down: bool,
    left: bool,
    right: bool,
    /// Which side the corridor is on. In a larger cell the line keeps to that side.
    corridor_above: bool,
    corridor_to_the_left: bool,
}

impl Outline {
    pub fn at(cell: Cell, maze: &Maze) -> Self {
        let is_corridor = |rows, columns| {
            let row = cell.row().checked_add_signed(rows).filter(|&row| row < HEIGHT);
            let column = cell.column().checked_add_signed(columns).filter(|&column| column < WIDTH);
            row.zip(column)
                .is_some_and(|(row, column)| maze.ground(Cell::at(row, column)) == Ground::Corridor)
        };
        let [north, south, west, east] =
            [is_corridor(-1, 0), is_corridor(1, 0), is_corridor(0, -1), is_corridor(0, 1)];
        let [north_west, north_east, south_west, south_east] =
            [is_corridor(-1, -1), is_corridor(-1, 1), is_corridor(1, -1), is_corridor(1, 1)];
        // An arm reaches to a neighbouring wall where a corridor runs beside the two.
        let up = !north && (west || east || north_west || north_east);
        let down = !south && (west || east || south_west || south_east);
        let left = !west && (north || south || north_west || south_west);
        let right = !east && (north || south || north_east || south_east);
        let is_inner_corner = !(north || south || west || east);
        Self {
            up,
            down,
            left,
            right,
            corridor_above: north || (is_inner_corner && up),
            corridor_to_the_left: west || (is_inner_corner && left),
        }
    }

    pub fn tile(self, id: &str, ascii: &str) -> Tile {
        let (above, to_the_left) = (self.corridor_above, self.corridor_to_the_left);
        Tile::new(id, self.row(0, 0, 2, 0), ascii)
            .sprite(self.rows(2, if above { 0 } else { 1 }, if to_the_left { 1 } else { 2 }))
            .sprite(self.rows(3, if above { 0 } else { 2 }, if to_the_left { 1 } else { 4 }))
    }

    fn joint(self) -> char {
        match (self.up, self.down, self.left, self.right) {
            (true, true, _, _) => '│',
            (_, _, true, true) => '─',
            (_, true, _, true) => '╭',
            (_, true, true, _) => '╮',
            (true, _, _, true) => '╰',
            (true, _, true, _) => '╯',
            _ => ' ',
        }
    }

    fn rows(self, scale: u8, joint_row: u8, joint_column: u8) -> impl Iterator<Item = String> {
        (0..scale).map(move |row| self.row(row, joint_row, 2 * scale, joint_column))
    }

    fn row(self, row: u8, joint_row: u8, width: u8, joint_column: u8) -> String {
        use std::cmp::Ordering::{Equal, Greater, Less};
        let character = |column: u8| match (row.cmp(&joint_row), column.cmp(&joint_column)) {
            (Equal, Equal) => self.joint(),
            (Less, Equal) if self.up => '│',
            (Greater, Equal) if self.down => '│',
            (Equal, Less) if self.left => '─',
            (Equal, Greater) if self.right => '─',
            _ => ' ',
        };
        let mut line = String::with_capacity(usize::from(width) * '─'.len_utf8());
        line.extend((0..width).map(character));
        line
    }
}
