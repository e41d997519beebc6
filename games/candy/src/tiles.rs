//! The tiles. Each flavour has a shape of its own, so colour is never needed to tell them apart.

use ficha_sdk::prelude::*;

use crate::animation::{CellContent, Mark};
use crate::rules::Flavour;
use crate::sprites::*;

/// Room for a candy between brackets, which is how a mark shows without colour.
pub const CELL_WIDTH: u8 = 3;

struct Design {
    id: &'static str,
    glyph: char,
    ascii: char,
    hue: Hue,
    sprites: Sprites,
    picked: Sprites,
}

fn design(flavour: Flavour) -> Design {
    let (id, glyph, ascii, hue, sprites, picked) = match flavour {
        Flavour::Cherry => ("c1", '●', 'o', Hue::Red, BALL, PICKED_BALL),
        Flavour::Lemon => ("c2", '◆', '*', Hue::Yellow, DIAMOND, PICKED_DIAMOND),
        Flavour::Blueberry => ("c3", '▲', '=', Hue::Blue, TRIANGLE, PICKED_TRIANGLE),
        Flavour::Grape => ("c4", '×', '+', Hue::Purple, CROSS, PICKED_CROSS),
        Flavour::Mint => ("c5", '■', '#', Hue::Green, SQUARE, PICKED_SQUARE),
    };
    Design { id, glyph, ascii, hue, sprites, picked }
}

pub fn tile(look: CellContent) -> Tile {
    match look {
        CellContent::Candy(flavour, mark) => candy(flavour, mark),
        CellContent::Burst(flavour) => {
            with_sprites(Tile::new("burst", "···", "...").colour(design(flavour).hue), BURST)
        }
        CellContent::Points(points) => {
            let text = format!("+{points}");
            Tile::new("points", &text, &text).with(Emphasis::BOLD)
        }
        CellContent::Empty => Tile::new("empty", "", ""),
    }
}

fn candy(flavour: Flavour, mark: Mark) -> Tile {
    let Design { id, glyph, ascii, hue, sprites, picked } = design(flavour);
    let marked = |suffix, [left, right]: [char; 2]| {
        let between = |middle| String::from_iter([left, middle, right]);
        Tile::new(format!("{id}-{suffix}"), between(glyph), between(ascii)).colour(hue)
    };
    let tile = match mark {
        Mark::Plain => Tile::new(id, glyph, ascii).colour(hue),
        Mark::Selected => marked("selected", ['<', '>']).with(Emphasis::BOLD),
        Mark::Moving => marked("moving", ['(', ')']).on(Hue::Highlight),
        Mark::Refused => marked("refused", ['!', '!']).colour(Hue::White).on(Hue::Red),
        Mark::Matched => marked("matched", ['>', '<']).with(Emphasis::REVERSE),
        Mark::Stuck => marked("stuck", ['?', '?']).colour(Hue::Muted),
    };
    with_sprites(tile, if mark == Mark::Selected { picked } else { sprites })
}

fn with_sprites(tile: Tile, sprites: Sprites) -> Tile {
    sprites.into_iter().fold(tile, |tile, rows| tile.sprite(rows.iter().copied()))
}
