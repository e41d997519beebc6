//! How each flavour looks. Each has a shape of its own, so colour is never needed to tell them apart.

use ficha_sdk::prelude::*;

use crate::flavour::Flavour;
use crate::sprites::*;

pub struct Design {
    pub id: &'static str,
    pub glyph: char,
    pub ascii: char,
    pub hue: Hue,
    pub sprites: Sprites,
    pub picked: Sprites,
}

pub fn design(flavour: Flavour) -> Design {
    let (id, glyph, ascii, hue, sprites, picked) = match flavour {
        Flavour::Cherry => ("c1", '●', 'o', Hue::Red, BALL, PICKED_BALL),
        Flavour::Lemon => ("c2", '◆', '*', Hue::Yellow, DIAMOND, PICKED_DIAMOND),
        Flavour::Blueberry => ("c3", '▲', '=', Hue::Blue, TRIANGLE, PICKED_TRIANGLE),
        Flavour::Grape => ("c4", '×', '+', Hue::Purple, CROSS, PICKED_CROSS),
        Flavour::Mint => ("c5", '■', '#', Hue::Green, SQUARE, PICKED_SQUARE),
        Flavour::Anise => ("c6", '♥', '&', Hue::Cyan, HEART, PICKED_HEART),
    };
    Design { id, glyph, ascii, hue, sprites, picked }
}

pub fn with_sprites(tile: Tile, sprites: Sprites) -> Tile {
    sprites.into_iter().fold(tile, |tile, rows| tile.sprite(rows.iter().copied()))
}
