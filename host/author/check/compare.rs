//! Says where two views differ.

use crate::author::golden;
use crate::contract::View;
use crate::text::{Phrase, phrase, shorten};

const LONGEST_QUOTE: usize = 100;

/// The first difference that a player or a script could notice. The order of a palette is none.
pub(super) fn difference(one: &View, other: &View) -> Option<Phrase> {
    if one == other {
        return None;
    }
    let lines = |view| {
        golden::render(view).lines().map(String::from).chain(tiles(view)).collect::<Vec<_>>()
    };
    first_difference(&lines(one), &lines(other))
}

/// The ids of the tiles, one line for each row of each board.
pub(super) fn tiles(view: &View) -> impl Iterator<Item = String> {
    view.boards().flat_map(|board| {
        board.rows().enumerate().map(|(index, row)| {
            let ids: Vec<_> = row.map(|tile| tile.id.as_str()).collect();
            format!("{} {index}: {}", board.id, ids.join(" "))
        })
    })
}

pub(super) fn first_difference(one: &[String], other: &[String]) -> Option<Phrase> {
    let at = (0..one.len().max(other.len())).find(|&at| one.get(at) != other.get(at))?;
    let quote =
        |lines: &[String]| shorten(lines.get(at).map_or("", |line| line.trim()), LONGEST_QUOTE);
    Some(phrase!("check-difference", one = quote(one), other = quote(other)))
}
