//! A view as text, for golden screens. It shows the view, not the host's layout.
//!
//! Authors commit these files, so the format is frozen. `docs/scripts.md` describes it.

use std::collections::{BTreeMap, BTreeSet};

use crate::contract::{
    Board, Colour, Emphasis, Focus, Pace, Panel, PromptKind, Span, StatValue, Style, Tile, View,
};
use crate::text::{centre, pad, width};

const PLAIN: &str = "plain";
const SYMBOLS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

pub(super) fn render(view: &View) -> String {
    let mut sections = vec![board(&view.board, "main")];
    sections.extend(view.side_boards.iter().map(|side| board(side, &name(side.place))));
    sections.push(stats(view));
    sections.extend(view.panels.iter().map(panel));
    let messages = view.messages.iter();
    sections.push(
        messages.map(|each| text(&format!("message {}", name(each.tone)), &each.text)).collect(),
    );
    sections.push(turn(view));
    sections.retain(|lines| !lines.is_empty());
    let joined = sections.iter().map(|lines| lines.join("\n")).collect::<Vec<_>>().join("\n\n");
    joined.lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// The contract's name for a one-word case of an enum.
fn name(case: impl std::fmt::Debug) -> String {
    format!("{case:?}").to_lowercase()
}

fn text(heading: &str, words: &str) -> String {
    format!("{heading}: {}", words.replace('\n', "\n  "))
}

/// The glyphs, and beside them a map with one symbol for each cell's style.
fn board(board: &Board, place: &str) -> Vec<String> {
    let mut lines = vec![text(&format!("board {} ({place})", board.id), &board.title)];
    let columns = usize::from(board.cell_width);
    let margin = board.row_labels.iter().map(|label| width(label) + 1).max().unwrap_or(0);
    if !board.column_labels.is_empty() {
        let labels: String =
            board.column_labels.iter().map(|label| centre(label, columns)).collect();
        lines.push(format!("  {} {labels}", pad("", margin)));
    }
    let legend = legend(board.rows().flatten().map(|tile| style(tile.style)).collect());
    for (index, row) in board.rows().enumerate() {
        let cell =
            |tile: &Tile| (centre(&tile.glyph, columns), legend[&style(tile.style)].as_str());
        let (glyphs, map): (String, String) = row.map(cell).unzip();
        let label = board.row_labels.get(index).map_or("", String::as_str);
        lines.push(format!("  {}|{glyphs}|  {map}", pad(label, margin)));
    }
    lines.extend(legend.iter().map(|(style, symbol)| format!("  {} = {style}", symbol.trim())));
    lines.extend(match board.focus {
        Focus::Nowhere => None,
        Focus::Follow(at) => Some(format!("  follow {} {}", at.row, at.column)),
        Focus::Cursor(at) => Some(format!("  cursor {} {}", at.row, at.column)),
    });
    lines
}

/// A style gets one of its own initials where one is free, so that maps read well and a new style
/// seldom changes the others. Too many styles for letters get numbers.
fn legend(styles: BTreeSet<String>) -> BTreeMap<String, String> {
    let mut free = String::from(SYMBOLS);
    let is_crowded = styles.len() > free.len();
    let symbol = |(index, style): (usize, String)| {
        let symbol = match style.as_str() {
            _ if is_crowded => format!("{index:<5}"),
            PLAIN => ".".into(),
            _ => {
                let words = style.split(' ').filter(|word| *word != "on");
                let initials = words.filter_map(|word| word.chars().next());
                let mut wanted =
                    initials.clone().chain(initials.map(|each| each.to_ascii_uppercase()));
                free.remove(wanted.find_map(|letter| free.find(letter)).unwrap_or(0)).into()
            }
        };
        (style, symbol)
    };
    styles.into_iter().enumerate().map(symbol).collect()
}

fn style(style: Style) -> String {
    let colour = |colour| match colour {
        Colour::Named(hue) => name(hue),
        Colour::Rgb(red, green, blue) => format!("#{red:02x}{green:02x}{blue:02x}"),
    };
    let Emphasis { bold, dim, italic, underline, reverse, strike } = style.emphasis;
    let emphasis = [bold, dim, italic, underline, reverse, strike].into_iter().zip([
        "bold",
        "dim",
        "italic",
        "underline",
        "reverse",
        "strike",
    ]);
    let mut words = Vec::from_iter(style.foreground.map(colour));
    words.extend(style.background.map(|background| format!("on {}", colour(background))));
    words.extend(emphasis.filter(|(is_on, _)| *is_on).map(|(_, word)| word.into()));
    if words.is_empty() { PLAIN.into() } else { words.join(" ") }
}

fn stats(view: &View) -> Vec<String> {
    let stats = view.stats.iter().map(|stat| {
        let value = match &stat.value {
            StatValue::Number(number) => number.to_string(),
            StatValue::Time(milliseconds) => format!("{milliseconds} ms"),
            StatValue::Text(words) => words.clone(),
        };
        text(&format!("stat {} ({})", stat.id, stat.label), &value)
    });
    stats.collect()
}

fn panel(panel: &Panel) -> Vec<String> {
    let span = |span: &Span| match style(span.style) {
        style if style == PLAIN => span.text.clone(),
        style => format!("{{{style}|{}}}", span.text),
    };
    let heading = text(&format!("panel {} ({})", panel.id, name(panel.place)), &panel.title);
    let lines = panel.lines.iter().map(|spans| spans.iter().map(span).collect::<String>());
    std::iter::once(heading).chain(lines.map(|line| format!("  |{line}"))).collect()
}

/// Who may act, what they are asked, and how it ended.
fn turn(view: &View) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(prompt) = &view.prompt {
        let kind = match prompt.kind {
            PromptKind::Command => String::new(),
            other => format!(" {}", name(other)),
        };
        let secret = if prompt.secret { " secret" } else { "" };
        lines.push(text(&format!("prompt{kind}{secret}"), &prompt.text));
    }
    let seats: Vec<_> = view.active.iter().map(|&seat| (u32::from(seat) + 1).to_string()).collect();
    lines.extend((!seats.is_empty()).then(|| text("active", &seats.join(" "))));
    lines.extend(view.private.then(|| "private".into()));
    lines.extend((view.pace != Pace::Idle).then(|| text("pace", &name(view.pace))));
    if let Some(outcome) = &view.outcome {
        lines.push(text("outcome", &outcome.summary));
        lines.extend((1..).zip(&outcome.seats).map(|(seat, standing)| {
            let (finish, rank, score) = (standing.finish.name(), standing.rank, standing.score);
            format!("  seat {seat}: {finish}, rank {rank}, score {score}")
        }));
    }
    lines
}

#[cfg(test)]
mod tests;
