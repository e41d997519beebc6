//! The goal, beside the board: what is missing in pictures, and what is asked in words.

use ficha_sdk::prelude::*;

use super::rules::{Axis, Goal, Level, Piece, Special, State};
use super::{tiles, words};
use crate::flavour::Flavour;

pub const BOARD: &str = "goal";
/// Room for the points that a goal lacks.
const CELL_WIDTH: u8 = 5;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Picture(Goal),
    Missing(u32),
}

/// A board, unlike a panel, draws each candy as the main board does, even in ASCII.
pub fn missing(level: &Level, state: &State, language: Language) -> Board {
    let cell = |at: Position| {
        let goal = level.goals[usize::from(at.column / 2)];
        if at.column.is_multiple_of(2) {
            Cell::Picture(goal)
        } else {
            Cell::Missing(goal.missing(state))
        }
    };
    Board::draw(BOARD, 2 * level.goals.len() as u16, 1, cell, tile)
        .cell_width(CELL_WIDTH)
        .title(language.pick("Still to go", "Le falta"))
}

/// The goals, and the scores that earn more stars.
pub fn description(level: &Level, state: &State, language: Language) -> Panel {
    let order = |&goal: &Goal| {
        let hue = match goal {
            _ if goal.missing(state) == 0 => Hue::Muted,
            Goal::Collect(flavour, _) => tiles::hue(Some(flavour)),
            _ => Hue::Ink,
        };
        [Span::new(words::goal(goal, language), hue)]
    };
    let stars = ["★★", "★★★"].into_iter().zip(level.stars).map(|(stars, least)| {
        let hue = if state.score >= least { Hue::Yellow } else { Hue::Muted };
        Span::new(format!("{stars} {least}  "), hue)
    });
    level.goals.iter().map(order).fold(Panel::new("goal", ""), Panel::line).line(stars)
}

fn tile(cell: Cell) -> Tile {
    match cell {
        Cell::Picture(goal) => picture(goal),
        Cell::Missing(0) => Tile::new("met", "✓", "OK").colour(Hue::Green),
        Cell::Missing(count) => {
            let count = count.to_string();
            Tile::new("missing", &count, &count).with(Emphasis::BOLD)
        }
    }
}

pub fn picture(goal: Goal) -> Tile {
    let piece = |piece| tiles::piece_tile(piece, false);
    let of_any_flavour = |sample| piece(sample).colour(Hue::Ink);
    let word = |id, word| Tile::new(id, word, word).colour(Hue::Yellow);
    match goal {
        Goal::Score(_) => word("score", "Pts"),
        Goal::Combos(_) => word("combo", "Combo"),
        Goal::Collect(flavour, _) => piece(Piece::Plain(flavour)),
        Goal::Make(Special::Striped, _) => {
            of_any_flavour(Piece::Striped(Flavour::Cherry, Axis::Row))
        }
        Goal::Make(Special::Wrapped, _) => of_any_flavour(Piece::Wrapped(Flavour::Cherry)),
        Goal::Make(Special::Bomb, _) => piece(Piece::Bomb),
        Goal::Jelly => tiles::jelly_sample(),
        Goal::Icing => piece(Piece::Icing(1)),
        Goal::Cages => of_any_flavour(Piece::Caged(Flavour::Cherry)),
        Goal::Chocolate => piece(Piece::Chocolate),
        Goal::Acorns => piece(Piece::Acorn),
    }
}
