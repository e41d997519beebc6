//! Finds the lines on a board, and the special candy that each earns.

use super::grid::SHORTEST_LINE;
use super::{Axis, Cells, Grid, Piece};
use crate::flavour::Flavour;

const STRIPED_LINE: u16 = 4;
const BOMB_LINE: u16 = 5;

/// A line of equal candies, with every line that crosses it.
#[derive(Clone, Copy, Debug)]
pub struct Group {
    flavour: Flavour,
    pub cells: Cells,
    /// Where its rows and columns meet.
    pub crossings: Cells,
}

impl Group {
    pub fn all(grid: &Grid) -> Vec<Self> {
        let mut groups = Vec::new();
        for (flavour, candies) in Flavour::ALL.into_iter().zip(grid.by_flavour()) {
            let [rows, columns] = Axis::BOTH.map(|axis| candies.runs(axis, SHORTEST_LINE));
            let mut rest = rows | columns;
            while let Some(start) = rest.iter().next() {
                let cells = follow_lines(Cells::one(start), rows, columns);
                groups.push(Self { flavour, cells, crossings: cells & rows & columns });
                rest = rest - cells;
            }
        }
        groups
    }

    /// The special candy that it leaves behind.
    pub fn reward(&self) -> Option<Piece> {
        let line_of =
            |length| Axis::BOTH.into_iter().find(|&axis| !self.cells.runs(axis, length).is_empty());
        if line_of(BOMB_LINE).is_some() {
            Some(Piece::Bomb)
        } else if !self.crossings.is_empty() {
            Some(Piece::Wrapped(self.flavour))
        } else {
            line_of(STRIPED_LINE).map(|axis| Piece::Striped(self.flavour, axis.across()))
        }
    }
}

/// Grows `cells` along the lines that they are in, so that lines which only lie side by side stay apart.
fn follow_lines(mut cells: Cells, rows: Cells, columns: Cells) -> Cells {
    loop {
        let along = |lines: Cells, axis| (cells & lines).spread(axis) & lines;
        let grown = along(rows, Axis::Row) | along(columns, Axis::Column);
        if grown == cells {
            return cells;
        }
        cells = grown;
    }
}
