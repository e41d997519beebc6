//! The modes for two.

use ficha_sdk::prelude::*;

use super::{callout, two_wells};
use crate::rules::modern::Modern;
use crate::rules::versus::{SEATS, Versus, rival};
use crate::texts;

/// Enough for nearly every clear, and few enough that both players' panels fit in 24 rows.
const CALLOUT_ROWS: usize = 4;
/// The characters of a name that fit over a well.
const LONGEST_NAME: usize = 18;

pub fn view(game: &Versus, viewer: Option<Seat>, language: Language) -> View {
    let [left, right] = two_wells::sides(viewer);
    let name = |seat| game.name(seat).chars().take(LONGEST_NAME).collect::<String>();
    let board =
        two_wells::board([left, right].map(|seat| game.well(seat)), game.is_over(), language);
    let messages = game.deliveries.word(|&delivery| {
        let tone = if viewer == Some(rival(delivery.sender)) { Tone::Bad } else { Tone::Good };
        (tone, texts::delivery(game, delivery, language))
    });
    let mut view = View::new(board.title(format!("{} vs {}", name(left), name(right))));
    for (id, prefix, seat) in [("own", "", left), ("rival", "rival-", right)] {
        let well = game.well(seat);
        view = with_stats(view, prefix, well).panel(panel(id, name(seat), well, language));
    }
    view.messages(messages)
        .active(SEATS)
        .pace(Pace::Running)
        .outcome(game.is_over().then(|| outcome(game, language)))
}

/// With no labels, as the panels show them.
fn with_stats(view: View, prefix: &str, well: &Modern) -> View {
    let stats = [
        ("sent", well.sent().into()),
        ("incoming", well.incoming().into()),
        ("level", well.level),
        ("lines", well.field.lines),
        ("pieces", well.field.pieces),
    ];
    stats.into_iter().fold(view, |view, (id, value)| view.stat([prefix, id].concat(), "", value))
}

fn panel(id: &str, name: String, well: &Modern, language: Language) -> Panel {
    let figure = |label: &str, value: String| {
        [Span::new(format!("{label:<11}"), Hue::Muted), Span::plain(format!("{value:>6}"))]
    };
    let panel = Panel::new(id, "")
        .line([Span::new(name, Style::PLAIN.with(Emphasis::BOLD))])
        .line(figure(language.pick("Rows sent", "Enviadas"), well.sent().to_string()))
        .line(figure(language.pick("Pieces/s", "Piezas/s"), texts::hundredths(well.pace())))
        .line(figure(language.pick("Level", "Nivel"), well.level.to_string()));
    callout::add_to(panel, well, CALLOUT_ROWS, language)
}

fn outcome(game: &Versus, language: Language) -> Outcome {
    let sent = game.wells.iter().map(Modern::sent);
    Outcome::contest(texts::versus_summary(game, language), game.winner(), sent)
}
