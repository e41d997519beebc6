//! Rows of text under headings.

use serde::Serialize;

use super::layout::{pad, width};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Table {
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<String>>,
    /// Whether a row can be chosen, to open its replay.
    pub replays: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Column {
    pub heading: String,
    /// Numbers line up on the right.
    pub numeric: bool,
    /// Whether it is left out where there is no room for it.
    pub optional: bool,
}

/// The space between two columns.
const GAP: usize = 2;

impl Table {
    /// One that has no columns yet.
    pub fn with_rows(rows: usize) -> Self {
        Self { columns: Vec::new(), rows: vec![Vec::new(); rows], replays: false }
    }

    /// A first column that counts the rows.
    pub fn counting(rows: usize) -> Self {
        Self::with_rows(rows).numbers("#".into(), (1..=rows).map(|row| row.to_string()))
    }

    pub fn words(self, heading: String, cells: impl Iterator<Item = String>) -> Self {
        self.column(Column { heading, numeric: false, optional: false }, cells)
    }

    pub fn numbers(self, heading: String, cells: impl Iterator<Item = String>) -> Self {
        self.column(Column { heading, numeric: true, optional: false }, cells)
    }

    pub fn words_if_room(self, heading: String, cells: impl Iterator<Item = String>) -> Self {
        self.column(Column { heading, numeric: false, optional: true }, cells)
    }

    /// The headings and then each row, as plain text.
    pub fn lines(&self) -> Vec<String> {
        let widths = self.widths();
        let headings = self.columns.iter().map(|column| column.heading.clone()).collect();
        let line = |row: &Vec<String>| {
            let cells = row.iter().zip(&self.columns).zip(&widths);
            let cells = cells.map(|((cell, column), &columns)| match column.numeric {
                true => pad("", columns - width(cell)) + cell,
                false => pad(cell, columns),
            });
            cells.collect::<Vec<_>>().join(&" ".repeat(GAP))
        };
        [&headings].into_iter().chain(&self.rows).map(line).collect()
    }

    /// Without the optional columns for which there is no `room`. The earlier ones come first.
    pub fn within(&self, room: usize) -> Self {
        let widths: Vec<_> = self.columns.iter().zip(self.widths()).collect();
        let needed =
            widths.iter().filter(|(column, _)| !column.optional).map(|(_, columns)| columns + GAP);
        let mut spare = (room + GAP).saturating_sub(needed.sum());
        let mut fits =
            |columns| spare.checked_sub(columns + GAP).map(|left| spare = left).is_some();
        let kept: Vec<_> =
            widths.iter().map(|(column, columns)| !column.optional || fits(columns)).collect();
        Self {
            columns: kept_of(&self.columns, &kept),
            rows: self.rows.iter().map(|row| kept_of(row, &kept)).collect(),
            replays: self.replays,
        }
    }

    fn column(mut self, column: Column, cells: impl Iterator<Item = String>) -> Self {
        self.columns.push(column);
        self.rows.iter_mut().zip(cells).for_each(|(row, cell)| row.push(cell));
        self
    }

    /// The columns that each of its columns needs.
    pub fn widths(&self) -> Vec<usize> {
        self.measure(width, width)
    }

    /// For each column, the most that `of_cell` gives for a cell, or `of_heading` for the heading.
    pub fn measure(&self, of_heading: fn(&str) -> usize, of_cell: fn(&str) -> usize) -> Vec<usize> {
        let widest = |(at, column): (usize, &Column)| {
            let cells = self.rows.iter().filter_map(|row| row.get(at));
            cells.map(|cell| of_cell(cell)).fold(of_heading(&column.heading), usize::max)
        };
        self.columns.iter().enumerate().map(widest).collect()
    }
}

fn kept_of<T: Clone>(all: &[T], kept: &[bool]) -> Vec<T> {
    all.iter().zip(kept).filter(|(_, is_kept)| **is_kept).map(|(each, _)| each.clone()).collect()
}
