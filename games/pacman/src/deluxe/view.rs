//! Shows a match: the maze, and beside it the score, the lives and the fruit eaten.

use ficha_sdk::prelude::*;

use super::chase::FRUIT_CELL;
use super::play::{Deluxe, LIVES};
use super::scene::{Points, Scene};
use crate::art::figures::Figure;
use crate::art::{background, captions, put};
use crate::fruit::Fruit;
use crate::texts;

pub fn view(game: &Deluxe, language: Language) -> View {
    let level = game.chase.level.number;
    let outcome = |ending| texts::outcome(ending, Some(level), game.score, language);
    View::new(maze(game, language))
        .stat("score", language.pick("Score", "Puntaje"), game.score)
        .stat("lives", "", game.lives)
        .stat("dots", language.pick("Dots left", "Por comer"), game.chase.dots.count())
        .stat("level", language.pick("Level", "Nivel"), level)
        .side_board(lives(game.lives).title(language.pick("Lives", "Vidas")))
        .side_board(fruit_eaten(game).title(language.pick("Fruit", "Frutas")))
        .messages(game.notices.word(|&notice| texts::notice(notice, language)))
        .pace(Pace::Running)
        .outcome(game.ending().map(outcome))
}

fn maze(game: &Deluxe, language: Language) -> Board {
    let scene = Scene::of(game);
    let mut board = background::draw(game.chase.level.maze, &scene.dots, scene.wall_hue);
    if let Some(Points::Fruit(points)) = scene.points {
        captions::write(&mut board, FRUIT_CELL, &format!("{points:^6}"), Hue::Pink);
    }
    let mut ghosts = scene.ghosts;
    ghosts.iter_mut().for_each(|ghosts| ghosts.sort_by_key(|&(_, figure)| figure.danger()));
    let figures = scene.fruit.into_iter().chain(ghosts.into_iter().flatten()).chain([scene.hero]);
    for (cell, figure) in figures {
        put(&mut board, cell, figure.tile());
    }
    if let Some(Points::Ghost(points)) = scene.points {
        captions::write(&mut board, game.chase.hero.cell, &format!("{points:>4}"), Hue::Cyan);
    }
    if let Some(banner) = scene.banner {
        captions::banner(&mut board, banner, language);
    }
    board.focus(Focus::Follow(game.chase.hero.cell.into()))
}

/// A Pac-Man for each life, a cell apart. There is room for the extra one, so that nothing moves.
fn lives(lives: u8) -> Board {
    let is_life = |at: Position| at.column.is_multiple_of(2) && at.column / 2 < lives.into();
    let tile = |is_life| match is_life {
        true => Figure::Hero { facing: Direction::Right, mouth_open: true }.tile(),
        false => Tile::new("empty", "", ""),
    };
    Board::draw("lives", 2 * u16::from(LIVES) + 1, 1, is_life, tile)
}

/// A place for each kind of fruit, which fills when one is eaten.
fn fruit_eaten(game: &Deluxe) -> Board {
    let fruit = |at: Position| {
        let kind = usize::from(at.column);
        game.fruit_eaten[kind].then_some(Fruit::ALL[kind])
    };
    let tile = |fruit| match fruit {
        Some(fruit) => Figure::Fruit(fruit).tile(),
        None => Tile::new("empty", "· ", ". ").colour(Hue::Muted),
    };
    Board::draw("fruit", Fruit::ALL.len() as u16, 1, fruit, tile).cell_width(3)
}
