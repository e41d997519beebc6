//! Pac-Man, the ghosts and the fruit.
//!
//! Pac-Man or a ghost is a tile in reverse video, so at scale 1 it is a block of colour with a face cut out. A tile
//! has one style at every scale, so its sprites cut out the space round the figure too.

use std::cell::RefCell;

use ficha_sdk::prelude::*;

use super::drawings::{self, Drawing, Flip, Ink};
use crate::fruit::Fruit;
use crate::hero::Hero;
use crate::maze::Maze;
use crate::notice::Name;

const CELLS_FOR_A_BITE: u16 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GhostColour {
    Dangerous,
    Blue,
    /// Blue, in the pale half of a flash.
    Pale,
}

/// The stages of being caught.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Death {
    Caught,
    Collapsing,
    Flat,
    Burst,
}

impl Death {
    /// The stage of a death that lasts `ticks`.
    pub const fn at(ticks_left: u16, ticks: u16) -> Self {
        match 5 * (ticks - ticks_left) / ticks {
            0 | 1 => Self::Caught,
            2 => Self::Collapsing,
            3 => Self::Flat,
            _ => Self::Burst,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Ghost {
        name: Name,
        colour: GhostColour,
        looks_left: bool,
    },
    /// What is left of an eaten ghost.
    Eyes {
        looks_left: bool,
    },
    Hero {
        facing: Direction,
        mouth_open: bool,
    },
    DyingHero(Death),
    Fruit(Fruit),
}

thread_local! {
    /// Copying a tile costs far less than converting its drawings again.
    static TILES: RefCell<Vec<(Figure, Tile)>> = const { RefCell::new(Vec::new()) };
}

impl Figure {
    /// His mouth goes by his cell, so that it needs no view between two steps.
    pub fn hero(hero: &Hero, maze: &Maze) -> Self {
        let is_moving = hero.has_way(maze);
        let is_biting = is_moving && (hero.cell.row() + hero.cell.column()) % CELLS_FOR_A_BITE == 1;
        Self::Hero { facing: hero.heading.unwrap_or(Direction::Right), mouth_open: !is_biting }
    }

    /// Of the ghosts that share a cell, the one with the most must show.
    pub const fn danger(self) -> u8 {
        match self {
            Self::Ghost { colour: GhostColour::Dangerous, .. } => 2,
            Self::Ghost { .. } => 1,
            _ => 0,
        }
    }

    pub fn tile(self) -> Tile {
        TILES.with_borrow_mut(|tiles| {
            if let Some((_, tile)) = tiles.iter().find(|(figure, _)| *figure == self) {
                return tile.clone();
            }
            let tile = self.draw();
            tiles.push((self, tile.clone()));
            tile
        })
    }

    fn draw(self) -> Tile {
        match self {
            Self::Ghost { name, colour, looks_left } => ghost(name, colour, looks_left),
            Self::Eyes { looks_left } => eyes(looks_left),
            Self::Hero { facing, mouth_open } => hero(facing, mouth_open),
            Self::DyingHero(death) => dying_hero(death),
            Self::Fruit(fruit) => super::fruit::tile(fruit),
        }
    }
}

fn hero(facing: Direction, mouth_open: bool) -> Tile {
    let (glyphs, ascii, drawing, flip) = match facing {
        Direction::Right => (["˙◀", "˙─"], ["(<", "(-"], &drawings::MOUTH_RIGHT, Flip::None),
        Direction::Left => (["▶˙", "─˙"], [">)", "-)"], &drawings::MOUTH_RIGHT, Flip::Sideways),
        Direction::Up => (["▝▘", "·╵"], ["\\/"; 2], &drawings::MOUTH_UP, Flip::None),
        Direction::Down => (["▗▖", "·╷"], ["/\\"; 2], &drawings::MOUTH_UP, Flip::UpsideDown),
    };
    let (frame, drawing) = if mouth_open { (0, drawing) } else { (1, &drawings::MOUTH_SHUT) };
    let tile = Tile::new(format!("pacman-{}", facing.id()), glyphs[frame], ascii[frame]);
    cut_out(tile.with(Emphasis::BOLD), Hue::Yellow, drawing, flip)
}

fn dying_hero(death: Death) -> Tile {
    let (glyph, ascii, hue, drawing) = match death {
        Death::Caught => ("××", "XX", Hue::Yellow, &drawings::CAUGHT),
        Death::Collapsing => ("▀▀", "xx", Hue::Yellow, &drawings::COLLAPSING),
        Death::Flat => ("▛▜", "__", Hue::Yellow, &drawings::FLAT),
        Death::Burst => ("><", "**", Hue::Red, &drawings::BURST),
    };
    cut_out(Tile::new("pacman-caught", glyph, ascii), hue, drawing, Flip::None)
}

fn ghost(name: Name, colour: GhostColour, looks_left: bool) -> Tile {
    let (id, hue, [dangerous, blue, pale]) = match name {
        Name::Blinky => ("blinky", Hue::Red, ["BB", "bb", "b!"]),
        Name::Pinky => ("pinky", Hue::Pink, ["PP", "pp", "p!"]),
        Name::Inky => ("inky", Hue::Cyan, ["II", "ii", "i!"]),
        Name::Clyde => ("clyde", Hue::Orange, ["CC", "cc", "c!"]),
    };
    let flip = if looks_left { Flip::Sideways } else { Flip::None };
    let scared = |ascii, hue| {
        cut_out(Tile::new(format!("{id}-blue"), "~~", ascii), hue, &drawings::SCARED, Flip::None)
    };
    match colour {
        GhostColour::Dangerous => {
            cut_out(Tile::new(id, "••", dangerous), hue, &drawings::GHOST, flip)
        }
        GhostColour::Blue => scared(blue, Hue::Blue),
        GhostColour::Pale => scared(pale, Hue::Ink),
    }
}

fn eyes(looks_left: bool) -> Tile {
    let flip = if looks_left { Flip::Sideways } else { Flip::None };
    drawings::EYES.add_to(Tile::new("eyes", "°°", "\"\"").with(Emphasis::BOLD), Ink::Figure, flip)
}

fn cut_out(tile: Tile, hue: Hue, drawing: &Drawing, flip: Flip) -> Tile {
    drawing.add_to(tile.colour(hue).with(Emphasis::REVERSE), Ink::Surround, flip)
}
