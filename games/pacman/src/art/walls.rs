//! Draws the outline of the walls with rounded box-drawing lines.

use std::cmp::Ordering::{Equal, Greater, Less};

use ficha_sdk::prelude::*;

use crate::maze::Outline;

/// A piece of the line in a cell `scale` rows high, whose arms meet at `joint`.
struct Piece {
    outline: Outline,
    scale: u16,
    joint: Position,
}

pub fn tile(outline: Outline, id: &str, ascii: &str) -> Tile {
    // A larger cell has no middle character. Leaning away from the corridor keeps the maze
    // symmetric, and its corridors wider than its walls.
    let lower = u16::from(outline.has_corridor_above());
    let further = u16::from(outline.has_corridor_to_the_left());
    let piece = |scale, row, column| Piece { outline, scale, joint: Position::new(row, column) };
    Tile::new(id, piece(1, 0, 0).row(0), ascii)
        .fill()
        .sprite(piece(2, lower, 1 + further).rows())
        .sprite(piece(3, 1, 2 + further).rows())
}

impl Piece {
    /// Blank rows are left empty, as every view copies them.
    fn rows(self) -> impl Iterator<Item = String> {
        let rows = (0..self.scale).map(move |row| self.row(row));
        rows.map(|row| if row.trim_start().is_empty() { String::new() } else { row })
    }

    fn row(&self, row: u16) -> String {
        let width = 2 * self.scale;
        let mut line = String::with_capacity(usize::from(width) * '─'.len_utf8());
        line.extend((0..width).map(|column| self.character(row, column)));
        line
    }

    fn character(&self, row: u16, column: u16) -> char {
        let [up, down, left, right] = Direction::ALL.map(|way| self.outline.has_arm(way));
        match (row.cmp(&self.joint.row), column.cmp(&self.joint.column)) {
            (Equal, Equal) if down && right => '╭',
            (Equal, Equal) if down && left => '╮',
            (Equal, Equal) if up && right => '╰',
            (Equal, Equal) if up && left => '╯',
            (Less | Equal, Equal) if up => '│',
            (Greater, Equal) if down => '│',
            (Equal, Less | Equal) if left => '─',
            (Equal, Greater) if right => '─',
            _ => ' ',
        }
    }
}
