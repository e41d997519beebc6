//! How the fruit looks.

use ficha_sdk::prelude::*;

use super::drawings::{Drawing, Flip, Ink};
use crate::fruit::Fruit;

pub fn tile(fruit: Fruit) -> Tile {
    let (id, glyph, ascii, hue, drawing) = match fruit {
        Fruit::Cherries => ("fruit-cherries", "●●", "%%", Hue::Red, &CHERRIES),
        Fruit::Strawberry => ("fruit-strawberry", "♥´", "V'", Hue::Pink, &STRAWBERRY),
        Fruit::Orange => ("fruit-orange", "●´", "@'", Hue::Orange, &ORANGE),
        Fruit::Apple => ("fruit-apple", "●´", "Q'", Hue::Red, &APPLE),
        Fruit::Melon => ("fruit-melon", "◖◗", "{}", Hue::Green, &MELON),
        Fruit::Grapes => ("fruit-grapes", "♣´", "&'", Hue::Purple, &GRAPES),
        Fruit::Bell => ("fruit-bell", "◢◣", "/A", Hue::Yellow, &BELL),
        Fruit::Key => ("fruit-key", "o╖", "o=", Hue::Cyan, &KEY),
    };
    let tile = Tile::new(id, glyph, ascii).colour(hue).with(Emphasis::BOLD);
    drawing.add_to(tile, Ink::Figure, Flip::None)
}

#[rustfmt::skip]
const CHERRIES: Drawing = Drawing {
    small: [
        "....##..",
        "..#..#..",
        "###..###",
        "###..###",
    ],
    large: [
        ".......###..",
        ".....##.#...",
        "...#....#...",
        ".####..####.",
        ".####..####.",
        "..##....##..",
    ],
};

#[rustfmt::skip]
const STRAWBERRY: Drawing = Drawing {
    small: [
        "...##...",
        "########",
        ".######.",
        "...##...",
    ],
    large: [
        "....#..#....",
        ".##########.",
        ".##.####.##.",
        "..####.###..",
        "...######...",
        ".....##.....",
    ],
};

#[rustfmt::skip]
const ORANGE: Drawing = Drawing {
    small: [
        "....##..",
        ".######.",
        ".######.",
        "..####..",
    ],
    large: [
        "......###...",
        "...######...",
        ".##########.",
        ".##########.",
        ".##########.",
        "...######...",
    ],
};

#[rustfmt::skip]
const APPLE: Drawing = Drawing {
    small: [
        "....#...",
        "###..###",
        "########",
        ".##..##.",
    ],
    large: [
        "......##....",
        "..###.#.###.",
        ".###########",
        ".###########",
        "..#########.",
        "...###.###..",
    ],
};

#[rustfmt::skip]
const MELON: Drawing = Drawing {
    small: [
        "........",
        "#.#..#.#",
        "########",
        "..####..",
    ],
    large: [
        "............",
        "............",
        "##.##..##.##",
        "############",
        ".##########.",
        "...######...",
    ],
};

#[rustfmt::skip]
const GRAPES: Drawing = Drawing {
    small: [
        "....#...",
        ".######.",
        "..####..",
        "...##...",
    ],
    large: [
        "......##....",
        "..##.##.##..",
        ".##.##.##.#.",
        "..##.##.##..",
        "....##.##...",
        ".....##.....",
    ],
};

#[rustfmt::skip]
const BELL: Drawing = Drawing {
    small: [
        "...##...",
        "..####..",
        "########",
        "...##...",
    ],
    large: [
        ".....##.....",
        "...######...",
        "..########..",
        "..########..",
        "############",
        ".....##.....",
    ],
};

#[rustfmt::skip]
const KEY: Drawing = Drawing {
    small: [
        "###.....",
        "#.######",
        "###..#.#",
        "........",
    ],
    large: [
        "............",
        ".###........",
        "##.#########",
        "##.##...#.##",
        ".###....#.##",
        "............",
    ],
};
