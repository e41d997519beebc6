//! The tiles.

use ficha_sdk::prelude::*;

use super::animation::{CellContent, Mark};
use crate::design::{Design, design, with_sprites};
use crate::flavour::Flavour;
use crate::sprites::BURST;

/// Room for a candy between brackets, which is how a mark shows without colour.
pub const CELL_WIDTH: u8 = 3;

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
