//! What a screen reader calls the tiles.

use ficha_sdk::prelude::*;

use super::frame::{Frame, Look, Mark};
use super::rules::{Axis, Cells, Goal, Level, Piece, Special, State};
use super::{goal_view, tiles, words};
use crate::design::{colour_name, held_name};

/// The ids and names of the tiles that `frame` shows. Every candy on every jelly would make over a hundred.
pub fn of_tiles(
    level: &Level,
    frame: &Frame,
    held: Option<Position>,
    language: Language,
) -> Vec<(String, String)> {
    let mut cells = Vec::new();
    for at in Cells::ALL.iter() {
        // The marks of an animation pass too quickly to be worth saying.
        let look = match frame.look(at) {
            Look::Piece(piece, _) => Look::Piece(piece, None),
            look => look,
        };
        let cell = (look, frame.state.grid.jelly_in(Cells::one(at)));
        if !cells.contains(&cell) {
            cells.push(cell);
        }
    }
    let grid = &frame.state.grid;
    cells.extend(
        held.map(|at| (Look::Piece(grid[at], Some(Mark::Selected)), grid.jelly_in(Cells::one(at)))),
    );

    let board = cells
        .into_iter()
        .map(|(look, jelly)| (tiles::tile(look, jelly).id, of_cell(look, jelly, language)));
    let banner =
        frame.banner.map(|banner| ("banner".into(), words::banner(banner, language).into()));
    let goals = level
        .goals
        .iter()
        .map(|&goal| (goal_view::picture(goal).id, of_goal(goal, language).into()));
    let counts = [
        ("met".into(), language.pick("done", "cumplido").into()),
        ("missing".into(), of_missing(level, &frame.state, language)),
    ];
    // A goal's picture may have the id of a piece on the main board, whose name matters more.
    let mut names: Vec<(String, String)> = Vec::new();
    for (id, name) in board.chain(banner).chain(goals).chain(counts) {
        if names.iter().all(|(named, _)| *named != id) {
            names.push((id, name));
        }
    }
    names
}

fn of_cell(look: Look, jelly: u32, language: Language) -> String {
    let (piece, mark) = match look {
        Look::Piece(piece, mark) => (piece, mark),
        Look::Blast(..) => return text!(language, "blast", "explosión"),
        Look::Burst(_) => return text!(language, "burst", "estallido"),
        Look::Points(_) => return text!(language, "points", "puntos"),
    };
    let name = of_piece(piece, language);
    let name = match jelly {
        0 => name,
        1 => text!(language, "{name} on jelly", "{name} sobre jalea"),
        _ => text!(language, "{name} on double jelly", "{name} sobre jalea doble"),
    };
    if mark == Some(Mark::Selected) { held_name(&name, language) } else { name }
}

fn of_piece(piece: Piece, language: Language) -> String {
    let colour = |flavour| colour_name(flavour, language);
    match piece {
        Piece::Plain(flavour) => colour(flavour).into(),
        Piece::Striped(flavour, Axis::Row) => {
            text!(language, "row-striped {}", "{} rayado en fila", colour(flavour))
        }
        Piece::Striped(flavour, Axis::Column) => {
            text!(language, "column-striped {}", "{} rayado en columna", colour(flavour))
        }
        Piece::Wrapped(flavour) => text!(language, "wrapped {}", "{} envuelto", colour(flavour)),
        Piece::Primed(flavour, _) => {
            text!(language, "exploding {}", "{} por explotar", colour(flavour))
        }
        Piece::Caged(flavour) => text!(language, "caged {}", "{} enjaulado", colour(flavour)),
        Piece::Bomb => text!(language, "colour bomb", "bomba de color"),
        Piece::Acorn => text!(language, "acorn", "bellota"),
        Piece::Icing(1) => text!(language, "icing", "glaseado"),
        Piece::Icing(layers) => {
            text!(language, "{layers} layers of icing", "{layers} capas de glaseado")
        }
        Piece::Chocolate => "chocolate".into(),
        Piece::Empty => text!(language, "empty", "vacío"),
        Piece::Hole => text!(language, "hole", "hueco"),
    }
}

fn of_goal(goal: Goal, language: Language) -> &'static str {
    match goal {
        Goal::Score(_) => language.pick("points", "puntos"),
        Goal::Combos(_) => "combos",
        Goal::Collect(flavour, _) => colour_name(flavour, language),
        Goal::Make(Special::Striped, _) => language.pick("striped candy", "dulce rayado"),
        Goal::Make(Special::Wrapped, _) => language.pick("wrapped candy", "dulce envuelto"),
        Goal::Make(Special::Bomb, _) => language.pick("colour bomb", "bomba de color"),
        Goal::Jelly => language.pick("jelly", "jalea"),
        Goal::Icing => language.pick("icing", "glaseado"),
        Goal::Cages => language.pick("cage", "jaula"),
        Goal::Chocolate => "chocolate",
        Goal::Acorns => language.pick("acorn", "bellota"),
    }
}

/// The goals' counts share one tile id, so its name lists them all, in the goals' order.
fn of_missing(level: &Level, state: &State, language: Language) -> String {
    let counts = level.goals.iter().map(|goal| goal.missing(state)).filter(|&count| count > 0);
    let counts: Vec<_> = counts.map(|count| count.to_string()).collect();
    text!(language, "to go: {}", "le falta: {}", counts.join(", "))
}
