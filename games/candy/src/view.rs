//! What the player sees.

use ficha_sdk::prelude::*;

use crate::animation::{CellContent, Mark};
use crate::controls::{BOARD, Controls};
use crate::rules::{MOVES, Round, SIDE};
use crate::{notation, tiles};

pub fn view(controls: &Controls, language: Language) -> View {
    let round = &controls.round;
    let frame = controls.animation.frame();
    let (pending_points, pending_notices) =
        frame.map_or((0, 0), |frame| (frame.pending_points, frame.pending_notices));
    let mut messages = controls.notices.word(|notice| notice.word(language));
    messages.truncate(messages.len().saturating_sub(pending_notices));
    View::new(board(controls))
        .stat("score", language.pick("Score", "Puntaje"), round.score - pending_points)
        .stat("last", language.pick("Last move", "Última jugada"), round.last - pending_points)
        .stat("moves", language.pick("Moves made", "Jugadas hechas"), round.moves)
        .messages(messages)
        .prompt((!round.is_over()).then(|| Prompt::command(question(controls, language))))
        .pace(if frame.is_some() { Pace::Animating } else { Pace::Idle })
        .outcome((round.is_over() && frame.is_none()).then(|| outcome(round, language)))
}

fn board(controls: &Controls) -> Board {
    let Controls { round, cursor, holding, animation, .. } = controls;
    let look = |cell| match animation.frame() {
        Some(frame) => frame.look(cell),
        None if *holding && cell == *cursor => CellContent::Candy(round.grid[cell], Mark::Selected),
        None => CellContent::Candy(round.grid[cell], Mark::Plain),
    };
    Board::draw(BOARD, SIDE, SIDE, look, tiles::tile)
        .cell_width(tiles::CELL_WIDTH)
        .labels((0..SIDE).map(notation::row_number), (0..SIDE).map(notation::column_number))
        .focus(if round.is_over() { Focus::Nowhere } else { Focus::Cursor(*cursor) })
}

fn question(controls: &Controls, language: Language) -> String {
    let number = controls.round.moves + 1;
    let heading = text!(language, "Move {number} of {MOVES}.", "Jugada {number} de {MOVES}.");
    let request = match controls.typed.so_far() {
        [] if controls.holding => text!(
            language,
            "Push the candy, or click a neighbour, to swap them.",
            "Empuje el dulce, o haga clic en un vecino, para intercambiarlos."
        ),
        [] => text!(
            language,
            "Row and column of two neighbours (0 0 0 0 ends):",
            "Fila y columna de dos dulces vecinos (0 0 0 0 termina):"
        ),
        numbers => {
            let typed = numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(" ");
            text!(
                language,
                "So far {typed}; type the rest of the 4 numbers:",
                "Ya escribió {typed}; escriba el resto de los 4 números:"
            )
        }
    };
    format!("{heading} {request}")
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
