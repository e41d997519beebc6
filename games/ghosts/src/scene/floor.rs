//! The layers under the ghosts: stones, doors and marks.

use ficha_sdk::media::{Image, Layer};
use ficha_sdk::prelude::*;

use crate::art::castle;
use crate::rules::{CELLS, Cell, SIZE, Side};
use crate::view::{Appearance, Figure, Mark, hue};

pub fn layers(cells: &[Appearance; CELLS], escape: Option<Cell>) -> Vec<Layer> {
    let stone = |cell: Cell| match cells[cell.index()].shaded {
        true => Some(castle::COBBLES),
        false if cell.index() % 7 == 3 || cell.index() % 11 == 1 => Some(castle::CRACKED_SLAB),
        false => Some(castle::SLAB),
    };
    let door = |cell: Cell| {
        let side = Side::BOTH.into_iter().find(|side| side.goals().contains(&cell))?;
        Some((side, escape == Some(cell)))
    };
    vec![
        Layer::filled(castle::GROUND),
        layer(stone, Image::new),
        layer(door, |(side, is_open)| {
            Image::new(castle::door(side, is_open)).colour(hue(side, None))
        }),
        layer(
            |cell| mark(cells[cell.index()]).filter(|_| escape != Some(cell)),
            |(picture, hue, turns)| Image::new(picture).colour(hue).turned(turns),
        ),
    ]
}

fn layer<C: Copy + PartialEq>(
    cell: impl Fn(Cell) -> Option<C>,
    image: impl Fn(C) -> Image,
) -> Layer {
    let cell = |position| Cell::at(position).and_then(&cell);
    Layer::draw(SIZE.into(), SIZE.into(), cell, |kind| kind.map_or(Image::NONE, &image))
}

/// Its picture, hue and quarter turns.
fn mark(Appearance { figure, mark, .. }: Appearance) -> Option<(&'static str, Hue, u8)> {
    Some(match (mark?, figure) {
        (Mark::Selected, _) => (castle::FRAME, Hue::Yellow, 0),
        (Mark::Target, Figure::Floor) => (castle::DOT, Hue::Green, 0),
        (Mark::Target, _) => (castle::FRAME, Hue::Green, 0),
        (Mark::Trail { side, way, captured }, _) => {
            let turns = match way {
                Direction::Up => 0,
                Direction::Right => 1,
                Direction::Down => 2,
                Direction::Left => 3,
            };
            (castle::ARROW, if captured { Hue::Yellow } else { hue(side, None) }, turns)
        }
        (_, Figure::Ghost(side, _)) => (castle::GLOW, hue(side, None), 0),
        _ => return None,
    })
}
