//! Lays out the end screen.

use crate::contract::{Hue, Span, Style};
use crate::render::{ACCENT, Line, table_lines, tone_style};
use crate::session::Ending;

const FIGURE_COLUMNS: u16 = 32;

/// The summary, the scores and rank, the host's notices, and the best scores.
pub(super) fn ending_lines(ending: &Ending, columns: u16) -> Vec<Line> {
    let report = &ending.report;
    let place = ending.place.iter().map(|place| &place.figure);
    let figures =
        ending.scores.iter().chain(&report.comparison).chain(place).map(|(label, value)| {
            let value = Span::new(value, Style::from(ACCENT).bold());
            Line::spread(&Span::new(label, Hue::Muted), &value, columns.min(FIGURE_COLUMNS))
        });
    let notices = report
        .notices
        .iter()
        .flat_map(|notice| Line::wrapped(&notice.text, tone_style(notice.tone), columns));
    let best = report.best.iter().flat_map(|best| {
        let (heading, rows) = table_lines(best, columns);
        heading.into_iter().chain(rows.into_iter().flatten())
    });

    let summary = Line::wrapped(&ending.summary, Hue::Ink, columns);
    let mut blocks = vec![summary, figures.collect(), notices.collect(), best.collect()];
    blocks.retain(|block| !block.is_empty());
    blocks.join(&Line::default())
}
