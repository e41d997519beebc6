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

/// What a screen reader calls a candy.
pub fn colour_name(flavour: Flavour, language: Language) -> &'static str {
    match flavour {
        Flavour::Cherry => language.pick("red", "rojo"),
        Flavour::Lemon => language.pick("yellow", "amarillo"),
        Flavour::Blueberry => language.pick("blue", "azul"),
        Flavour::Grape => language.pick("purple", "morado"),
        Flavour::Mint => language.pick("green", "verde"),
        Flavour::Anise => language.pick("cyan", "celeste"),
    }
}

/// What a screen reader calls the piece with this `name` while it is held.
pub fn held_name(name: &str, language: Language) -> String {
    text!(language, "{name}, picked", "{name}, en la mano")
}

pub fn with_sprites(tile: Tile, sprites: Sprites) -> Tile {
    sprites.into_iter().fold(tile, |tile, rows| tile.sprite(rows.iter().copied()))
}
