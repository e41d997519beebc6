//! Words and points written over the maze.

use ficha_sdk::prelude::*;

use super::{index, put};
use crate::maze::Cell;
use crate::notice::Banner;
use crate::texts;

/// The row of the corridor under the ghost house, which has no dots.
const BANNER_ROW: u16 = 11;

pub fn banner(board: &mut Board, banner: Banner, language: Language) {
    let (row, hue) = row_and_hue(banner);
    write(board, Cell::at(row, board.width / 2), &texts::banner(banner, language), hue);
}

pub const fn row_and_hue(banner: Banner) -> (u16, Hue) {
    match banner {
        Banner::Ready | Banner::Level(_) => (BANNER_ROW, Hue::Yellow),
        Banner::Cleared => (BANNER_ROW, Hue::Green),
        Banner::GameOver => (BANNER_ROW, Hue::Red),
        // Play goes on meanwhile, so it covers the wall of the house and no corridor.
        Banner::ExtraLife => (BANNER_ROW - 1, Hue::Green),
    }
}

/// Writes `text` along a row, two letters to a cell, as nearly centred on `middle` as the board allows.
pub fn write(board: &mut Board, middle: Cell, text: &str, hue: Hue) {
    let letters: Vec<_> = text.chars().collect();
    let (pairs, _) = letters.as_chunks();
    let width = pairs.len() as u16;
    let first = middle.column().saturating_sub(width / 2).min(board.width - width);
    for (column, &letters) in (first..).zip(pairs) {
        let cell = Cell::at(middle.row(), column);
        // A caption keeps the id of the tile that it covers, so that scripts still see the maze.
        let covered = &board.palette[usize::from(board.cells[index(board, cell)])];
        let tile = tile(&covered.id, letters).colour(hue);
        put(board, cell, tile);
    }
}

fn tile(id: &str, letters: [char; 2]) -> Tile {
    let [first, second] = letters;
    let ascii = letters.map(|letter| if letter.is_ascii() { letter } else { ' ' });
    Tile::new(id, String::from_iter(letters), String::from_iter(ascii))
        .with(Emphasis::BOLD)
        .sprite([format!(" {first} {second}"), String::new()])
        .sprite([String::new(), format!(" {first}  {second} "), String::new()])
}
