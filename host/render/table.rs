//! Fits a table into the columns that it is given.

use std::borrow::Cow;

use super::Line;
use crate::contract::Hue;
use crate::text::{Column, Table, shorten, width, wrap};

const GAP: usize = 2;
const TIGHT_GAP: usize = 1;
const SHORTEST_HEADING: usize = 6;

/// The lines of a table's heading, and those of each row.
pub(crate) fn table_lines(table: &Table, columns: u16) -> (Vec<Line>, Vec<Vec<Line>>) {
    let table = &table.within(columns.into());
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
    let heading = |(column, &columns): (&Column, &usize)| {
        column.heading.split(' ').map(|word| shorten(word, columns)).collect::<Vec<_>>().join(" ")
    };
    let headings: Vec<_> = table.columns.iter().zip(&widths).map(heading).collect();
    let rows = table.rows.iter().map(|row| row_lines(row, Hue::Ink));
    (row_lines(&headings, Hue::Muted), rows.collect())
}

/// The width of each column, and of the gap between two. Rows stay on one line if they can: headings wrap,
/// gaps narrow and headings are shortened. Failing that, cells wrap between words, and only then within them.
fn fit(table: &Table, columns: usize) -> (Vec<usize>, usize) {
    let longest_word = |text: &str| text.split(' ').map(width).max().unwrap_or(0);
    let wrapped_headings = table.measure(longest_word, width);
    let short_headings = table.measure(|heading| width(heading).min(SHORTEST_HEADING), width);
    let words = table.measure(longest_word, longest_word);
    let ways = [
        (table.widths(), &wrapped_headings, GAP),
        (table.widths(), &wrapped_headings, TIGHT_GAP),
        (wrapped_headings.clone(), &short_headings, TIGHT_GAP),
        (table.widths(), &words, GAP),
    ];
    let room = |gap| columns.saturating_sub(gap * words.len().saturating_sub(1));
    let fitting =
        ways.into_iter().find(|(_, least, gap)| least.iter().sum::<usize>() <= room(*gap));
    let (mut widths, least, gap) = fitting.unwrap_or((table.widths(), &words, TIGHT_GAP));
    for _ in room(gap)..widths.iter().sum() {
        let roomiest = (0..widths.len()).max_by_key(|&at| (widths[at] > least[at], widths[at]));
        roomiest.into_iter().for_each(|at| widths[at] -= 1);
    }
    (widths, gap)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(columns: u16) -> Vec<String> {
        let column =
            |heading: &str, numeric| Column { heading: heading.into(), numeric, optional: false };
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

    #[test]
    fn headings_give_way_before_a_name_with_a_space_wraps() {
        let table = Table::counting(1)
            .words("Jugador".into(), ["María Fernanda".into()].into_iter())
            .words("Dificultad".into(), ["NORMAL".into()].into_iter());
        let (heading, rows) = table_lines(&table, 24);
        assert_eq!(heading[0].spans[0].text, "# Jugador        Dificu…");
        assert_eq!(rows, [[Line::of("1 María Fernanda NORMAL ", Hue::Ink)]]);
    }
}
