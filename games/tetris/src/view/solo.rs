//! The modes for one player.

use ficha_sdk::prelude::*;

use super::canvas::{Align, Canvas};
use super::tiles::{Cell, TileSet};
use super::well::{self, settled};
use super::{HOLD_BOARD, MAIN_BOARD, NEXT_BOARD, callout};
use crate::rules::advanced::Advanced;
use crate::rules::basic::Basic;
use crate::rules::field::{Ending, Field};
use crate::rules::grid::{HEIGHT, WIDTH};
use crate::rules::modern::{Goal, Modern, SPRINT_LINES};
use crate::rules::piece::Block;
use crate::texts;

/// A clear, and up to three things about it.
const CALLOUT_ROWS: usize = 4;

pub fn basic(game: &Basic, language: Language) -> View {
    let field = &game.field;
    let well = Canvas::new(WIDTH, HEIGHT, |row, column| match field.block(row, column) {
        Some(Block { is_last: true, .. }) => Cell::Last,
        _ => settled(field, row, column),
    });
    let mut view = View::new(well.board(MAIN_BOARD, TileSet::Basic));
    match game.wanted.map(|wanted| wanted - field.pieces) {
        None => view = view.prompt(Prompt::text(texts::ask_count(language))),
        Some(remaining) => {
            view = view.stat("remaining", language.pick("To go", "Faltan"), remaining);
            if remaining > 0 {
                let next = Canvas::slots(&[Some(game.next)], Align::Left, Cell::Falling);
                let caption = language.pick("Next piece:", "Siguiente pieza:");
                view = view
                    .side_board(next.board(NEXT_BOARD, TileSet::Basic).title(caption))
                    .prompt(Prompt::command(texts::ask_enter(language)));
            }
        }
    }
    let outcome =
        |ending| by_points(field, texts::cause(ending, language), Finish::Finished, language);
    with_counts(view, field, language).outcome(field.ending.map(outcome))
}

pub fn advanced(game: &Advanced, language: Language) -> View {
    let field = &game.field;
    let mut well = Canvas::new(WIDTH, HEIGHT, |row, column| settled(field, row, column));
    if field.ending.is_none() {
        well.paint(game.piece, Cell::Falling(game.piece.kind));
    }
    let view = View::new(well.board(MAIN_BOARD, TileSet::Advanced))
        .prompt(Prompt::command(texts::ask_command(language)));
    let outcome =
        |ending| by_points(field, texts::cause(ending, language), finish(ending), language);
    with_counts(view, field, language).outcome(field.ending.map(outcome))
}

pub fn modern(game: &Modern, language: Language) -> View {
    let hold = well::hold(game, Align::Left).board(HOLD_BOARD, TileSet::Modern);
    let next = well::next(game, Align::Left).board(NEXT_BOARD, TileSet::Modern);
    let callout = Panel::new("callout", "").place(Place::Left);
    let view = View::new(well::well(game, game.is_over()).board(MAIN_BOARD, TileSet::Modern))
        .side_board(hold.title(language.pick("Hold", "Reserva")).place(Place::Left))
        .side_board(next.title(language.pick("Next", "Siguientes")))
        .panel(callout::add_to(callout, game, CALLOUT_ROWS, language))
        .pace(Pace::Running);
    let time = language.pick("Time", "Tiempo");
    let view = match game.goal {
        Goal::Sprint => view.stat("time", time, StatValue::Time(game.milliseconds())).stat(
            "remaining",
            language.pick("To go", "Faltan"),
            (SPRINT_LINES - game.field.lines).max(0),
        ),
        Goal::Ultra => view.stat("time", time, StatValue::Time(game.milliseconds_left())),
        Goal::Marathon | Goal::Outlast => view,
    };
    let view = view.stat("level", language.pick("Level", "Nivel"), game.level);
    with_counts(view, &game.field, language)
        .stat("pace", language.pick("Pieces/s", "Piezas/s"), texts::hundredths(game.pace()))
        .outcome(game.field.ending.map(|ending| modern_outcome(game, ending, language)))
}

fn with_counts(view: View, field: &Field, language: Language) -> View {
    view.stat("score", language.pick("Score", "Puntaje"), field.score)
        .stat("lines", language.pick("Lines", "Líneas"), field.lines)
        .stat("pieces", language.pick("Pieces", "Piezas"), field.pieces)
        .messages(field.notices.word(|notice| texts::notice(notice, language)))
}

fn modern_outcome(game: &Modern, ending: Ending, language: Language) -> Outcome {
    let (field, time) = (&game.field, game.milliseconds());
    let summary = |cause| texts::summary(cause, field, language);
    let (summary, finish) = match (game.goal, ending) {
        (Goal::Sprint, Ending::Completed) => (texts::sprint_summary(time, language), Finish::Won),
        (Goal::Ultra, Ending::Completed) => {
            (summary(language.pick("Time is up", "Se acabó el tiempo")), Finish::Finished)
        }
        _ => (summary(texts::cause(ending, language)), finish(ending)),
    };
    let score = match game.goal {
        Goal::Sprint => i64::try_from(time).unwrap_or(i64::MAX),
        _ => field.score,
    };
    let pace = texts::pace_summary(game.pace(), language);
    Outcome::solo(format!("{summary} {pace}"), finish, score)
}

fn by_points(field: &Field, cause: &str, finish: Finish, language: Language) -> Outcome {
    Outcome::solo(texts::summary(cause, field, language), finish, field.score)
}

fn finish(ending: Ending) -> Finish {
    match ending {
        Ending::Completed | Ending::Quit => Finish::Finished,
        Ending::NoRoom => Finish::Lost,
    }
}
