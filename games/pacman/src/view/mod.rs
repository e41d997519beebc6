//! Shows a match: the maze and its dots, then captions over them, then the figures on top.

mod background;
mod drawings;
mod figures;
mod scene;
mod walls;

use ficha_sdk::prelude::*;

use crate::maze::{Cell, WIDTH};
use crate::rules::chase::Ending;
use crate::rules::level::Variant;
use crate::rules::{GHOST_POINTS, PacMan, Phase};
use crate::texts;
use scene::Scene;

/// The middle of the corridor under the ghost house, which has no dots.
const READY_AT: Cell = Cell::at(11, WIDTH / 2);

pub fn view(game: &PacMan, language: Language) -> View {
    let outcome = match game.phase {
        Phase::Over(ending) => {
            let finish = if ending == Ending::Cleared { Finish::Won } else { Finish::Lost };
            Some(Outcome::solo(texts::summary(game, ending, language), finish, game.score))
        }
        _ => None,
    };
    stats(View::new(board(game, language)), game, language)
        .messages(game.notices.word(|&notice| texts::notice(notice, language)))
        .pace(Pace::Running)
        .outcome(outcome)
}

/// How many ticks can pass without input before one changes the view. It plays ahead on a copy.
pub fn quiet_ticks(game: &PacMan) -> u32 {
    let is_over = |game: &PacMan| matches!(game.phase, Phase::Over(_));
    if is_over(game) {
        return u32::MAX;
    }
    // Stats and messages change only together with the scene, so they need no comparing.
    let scene = Scene::of(game);
    let mut future = game.clone();
    let mut ticks = 0;
    loop {
        future.advance();
        if is_over(&future) || Scene::of(&future) != scene {
            return ticks;
        }
        ticks += 1;
    }
}

fn stats(view: View, game: &PacMan, language: Language) -> View {
    let view = view
        .stat("score", language.pick("Score", "Puntaje"), game.score)
        .stat("lives", language.pick("Lives", "Vidas"), game.lives)
        .stat("dots", language.pick("Dots left", "Por comer"), game.chase.dots.count());
    match game.variant {
        Variant::Classic => view,
        Variant::Arcade => {
            view.stat("level", language.pick("Level", "Nivel"), game.chase.level.number)
        }
    }
}

fn board(game: &PacMan, language: Language) -> Board {
    let scene = Scene::of(game);
    let mut board = background::draw(game.chase.level.maze, &scene.dots, scene.wall_hue);
    if scene.shows_ready {
        write(&mut board, READY_AT, texts::ready(language), Hue::Yellow);
    }
    if let Some(cell) = scene.popup {
        write(&mut board, cell.beside(Direction::Up), &format!("+{GHOST_POINTS}"), Hue::Cyan);
    }
    for (cell, figure) in scene.figures {
        put(&mut board, cell, figure.tile());
    }
    board.focus(Focus::Follow(game.chase.hero.cell.into()))
}

fn put(board: &mut Board, cell: Cell, tile: Tile) {
    board.cells[cell.index()] = board.palette.len() as u16;
    board.palette.push(tile);
}

/// Writes `text` along a row, two letters to a cell, as nearly centred on `middle` as the board allows.
fn write(board: &mut Board, middle: Cell, text: &str, hue: Hue) {
    let letters: Vec<_> = text.chars().collect();
    let (pairs, _) = letters.as_chunks();
    let width = pairs.len() as u16;
    let first = middle.column().saturating_sub(width / 2).min(WIDTH - width);
    for (column, &letters) in (first..).zip(pairs) {
        let cell = Cell::at(middle.row(), column);
        // A caption keeps the id of the tile that it covers, so that scripts still see the maze.
        let covered = &board.palette[usize::from(board.cells[cell.index()])];
        let tile = caption_tile(&covered.id, letters).colour(hue);
        put(board, cell, tile);
    }
}

fn caption_tile(id: &str, letters: [char; 2]) -> Tile {
    let [first, second] = letters;
    let ascii = letters.map(|letter| if letter.is_ascii() { letter } else { ' ' });
    Tile::new(id, String::from_iter(letters), String::from_iter(ascii))
        .with(Emphasis::BOLD)
        .sprite([format!(" {first} {second}"), String::new()])
        .sprite([String::new(), format!(" {first}  {second} "), String::new()])
}
