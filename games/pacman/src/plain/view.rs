//! Shows a match: the maze and its dots, then captions over them, then the figures on top.

use ficha_sdk::prelude::*;

use super::level::Variant;
use super::play::{GHOST_POINTS, Plain};
use super::scene::Scene;
use crate::art::{background, captions, put};
use crate::notice::Banner;
use crate::texts;

pub fn view(game: &Plain, language: Language) -> View {
    let level = (game.variant == Variant::Arcade).then_some(game.chase.level.number);
    stats(View::new(board(game, language)), game, language)
        .messages(game.notices.word(|&notice| texts::notice(notice, language)))
        .pace(Pace::Running)
        .outcome(game.ending().map(|ending| texts::outcome(ending, level, game.score, language)))
}

fn stats(view: View, game: &Plain, language: Language) -> View {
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

fn board(game: &Plain, language: Language) -> Board {
    let scene = Scene::of(game);
    let mut board = background::draw(game.chase.level.maze, &scene.dots, scene.wall_hue);
    if scene.shows_ready {
        captions::banner(&mut board, Banner::Ready, language);
    }
    if let Some(cell) = scene.popup {
        captions::write(
            &mut board,
            cell.beside(Direction::Up),
            &format!("+{GHOST_POINTS}"),
            Hue::Cyan,
        );
    }
    for (cell, figure) in scene.figures {
        put(&mut board, cell, figure.tile());
    }
    board.focus(Focus::Follow(game.chase.hero.cell.into()))
}
