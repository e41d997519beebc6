//! Rows of text under headings.

use super::layout::width;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Table {
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<String>>,
    /// Whether a row can be chosen, to open its replay.
    pub replays: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Column {
    pub heading: String,
    /// Numbers line up on the right.
    pub numeric: bool,
}

/// What an 80-column window has room for, and the space between two columns.
const ROOM: usize = 74;
const GAP: usize = 2;

impl Table {
    /// A first column that counts the rows.
    pub fn counting(rows: usize) -> Self {
        let table = Self { columns: Vec::new(), rows: vec![Vec::new(); rows], replays: false };
        table.numbers("#".into(), (1..=rows).map(|row| row.to_string()))
    }

    pub fn words(self, heading: String, cells: impl Iterator<Item = String>) -> Self {
        self.column(Column { heading, numeric: false }, cells)
    }

    pub fn numbers(self, heading: String, cells: impl Iterator<Item = String>) -> Self {
        self.column(Column { heading, numeric: true }, cells)
    }

    pub fn words_if_room(self, heading: String, cells: impl Iterator<Item = String>) -> Self {
        let wider = self.clone().words(heading, cells);
        let columns: usize = wider.widths().iter().map(|columns| columns + GAP).sum();
        if columns - GAP <= ROOM { wider } else { self }
    }

    fn column(mut self, column: Column, cells: impl Iterator<Item = String>) -> Self {
        self.columns.push(column);
        self.rows.iter_mut().zip(cells).for_each(|(row, cell)| row.push(cell));
        self
    }

    /// The columns that each of its columns needs.
    pub fn widths(&self) -> Vec<usize> {
        self.measure(width)
    }

    /// For each column, the most that `width` gives for a cell or the heading.
    pub fn measure(&self, width: impl Fn(&str) -> usize) -> Vec<usize> {
        let widest = |(at, column): (usize, &Column)| {
            let cells = self.rows.iter().filter_map(|row| row.get(at)).chain([&column.heading]);
            cells.map(|cell| width(cell)).max().unwrap_or(0)
        };
        self.columns.iter().enumerate().map(widest).collect()
    }
}
