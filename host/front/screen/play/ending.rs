//! The text of the end screen.

use crate::contract::{Finish, Hue, Outcome, Ranking, Span, Style};
use crate::lobby::{Report, final_score};
use crate::render::{ACCENT, Line, table_lines, tone_style};
use crate::room::Client;
use crate::text::{Language, say};

const FIGURE_COLUMNS: u16 = 32;

/// Its title, and its lines: the summary, the scores and rank, the host's notices, and the best scores.
pub(super) fn ending(
    client: &Client,
    outcome: &Outcome,
    report: &Report,
    columns: u16,
    language: Language,
) -> (String, Vec<Line>) {
    let own = client.own_seat().and_then(|seat| outcome.seats.get(usize::from(seat)));
    let title = match own.map(|standing| standing.finish) {
        Some(Finish::Won) => say!(language, "over-won"),
        Some(Finish::Drawn) => say!(language, "over-drawn"),
        _ => say!(language, "over"),
    };

    let label = if own.is_some() {
        say!(language, "over-rank")
    } else {
        say!(language, "over-winner-rank")
    };
    let rank = report.rank.map(|rank| (label, format!("#{rank}")));
    let comparison = report.comparison.iter().filter(|_| own.is_some()).cloned();
    let figures = scores(client, outcome, language).into_iter().chain(comparison).chain(rank).map(
        |(label, value)| {
            let value = Span::new(value, Style::from(ACCENT).bold());
            Line::spread(&Span::new(label, Hue::Muted), &value, columns.min(FIGURE_COLUMNS))
        },
    );
    let notices = report
        .notices
        .iter()
        .flat_map(|notice| Line::wrapped(&notice.text, tone_style(notice.tone), columns));
    let best = report.best.iter().flat_map(|best| {
        let (heading, rows) = table_lines(best, columns);
        heading.into_iter().chain(rows.into_iter().flatten())
    });

    let summary = Line::wrapped(&outcome.summary, Hue::Ink, columns);
    let mut blocks = vec![summary, figures.collect(), notices.collect(), best.collect()];
    blocks.retain(|block| !block.is_empty());
    (title, blocks.join(&Line::default()))
}

/// Each seat's score with its label, where the mode's ranking gives it a meaning.
fn scores(client: &Client, outcome: &Outcome, language: Language) -> Vec<(String, String)> {
    let (setup, mode) = (&client.setup, client.mode());
    let seats = setup.seats().zip(&outcome.seats);
    let scores = seats.filter_map(|(seat, standing)| {
        let label = match mode.ranking {
            _ if outcome.seats.len() > 1 => setup.name(seat).into(),
            Ranking::Fastest => say!(language, "over-time"),
            _ => say!(language, "over-score"),
        };
        Some((label, final_score(mode, outcome, standing)?))
    });
    scores.collect()
}
