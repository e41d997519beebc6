//! What the player sees.

use ficha_sdk::prelude::*;

use super::frame::{Banner, Caption, Frame, Look, Mark};
use super::levels::LEVELS;
use super::rules::{Cells, Ending};
use super::{Journey, goal_view, tiles, words};
use crate::controls::BOARD;
use crate::notation;
use crate::swap::SIDE;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Look { look: Look, jelly: u32, has_cursor: bool },
    Letter(char),
}

pub fn view(game: &Journey, language: Language) -> View {
    let Journey { round, controls, animation, .. } = game;
    let at_rest = game.at_rest().marked(controls.held().into_iter().collect(), Mark::Selected);
    let frame = animation.frame().unwrap_or(&at_rest);
    let is_animating = animation.frame().is_some();
    let ending = round.ending.filter(|_| !is_animating);
    let mut messages = game.notices.word(|notice| notice.word(language));
    messages.truncate(messages.len().saturating_sub(frame.pending_notices));
    let prompt = || controls.prompt(round.moves + 1, round.level.moves, language);
    View::new(board(game, frame, language))
        .side_board(goal_view::missing(round.level, &frame.state, language))
        .panel(goal_view::description(round.level, &frame.state, language))
        .stat("left", language.pick("Moves left", "Jugadas restantes"), frame.moves_left)
        .stat("score", language.pick("Score", "Puntaje"), frame.state.score)
        .stat("level", "", game.index + 1)
        .stat("moves", "", round.moves)
        .stat("last", "", round.last)
        .stat("stars", "", round.stars())
        .messages(messages)
        .prompt(round.ending.is_none().then(prompt))
        .pace(if is_animating { Pace::Animating } else { Pace::Idle })
        .outcome(ending.map(|ending| outcome(game, ending, language)))
}

fn board(game: &Journey, frame: &Frame, language: Language) -> Board {
    let focus = match game.round.ending {
        Some(_) => Focus::Nowhere,
        // The cursor's mark would cover a digit or a letter.
        None if frame.has_text() => Focus::Follow(game.controls.cursor),
        None => Focus::Cursor(game.controls.cursor),
    };
    let letters = frame.banner.map(|banner| letters(banner, language));
    let cell = |at: Position| match &letters {
        Some(letters) if at.row == SIDE / 2 => Cell::Letter(letters[usize::from(at.column)]),
        _ => Cell::Look {
            look: frame.look(at),
            jelly: frame.state.grid.jelly_in(Cells::one(at)),
            has_cursor: focus == Focus::Cursor(at),
        },
    };
    let tile = |cell| match cell {
        Cell::Look { look, jelly, has_cursor: false } => tiles::tile(look, jelly),
        Cell::Look { look, jelly, .. } => tiles::under_cursor(tiles::tile(look, jelly)),
        Cell::Letter(letter) => tiles::letter(letter),
    };
    Board::draw(BOARD, SIDE, SIDE, cell, tile)
        .cell_width(tiles::CELL_WIDTH)
        .title(title(game, frame.caption, language))
        .labels((0..SIDE).map(notation::row_number), (0..SIDE).map(notation::column_number))
        .focus(focus)
}

/// A letter or a space for each column.
fn letters(banner: Banner, language: Language) -> Vec<char> {
    let word = words::banner(banner, language);
    format!("{:^1$}", word.to_uppercase(), usize::from(SIDE)).chars().collect()
}

fn title(game: &Journey, caption: Option<Caption>, language: Language) -> String {
    match caption {
        None => format!("{}. {}", game.index + 1, words::level_name(game.round.level, language)),
        Some(caption) => words::caption(caption, language),
    }
}

fn outcome(game: &Journey, ending: Ending, language: Language) -> Outcome {
    let (number, score) = (game.index + 1, game.round.state.score);
    let stars = words::stars(game.round.stars());
    let summary = match ending {
        Ending::Won if number == LEVELS.len() => text!(
            language,
            "{stars} You finished the journey! Level {number}: {score} points.",
            "{stars} ¡Completó la aventura! Nivel {number}: {score} puntos."
        ),
        Ending::Won => text!(
            language,
            "{stars} Level {number} cleared with {score} points!",
            "{stars} ¡Nivel {number} superado con {score} puntos!"
        ),
        Ending::OutOfMoves => text!(
            language,
            "Out of moves on level {number}, with {score} points.",
            "Se acabaron las jugadas en el nivel {number}, con {score} puntos."
        ),
        Ending::Blocked => text!(
            language,
            "No swap is possible on level {number}, with {score} points.",
            "No hay intercambio posible en el nivel {number}, con {score} puntos."
        ),
        Ending::GaveUp => text!(
            language,
            "You left level {number} with {score} points.",
            "Dejó el nivel {number} con {score} puntos."
        ),
    };
    Outcome::solo(summary, if ending == Ending::Won { Finish::Won } else { Finish::Lost }, score)
}
