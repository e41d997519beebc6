//! Whether a board's glyphs fit their cells, and can be told apart in plain ASCII.

use std::collections::{BTreeSet, HashMap};

use crate::contract::{Board, Tile};
use crate::text::{Phrase, phrase, shorten, width};

const WIDEST_ROW_LABEL: usize = 8;

pub(super) fn check(board: &Board) -> Result<(), Phrase> {
    let fits = |field: &str, texts: &[String], limit: usize| {
        texts.iter().try_for_each(|text| fits(field, &board.id, text, limit))
    };
    fits("row-labels", &board.row_labels, WIDEST_ROW_LABEL)?;
    fits("column-labels", &board.column_labels, board.cell_width.into())?;
    board.palette.iter().try_for_each(|each| tile(each, board))?;
    distinct(board)
}

fn tile(tile: &Tile, board: &Board) -> Result<(), Phrase> {
    if !tile.ascii.is_ascii() {
        return Err(phrase!("check-not-ascii", tile = &tile.id, text = shorten(&tile.ascii, 20)));
    }
    fits("glyph", &tile.id, &tile.glyph, board.cell_width.into())?;
    fits("ascii", &tile.id, &tile.ascii, board.cell_width.into())?;
    for (index, sprite) in tile.sprites.iter().enumerate() {
        let scale = sprite.rows.len();
        if tile.sprites[..index].iter().any(|earlier| earlier.rows.len() == scale) {
            return Err(phrase!("check-sprite-twice", tile = &tile.id, scale = scale));
        }
        let limit = board.cell_columns(scale as u16).into();
        sprite.rows.iter().try_for_each(|row| fits("sprite", &tile.id, row, limit))?;
    }
    Ok(())
}

fn fits(field: &str, owner: &str, text: &str, limit: usize) -> Result<(), Phrase> {
    // What the host leaves of a control character.
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(phrase!("check-control", field = field, id = owner));
    }
    match width(text) {
        columns if columns <= limit => Ok(()),
        columns => Err(phrase!(
            "check-too-wide",
            field = field,
            id = owner,
            text = shorten(text, 20),
            columns = columns,
            limit = limit
        )),
    }
}

/// Details of one kind, as in `ghost-blue`, may look alike, and so may the blanks of a chequerboard.
fn distinct(board: &Board) -> Result<(), Phrase> {
    let kind = |tile: &'_ Tile| tile.id.split('-').next().map(String::from);
    let is_blank = |tile: &Tile| tile.glyph.trim().is_empty();
    let shown: BTreeSet<_> = board.cells.iter().copied().map(usize::from).collect();
    let mut by_ascii = HashMap::<_, Vec<&Tile>>::new();
    for tile in shown.into_iter().filter_map(|index| board.palette.get(index)) {
        let alike = by_ascii.entry(tile.ascii.trim()).or_default();
        let is_confused = |other: &&&Tile| {
            kind(tile) != kind(other)
                && (&tile.glyph, tile.style) != (&other.glyph, other.style)
                && !(is_blank(tile) && is_blank(other))
        };
        if let Some(other) = alike.iter().find(is_confused) {
            return Err(phrase!(
                "check-same-ascii",
                one = &other.id,
                other = &tile.id,
                text = &tile.ascii
            ));
        }
        alike.push(tile);
    }
    Ok(())
}
