//! What the player sees.

use ficha_sdk::prelude::*;

use super::animation::{CellContent, Mark};
use super::rules::{MOVES, Round};
use super::{Classic, tiles};
use crate::controls::BOARD;
use crate::notation;
use crate::swap::SIDE;

pub fn view(game: &Classic, language: Language) -> View {
    let round = &game.round;
    let frame = game.animation.frame();
    let (pending_points, pending_notices) =
        frame.map_or((0, 0), |frame| (frame.pending_points, frame.pending_notices));
    let mut messages = game.notices.word(|notice| notice.word(language));
    messages.truncate(messages.len().saturating_sub(pending_notices));
    View::new(board(game))
        .stat("score", language.pick("Score", "Puntaje"), round.score - pending_points)
        .stat("last", language.pick("Last move", "Última jugada"), round.last - pending_points)
        .stat("moves", language.pick("Moves made", "Jugadas hechas"), round.moves)
        .messages(messages)
        .prompt((!round.is_over()).then(|| game.controls.prompt(round.moves + 1, MOVES, language)))
        .pace(if frame.is_some() { Pace::Animating } else { Pace::Idle })
        .outcome((round.is_over() && frame.is_none()).then(|| outcome(round, language)))
}

fn board(game: &Classic) -> Board {
    let Classic { round, controls, animation, .. } = game;
    let look = |cell| match animation.frame() {
        Some(frame) => frame.look(cell),
        None if controls.held() == Some(cell) => {
            CellContent::Candy(round.grid[cell], Mark::Selected)
        }
        None => CellContent::Candy(round.grid[cell], Mark::Plain),
    };
    Board::draw(BOARD, SIDE, SIDE, look, tiles::tile)
        .cell_width(tiles::CELL_WIDTH)
        .labels((0..SIDE).map(notation::row_number), (0..SIDE).map(notation::column_number))
        .focus(if round.is_over() { Focus::Nowhere } else { Focus::Cursor(controls.cursor) })
}

fn outcome(round: &Round, language: Language) -> Outcome {
    let Round { score, moves, .. } = *round;
    let noun = match moves {
        1 => language.pick("move", "jugada"),
        _ => language.pick("moves", "jugadas"),
    };
    let summary = text!(
        language,
        "Final score: {score} points in {moves} {noun}.",
        "Puntaje final: {score} puntos en {moves} {noun}."
    );
    Outcome::solo(summary, Finish::Finished, score)
}
