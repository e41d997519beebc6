//! What one viewer sees of the match.

mod board;
mod sprites;
mod tiles;

use ficha_sdk::prelude::*;

use crate::controls::Question;
use crate::rules::{Ending, Kind, Match, Placement, Side};
use crate::state::Ghosts;
use crate::texts::Texts;
pub use board::appearances;
pub use tiles::{Appearance, Figure, Mark, hue};

/// The view of `viewer`, or with `None` of an onlooker.
pub fn view(ghosts: &Ghosts, viewer: Option<Side>, language: Language) -> View {
    let Ghosts { game, controls, players, win_points, .. } = ghosts;
    let texts = Texts { language, players, reader: viewer };
    let turn = game.ending().is_none().then_some(game.turn());
    let private = turn.is_some() && (game.unplaced().is_some() || controls.is_peeking());
    let animating = controls.flash() > 0;

    // An onlooker's screen is the one that both players share, so it asks the question too.
    let prompt = turn.filter(|&turn| viewer != Some(turn.other())).map(|_| {
        let question = controls.question(game);
        let text = texts.question(game, question, controls.typed_row());
        // At a command prompt, the "s" that confirms a resignation would move the cursor down.
        let kind =
            if question == Question::Resignation { PromptKind::Text } else { PromptKind::Command };
        // Line mode cannot hand over the keyboard, so there whatever is private must be secret.
        Prompt { text, kind, secret: private }
    });
    let ending = controls.shown_ending(game);
    let outcome = ending.map(|ending| {
        let winner = match ending {
            Ending::Won(side, _) => Some(side),
            Ending::Drawn => None,
        };
        let scores = Side::BOTH.map(|side| if winner == Some(side) { *win_points } else { 0 });
        Outcome::contest(texts.result(game, ending), winner.map(Side::seat), scores)
    });

    let mut view = View::new(board::draw(game, controls, viewer));
    for side in Side::BOTH {
        let (name, number) = (players.name(side), side.number());
        let good = text!(language, "{name}, good", "{name}, buenos");
        let bad = text!(language, "{name}, bad", "{name}, malos");
        view = view.stat(format!("good{number}"), good, game.left(side, Kind::Good));
        view = view.stat(format!("bad{number}"), bad, game.left(side, Kind::Bad));
    }
    let moves = match game.options().move_limit {
        Some(limit) => text!(language, "Moves (of {limit})", "Jugadas (de {limit})"),
        None => text!(language, "Moves", "Jugadas"),
    };
    view.stat("moves", moves, game.moves())
        .panel(sides(game, texts, turn, ending.is_some()))
        .messages(controls.notices().word(|notice| texts.notice(notice)))
        .prompt(prompt)
        .active(turn.map(Side::seat))
        .private(private)
        .pace(if animating { Pace::Animating } else { Pace::Idle })
        .outcome(outcome)
}

/// Who is who, whose turn it is, where each is heading, and what each has captured.
fn sides(game: &Match, texts: Texts<'_>, turn: Option<Side>, is_revealed: bool) -> Panel {
    let Texts { language, players, reader } = texts;
    let mut panel = Panel::new("sides", "");
    for side in Side::BOTH {
        let pointer = if turn == Some(side) { ">" } else { " " };
        let name = format!("{pointer} F{} {}", side.number(), players.name(side));
        let row = side.goals()[0].row();
        panel = panel.line([
            Span::new(name, Style::from(tiles::hue(side, None)).with(Emphasis::BOLD)),
            Span::new(
                text!(language, " exits by row {row}", " sale por la fila {row}"),
                Hue::Muted,
            ),
        ]);
        let [good, bad] = [Kind::Good, Kind::Bad].map(|kind| game.lost(side.other(), kind));
        if good + bad > 0 {
            let [goods, bads] = [good, bad].map(|count| if count == 1 { "" } else { "s" });
            panel = panel.line([Span::plain(text!(
                language,
                "     captured {good} good, {bad} bad",
                "     capturó {good} bueno{goods}, {bad} malo{bads}"
            ))]);
        }
        let knows_kinds = reader == Some(side) && game.options().placement == Placement::Manual;
        if knows_kinds || is_revealed {
            // A ghost is drawn with a face where there is room, and otherwise written with a sign.
            let key = |kind, words: &str| [Span::new(words, tiles::hue(side, Some(kind)))];
            panel = panel
                .line(key(
                    Kind::Good,
                    language.pick("     good: a smile, or +", "     bueno: sonrisa, o +"),
                ))
                .line(key(
                    Kind::Bad,
                    language.pick("     bad: horns, or -", "     malo: cuernos, o -"),
                ));
        }
    }
    if reader.is_some_and(|side| game.may_take_back(side)) {
        let words = language.pick("Cancel takes the last one back.", "Cancelar retira el último.");
        panel = panel.line([Span::new(words, Hue::Muted)]);
    }
    panel
}
