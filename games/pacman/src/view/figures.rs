//! Pac-Man and the ghosts.
//!
//! At scale 1 a cell is two characters. Pac-Man is then drawn in Braille dots, the only common characters
//! fine enough for a disc with a mouth. A ghost is a block in reverse video with its eyes cut out; as a tile
//! has one style at every scale, its sprites cut out the space round it too.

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
    Hero { facing: Direction, mouth_open: bool },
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
            Self::Hero { facing, mouth_open } => hero(facing, mouth_open),
            Self::DyingHero(death) => dying_hero(death),
        }
    }
}

fn hero(facing: Direction, mouth_open: bool) -> Tile {
    // In ASCII, with the mouth open and then shut. No two characters show a shut one from above.
    let (glyph, [open, shut], drawing, flip) = match facing {
        Direction::Right => ("⢾⣉", ["(<", "(-"], &drawings::MOUTH_RIGHT, Flip::None),
        Direction::Left => ("⣉⡷", [">)", "-)"], &drawings::MOUTH_RIGHT, Flip::Sideways),
        Direction::Up => ("⢧⡼", ["\\/"; 2], &drawings::MOUTH_UP, Flip::None),
        Direction::Down => ("⡞⢳", ["/\\"; 2], &drawings::MOUTH_UP, Flip::UpsideDown),
    };
    let (glyph, ascii, drawing) =
        if mouth_open { (glyph, open, drawing) } else { ("⢾⡷", shut, &drawings::MOUTH_SHUT) };
    let tile = Tile::new(format!("pacman-{}", facing.id()), glyph, ascii);
    with_drawing(tile.colour(Hue::Yellow).with(Emphasis::BOLD), drawing, flip)
}

fn dying_hero(death: Death) -> Tile {
    let (glyph, ascii, hue, drawing) = match death {
        Death::Caught => ("××", "XX", Hue::Yellow, &drawings::CAUGHT),
        Death::Collapsing => ("⢦⡴", "xx", Hue::Yellow, &drawings::COLLAPSING),
        Death::Flat => ("⢀⡀", "__", Hue::Yellow, &drawings::FLAT),
        Death::Burst => ("⡱⢎", "**", Hue::Red, &drawings::BURST),
    };
    with_drawing(
        Tile::new("pacman-caught", glyph, ascii).colour(hue).with(Emphasis::BOLD),
        drawing,
        Flip::None,
    )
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
    with_drawing(tile.colour(hue).with(Emphasis::REVERSE), drawing, flip)
}

fn with_drawing(tile: Tile, drawing: &Drawing, flip: Flip) -> Tile {
    let negative = tile.style.emphasis.contains(Emphasis::REVERSE);
    tile.sprite(drawings::sprite(&drawing.small, flip, negative)).sprite(drawings::sprite(
        &drawing.large,
        flip,
        negative,
    ))
}
