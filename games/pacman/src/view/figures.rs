//! Pac-Man and the ghosts.
//!
//! Each is a tile in reverse video, so at scale 1 it is a block of colour with a face cut out. A tile
//! has one style at every scale, so its sprites cut out the space round the figure too.

use std::cell::RefCell;

use ficha_sdk::prelude::*;

use super::drawings::{self, Drawing, Flip};
use crate::rules::ghost::Name;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Ghost { name: Name, colour: GhostColour, looks_left: bool },
    Hero { facing: Direction, looks_left: bool, mouth_open: bool },
    DyingHero(Death),
}

thread_local! {
    /// Copying a tile costs far less than converting its drawings again.
    static TILES: RefCell<Vec<(Figure, Tile)>> = const { RefCell::new(Vec::new()) };
}

impl Figure {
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
            Self::Hero { facing, looks_left, mouth_open } => hero(facing, looks_left, mouth_open),
            Self::DyingHero(death) => dying_hero(death),
        }
    }
}

/// Two characters can show a mouth only from the side, so at scale 1 he keeps his profile going up or down.
fn hero(facing: Direction, looks_left: bool, mouth_open: bool) -> Tile {
    let glyphs = if looks_left { ["▶ ", "─ "] } else { [" ◀", " ─"] };
    let (ascii, drawing, flip) = match facing {
        Direction::Right => (["(<", "(-"], &drawings::MOUTH_RIGHT, Flip::None),
        Direction::Left => ([">)", "-)"], &drawings::MOUTH_RIGHT, Flip::Sideways),
        Direction::Up => (["\\/"; 2], &drawings::MOUTH_UP, Flip::None),
        Direction::Down => (["/\\"; 2], &drawings::MOUTH_UP, Flip::UpsideDown),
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

fn cut_out(tile: Tile, hue: Hue, drawing: &Drawing, flip: Flip) -> Tile {
    tile.colour(hue)
        .with(Emphasis::REVERSE)
        .sprite(drawings::negative(&drawing.small, flip))
        .sprite(drawings::negative(&drawing.large, flip))
}
