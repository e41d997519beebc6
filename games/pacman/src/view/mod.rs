//! Shows a match: the maze and its dots, then captions over them, then the figures on top.

mod drawings;
mod figures;
mod walls;

use ficha_sdk::prelude::*;

use crate::maze::{Cell, Ground, HEIGHT, Outline, WIDTH};
use crate::rules::chase::{Chase, Ending};
use crate::rules::ghost::{Ghost, Name};
use crate::rules::level::Variant;
use crate::rules::{ENDING_TICKS, GHOST_POINTS, PacMan, Phase, SECOND};
use crate::texts;
use figures::{Death, Mood};

/// Blue ghosts flash for this long before they are dangerous again.
const WARNING_TICKS: u16 = 2 * SECOND;
/// Half a flash. Flashing more than three times a second can harm photosensitive players.
const FLASH_TICKS: u16 = 12;
/// The middle of the corridor under the ghost house, which has no dots.
const READY_AT: Cell = Cell::at(11, WIDTH / 2);

/// What a cell holds when nobody is in it.
#[derive(Clone, Copy, PartialEq)]
enum Scenery {
    Wall(Outline),
    Door(Outline),
    Empty,
    Dot,
    BigDot,
}

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Scenery(Scenery),
    /// Two letters over the scenery, whose id scripts still see.
    Caption {
        letters: [char; 2],
        hue: Hue,
        over: Scenery,
    },
    Ghost {
        name: Name,
        mood: Mood,
        looks_left: bool,
    },
    Hero {
        facing: Direction,
        mouth_open: bool,
    },
    DyingHero(Death),
}

pub fn view(game: &PacMan, language: Language) -> View {
    let outcome = match game.phase {
        Phase::Over(ending) => {
            let finish = if ending == Ending::Cleared { Finish::Won } else { Finish::Lost };
            Some(Outcome::solo(texts::summary(game, ending, language), finish, game.score))
        }
        _ => None,
    };
    stats(View::new(board(game, language)), game, language)
        .messages(game.news.word(|&news| texts::news(news, language)))
        .pace(Pace::Running)
        .outcome(outcome)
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
    let chase = &game.chase;
    let mut looks: Vec<_> = Cell::all().map(|cell| Look::Scenery(scenery(chase, cell))).collect();
    if let Phase::Ready { .. } = game.phase {
        write(&mut looks, READY_AT, texts::ready(language), Hue::Yellow);
    }
    if let Some(prize) = game.prize {
        write(&mut looks, prize.cell.beside(Direction::Up), &format!("+{GHOST_POINTS}"), Hue::Cyan);
    }
    for ghost in &chase.ghosts {
        looks[ghost.cell.index()] = ghost_look(ghost, chase.blue_left);
    }
    looks[chase.hero.cell.index()] = hero_look(game);

    let wall_hue = match game.phase {
        Phase::Ending { ending: Ending::Cleared, ticks_left } if is_flash(ticks_left) => Hue::Ink,
        _ => Hue::Blue,
    };
    let look = |at: Position| looks[Cell::at(at.row, at.column).index()];
    Board::draw("maze", WIDTH, HEIGHT, look, |look| tile(look, wall_hue))
        .focus(Focus::Follow(chase.hero.cell.into()))
}

fn scenery(chase: &Chase, cell: Cell) -> Scenery {
    let maze = chase.level.maze;
    match maze.ground(cell) {
        Ground::Wall(outline) => Scenery::Wall(outline),
        Ground::Door(outline) => Scenery::Door(outline),
        _ if !chase.dots.contains(cell) => Scenery::Empty,
        _ if maze.big_dots.contains(cell) => Scenery::BigDot,
        _ => Scenery::Dot,
    }
}

/// Writes `text` along a row, as nearly centred on `middle` as the board allows.
fn write(looks: &mut [Look], middle: Cell, text: &str, hue: Hue) {
    let letters: Vec<_> = text.chars().collect();
    let (pairs, _) = letters.as_chunks();
    let width = usize::from(WIDTH);
    let row = &mut looks[Cell::at(middle.row(), 0).index()..][..width];
    let first = usize::from(middle.column()).saturating_sub(pairs.len() / 2);
    for (look, &letters) in row[first.min(width - pairs.len())..].iter_mut().zip(pairs) {
        if let Look::Scenery(over) = *look {
            *look = Look::Caption { letters, hue, over };
        }
    }
}

fn is_flash(ticks_left: u16) -> bool {
    (ticks_left.saturating_sub(1) / FLASH_TICKS).is_multiple_of(2)
}

fn ghost_look(ghost: &Ghost, blue_left: u16) -> Look {
    let mood = match ghost.blue {
        false => Mood::Dangerous,
        true if blue_left <= WARNING_TICKS && is_flash(blue_left) => Mood::Pale,
        true => Mood::Blue,
    };
    Look::Ghost { name: ghost.name, mood, looks_left: ghost.heading == Direction::Left }
}

fn hero_look(game: &PacMan) -> Look {
    let hero = &game.chase.hero;
    match game.phase {
        Phase::Ending { ending: Ending::CaughtBy(_), ticks_left } => {
            Look::DyingHero(match 5 * (ENDING_TICKS - ticks_left) / ENDING_TICKS {
                0 | 1 => Death::Struck,
                2 => Death::Folding,
                3 => Death::Flat,
                _ => Death::Burst,
            })
        }
        Phase::Over(Ending::CaughtBy(_)) => Look::DyingHero(Death::Struck),
        _ => Look::Hero {
            facing: hero.heading.unwrap_or(Direction::Right),
            mouth_open: !hero.stride.is_early(),
        },
    }
}

fn tile(look: Look, wall_hue: Hue) -> Tile {
    match look {
        Look::Scenery(scenery) => scenery_tile(scenery, wall_hue),
        Look::Caption { letters, hue, over } => caption_tile(over.id(), letters).colour(hue),
        Look::Ghost { name, mood, looks_left } => figures::ghost(name, mood, looks_left),
        Look::Hero { facing, mouth_open } => figures::hero(facing, mouth_open),
        Look::DyingHero(death) => figures::dying_hero(death),
    }
}

impl Scenery {
    const fn id(self) -> &'static str {
        match self {
            Self::Wall(_) => "wall",
            Self::Door(_) => "door",
            Self::Empty => "empty",
            Self::Dot => "dot",
            Self::BigDot => "power",
        }
    }
}

fn scenery_tile(scenery: Scenery, wall_hue: Hue) -> Tile {
    let id = scenery.id();
    match scenery {
        Scenery::Wall(outline) => {
            walls::tile(outline, id, if wall_hue == Hue::Blue { "##" } else { "::" })
                .colour(wall_hue)
        }
        Scenery::Door(outline) => walls::tile(outline, id, "==").colour(Hue::Pink),
        Scenery::Empty => Tile::new(id, "", ""),
        Scenery::Dot => Tile::new(id, "· ", ". ").sprite([" ▗▖ ", ""]).sprite(["", "▗▖", ""]),
        Scenery::BigDot => Tile::new(id, "● ", "O ")
            .with(Emphasis::BOLD)
            .sprite(["▗▟▙▖", "▝▜▛▘"])
            .sprite(["▗▄▄▖", "████", "▝▀▀▘"]),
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
