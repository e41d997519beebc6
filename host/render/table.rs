//! Fits a table into the columns that it is given.

use std::borrow::Cow;

use super::Line;
use crate::contract::Hue;
use crate::text::{Column, Table, width, wrap};

const GAP: usize = 2;
const TIGHT_GAP: usize = 1;

/// The lines of a table's heading, and those of each row.
pub(crate) fn table_lines(table: &Table, columns: u16) -> (Vec<Line>, Vec<Vec<Line>>) {
    let (widths, gap) = fit(table, columns.into());
    let row_lines = |row: &[String], hue: Hue| {
        let parts: Vec<_> =
            row.iter().zip(&widths).map(|(text, &columns)| wrap(text, columns)).collect();
        let line = |at: usize| {
            let cell = |((part, &columns), column): ((&Vec<Cow<'_, str>>, &usize), &Column)| {
                let text = part.get(at).map_or("", |text| text);
                let space = " ".repeat(columns.saturating_sub(width(text)));
                if column.numeric { space + text } else { text.to_owned() + &space }
            };
            let texts: Vec<_> = parts.iter().zip(&widths).zip(&table.columns).map(cell).collect();
            Line::of(texts.join(&" ".repeat(gap)), hue)
        };
        (0..parts.iter().map(Vec::len).max().unwrap_or(0).max(1)).map(line).collect::<Vec<_>>()
    };
    let headings: Vec<_> = table.columns.iter().map(|column| column.heading.clone()).collect();
    let rows = table.rows.iter().map(|row| row_lines(row, Hue::Ink));
    (row_lines(&headings, Hue::Muted), rows.collect())
}

/// The width of each column, and of the gap between two. Cells wrap between words first, then the gaps
/// narrow, and only then do words break.
fn fit(table: &Table, columns: usize) -> (Vec<usize>, usize) {
    let longest_word = |cell: &str| cell.split(' ').map(width).max().unwrap_or(0);
    let (mut widths, words) = (table.widths(), table.measure(longest_word));
    let gaps = widths.len().saturating_sub(1);
    let gap = if words.iter().sum::<usize>() + GAP * gaps <= columns { GAP } else { TIGHT_GAP };
    for _ in columns.saturating_sub(gap * gaps)..widths.iter().sum() {
        let roomiest = (0..widths.len()).max_by_key(|&at| (widths[at] > words[at], widths[at]));
        roomiest.into_iter().for_each(|at| widths[at] -= 1);
    }
    (widths, gap)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(columns: u16) -> Vec<String> {
        let column = |heading: &str, numeric| Column { heading: heading.into(), numeric };
        let table = Table {
            columns: vec![column("#", true), column("Player", false), column("Game Mode", false)],
            rows: vec![["1", "Maximiliano", "RANDOM"].map(String::from).into()],
            replays: false,
        };
        let (heading, rows) = table_lines(&table, columns);
        let lines = heading.iter().chain(rows.iter().flatten());
        lines.map(|line| line.spans[0].text.trim_end().into()).collect()
    }

    #[test]
    fn a_word_breaks_only_when_nothing_else_makes_room_and_no_text_is_lost() {
        assert_eq!(drawn(25), ["#  Player       Game Mode", "1  Maximiliano  RANDOM"]);
        assert_eq!(
            drawn(22),
            ["#  Player       Game", "                Mode", "1  Maximiliano  RANDOM"]
        );
        assert_eq!(drawn(20), ["# Player      Game", "              Mode", "1 Maximiliano RANDOM"]);
        assert_eq!(drawn(17), ["# Player   Game", "           Mode", "1 Maximili RANDOM", "  ano"]);
    }
}
