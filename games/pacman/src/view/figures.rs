//! Pac-Man and the ghosts.
//!
//! Each is a tile in reverse video, so at scale 1 it is a block of colour with a face cut out. A tile
//! has one style at every scale, so its sprites cut out the space round the figure too.

use ficha_sdk::prelude::*;

use super::drawings::{self, Drawing, Flip};
use crate::rules::ghost::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Dangerous,
    Blue,
    /// Blue, in the pale half of a flash.
    Pale,
}

/// The stages of being caught.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Death {
    Struck,
    Folding,
    Flat,
    Burst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Ghost { name: Name, mood: Mood, looks_left: bool },
    Hero { facing: Direction, mouth_open: bool },
    DyingHero(Death),
}

impl Figure {
    pub fn tile(self) -> Tile {
        match self {
            Self::Ghost { name, mood, looks_left } => ghost(name, mood, looks_left),
            Self::Hero { facing, mouth_open } => hero(facing, mouth_open),
            Self::DyingHero(death) => dying_hero(death),
        }
    }
}

fn hero(facing: Direction, mouth_open: bool) -> Tile {
    let (glyphs, ascii, drawing, flip) = match facing {
        Direction::Right => (["•<", "•-"], ["(<", "(-"], &drawings::MOUTH_RIGHT, Flip::None),
        Direction::Left => ([">•", "-•"], [">)", "-)"], &drawings::MOUTH_RIGHT, Flip::Sideways),
        Direction::Up => (["\\/", "''"], ["\\/", "''"], &drawings::MOUTH_UP, Flip::None),
        Direction::Down => (["/\\", ",,"], ["/\\", ",,"], &drawings::MOUTH_UP, Flip::UpsideDown),
    };
    let (frame, drawing) = if mouth_open { (0, drawing) } else { (1, &drawings::MOUTH_SHUT) };
    let tile = Tile::new(format!("pacman-{}", facing.id()), glyphs[frame], ascii[frame]);
    cut_out(tile, Hue::Yellow, drawing, flip)
}

fn dying_hero(death: Death) -> Tile {
    let (glyph, ascii, hue, drawing) = match death {
        Death::Struck => ("××", "XX", Hue::Yellow, &drawings::STRUCK),
        Death::Folding => ("▀▀", "xx", Hue::Yellow, &drawings::FOLDING),
        Death::Flat => ("▛▜", "__", Hue::Yellow, &drawings::FLAT),
        Death::Burst => ("><", "**", Hue::Red, &drawings::BURST),
    };
    cut_out(Tile::new("pacman-caught", glyph, ascii), hue, drawing, Flip::None)
}

fn ghost(name: Name, mood: Mood, looks_left: bool) -> Tile {
    let (id, hue, [dangerous, blue, pale]) = match name {
        Name::Blinky => ("blinky", Hue::Red, ["BB", "bb", "b!"]),
        Name::Pinky => ("pinky", Hue::Pink, ["PP", "pp", "p!"]),
        Name::Clyde => ("clyde", Hue::Orange, ["CC", "cc", "c!"]),
    };
    let flip = if looks_left { Flip::Sideways } else { Flip::None };
    let scared = |ascii, hue| {
        cut_out(Tile::new(format!("{id}-blue"), "~~", ascii), hue, &drawings::SCARED, Flip::None)
    };
    match mood {
        Mood::Dangerous => cut_out(Tile::new(id, "••", dangerous), hue, &drawings::GHOST, flip),
        Mood::Blue => scared(blue, Hue::Blue),
        Mood::Pale => scared(pale, Hue::Ink),
    }
}

fn cut_out(tile: Tile, hue: Hue, drawing: &Drawing, flip: Flip) -> Tile {
    tile.colour(hue)
        .with(Emphasis::REVERSE)
        .sprite(drawings::negative(&drawing.small, flip))
        .sprite(drawings::negative(&drawing.large, flip))
}
