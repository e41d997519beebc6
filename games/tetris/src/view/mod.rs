//! What each mode shows.

mod canvas;
mod tiles;

use ficha_sdk::prelude::*;

use crate::rules::Match;
use crate::rules::advanced::Advanced;
use crate::rules::basic::Basic;
use crate::rules::field::{Block, Ending, Field};
use crate::rules::grid::{HEIGHT, WIDTH};
use crate::rules::modern::{Goal, Modern, SPRINT_LINES};
use crate::texts;
use canvas::Canvas;
use tiles::{Cell, TileSet};

const MAIN_BOARD: &str = "well";

pub fn view(game: &Match, language: Language) -> View {
    let field = game.field();
    let view = match game {
        Match::Basic(game) => basic(game, language),
        Match::Advanced(game) => advanced(game, language),
        Match::Modern(game) => modern(game, language),
    };
    view.stat("score", language.pick("Score", "Puntaje"), field.score)
        .stat("lines", language.pick("Lines", "Líneas"), field.lines)
        .stat("pieces", language.pick("Pieces", "Piezas"), field.pieces)
        .messages(field.notices.word(|notice| texts::notice(notice, language)))
        .outcome(field.ending.map(|ending| outcome(game, ending, language)))
}

fn basic(game: &Basic, language: Language) -> View {
    let well = Canvas::new(WIDTH, HEIGHT, |row, column| match game.field.block(row, column) {
        Some(Block { is_last: true, .. }) => Cell::Last,
        _ => settled(&game.field, row, column),
    });
    let view = View::new(well.board(MAIN_BOARD, TileSet::Basic));
    let Some(wanted) = game.wanted else {
        return view.prompt(Prompt::text(texts::ask_count(language)));
    };
    let remaining = wanted - game.field.pieces;
    let view = view.stat("remaining", language.pick("To go", "Faltan"), remaining);
    if remaining == 0 {
        return view;
    }
    let next = Canvas::slots(&[Some(game.next)], Cell::Falling);
    let caption = language.pick("Next piece:", "Siguiente pieza:");
    view.side_board(next.board("next", TileSet::Basic).title(caption))
        .prompt(Prompt::command(texts::ask_enter(language)))
}

fn advanced(game: &Advanced, language: Language) -> View {
    let mut well = Canvas::new(WIDTH, HEIGHT, |row, column| settled(&game.field, row, column));
    if game.field.ending.is_none() {
        well.paint(game.piece, Cell::Falling(game.piece.kind));
    }
    View::new(well.board(MAIN_BOARD, TileSet::Advanced))
        .prompt(Prompt::command(texts::ask_command(language)))
}

fn modern(game: &Modern, language: Language) -> View {
    let held = if game.may_hold { Cell::Falling } else { Cell::Unavailable };
    let hold = Canvas::slots(&[game.held], held).board("hold", TileSet::Modern);
    let next = Canvas::slots(&game.queue.previews.map(Some), Cell::Falling);
    let mut view = View::new(modern_well(game).board(MAIN_BOARD, TileSet::Modern))
        .side_board(hold.title(language.pick("Hold", "Reserva")).place(Place::Left))
        .side_board(next.board("next", TileSet::Modern).title(language.pick("Next", "Siguientes")))
        .pace(Pace::Running);
    if game.goal == Goal::Sprint {
        let remaining = (SPRINT_LINES - game.field.lines).max(0);
        view = view
            .stat("time", language.pick("Time", "Tiempo"), StatValue::Time(game.milliseconds()))
            .stat("remaining", language.pick("To go", "Faltan"), remaining);
    }
    view.stat("level", language.pick("Level", "Nivel"), game.level)
}

fn modern_well(game: &Modern) -> Canvas {
    let flashing = game.flashing();
    let mut well =
        Canvas::new(WIDTH, HEIGHT, |row, column| match settled(&game.field, row, column) {
            cell if flashing.contains(row) => Cell::Flash { taken: cell != Cell::Empty },
            cell => cell,
        });
    if game.field.ending.is_none() {
        let piece = game.falling.piece;
        well.paint(game.field.grid().dropped(piece), Cell::Shadow);
        well.paint(piece, Cell::Falling(piece.kind));
    }
    well
}

fn settled(field: &Field, row: i8, column: i8) -> Cell {
    field.block(row, column).map_or(Cell::Empty, |block| Cell::Locked(block.kind))
}

fn outcome(game: &Match, ending: Ending, language: Language) -> Outcome {
    let field = game.field();
    let summary = texts::summary(field, ending, language);
    match (game, ending) {
        (Match::Modern(game), _) if game.goal == Goal::Sprint => {
            let time = game.milliseconds();
            let (summary, finish) = match ending {
                Ending::Completed => (texts::sprint_summary(time, language), Finish::Won),
                _ => (summary, Finish::Lost),
            };
            Outcome::solo(summary, finish, i64::try_from(time).unwrap_or(i64::MAX))
        }
        (Match::Basic(_), _) | (_, Ending::Completed | Ending::Quit) => {
            Outcome::solo(summary, Finish::Finished, field.score)
        }
        (_, Ending::NoRoom) => Outcome::solo(summary, Finish::Lost, field.score),
    }
}
