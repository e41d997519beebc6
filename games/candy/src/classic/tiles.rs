//! The tiles.

use ficha_sdk::prelude::*;

use super::animation::{CellContent, Mark};
use crate::design::{Design, colour_name, design, held_name, with_sprites};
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

/// The tiles' ids and names. The marks of an animation pass too quickly to be worth saying.
pub fn names(held: Option<Flavour>, language: Language) -> impl Iterator<Item = (String, String)> {
    let candies = Flavour::ALL.map(|flavour| (design(flavour).id, colour_name(flavour, language)));
    let others = [
        ("burst", language.pick("burst", "estallido")),
        ("points", language.pick("points", "puntos")),
        ("empty", language.pick("empty", "vacío")),
    ];
    let held = held.map(|flavour| {
        (candy(flavour, Mark::Selected).id, held_name(colour_name(flavour, language), language))
    });
    candies.into_iter().chain(others).map(|(id, name)| (id.into(), name.into())).chain(held)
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
