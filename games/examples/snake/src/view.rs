use ficha_sdk::prelude::*;

use crate::rules::{HEIGHT, Snake, WIDTH};

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Empty,
    Apple,
    Body,
    Head,
    Crash,
}

fn tile(cell: Cell) -> Tile {
    match cell {
        Cell::Empty => Tile::new("empty", "", ""),
        Cell::Apple => Tile::new("apple", "●", "()").colour(Hue::Red).sprite(["▄██▄", "▀██▀"]),
        Cell::Body => Tile::new("body", "██", "[]").colour(Hue::Green).fill(),
        Cell::Head => Tile::new("head", "••", "@@").colour(Hue::Paper).on(Hue::Green),
        Cell::Crash => Tile::new("head-crashed", "××", "XX").colour(Hue::Paper).on(Hue::Red),
    }
}

pub fn view(snake: &Snake, language: Language) -> View {
    let cell = |at| match snake.body.iter().position(|&part| part == at) {
        Some(0) if snake.crashed => Cell::Crash,
        Some(0) => Cell::Head,
        Some(_) => Cell::Body,
        None if snake.apple == Some(at) => Cell::Apple,
        None => Cell::Empty,
    };
    let length = snake.body.len();
    let outcome = snake.is_over().then(|| {
        let summary =
            text!(language, "The snake grew to {length}.", "La serpiente llegó a {length}.");
        Outcome::solo(summary, if snake.crashed { Finish::Lost } else { Finish::Won }, snake.score)
    });
    let text = language.pick("Press an arrow to start.", "Presione una flecha para empezar.");
    let welcome = Message { number: 1, text: text.into(), tone: Tone::Plain };
    View::new(Board::draw("garden", WIDTH, HEIGHT, cell, tile))
        .messages(if snake.heading.is_none() { vec![welcome] } else { Vec::new() })
        .stat("score", language.pick("Score", "Puntaje"), snake.score)
        .stat("length", language.pick("Length", "Largo"), length)
        .pace(if snake.heading.is_some() { Pace::Running } else { Pace::Idle })
        .outcome(outcome)
}
