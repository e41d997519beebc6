//! Says where two views differ.

use crate::author::golden;
use crate::contract::View;
use crate::contract::media::{Appearance, Image, Pose};
use crate::text::{Phrase, phrase, shorten};

const LONGEST_QUOTE: usize = 100;

/// The first difference that a player or a script could notice. The order of a palette is none.
pub(super) fn difference(one: &View, other: &View) -> Option<Phrase> {
    if one == other {
        return None;
    }
    let lines = |view| {
        golden::render(view)
            .lines()
            .map(String::from)
            .chain(tiles(view))
            .chain(scene(view))
            .collect::<Vec<_>>()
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

/// A line for each cue, each figure and each cell of a layer. The ticks of a path are left out, as they may count down.
fn scene(view: &View) -> Vec<String> {
    let Some(scene) = &view.scene else { return Vec::new() };
    let mut lines: Vec<_> =
        scene.cues.iter().map(|cue| format!("cue {}: {}", cue.number, cue.sound)).collect();
    let image = |Image { picture, colour, mirrored, turns }: &Image| {
        format!("{picture}:{turns}:{mirrored}:{colour:?}")
    };
    for figure in &scene.figures {
        let shown = match &figure.appearance {
            Appearance::Image(shown) => image(shown),
            Appearance::Caption { text, .. } => format!("{text:?}"),
        };
        let Pose { row, column, scale, opacity } = figure.last_pose();
        lines.push(format!(
            "figure {} at {row} {column}, scale {scale}, opacity {opacity}: {shown}",
            figure.id
        ));
    }
    for (number, layer) in (1..).zip(&scene.layers) {
        let images: Vec<_> = layer.palette.iter().map(image).collect();
        let cells = if layer.cells.is_empty() { &[0] } else { &layer.cells[..] };
        lines.extend((0..).zip(cells).map(|(cell, &index)| {
            format!("layer {number}, cell {cell}: {}", images[usize::from(index)])
        }));
    }
    lines
}

pub(super) fn first_difference(one: &[String], other: &[String]) -> Option<Phrase> {
    let at = (0..one.len().max(other.len())).find(|&at| one.get(at) != other.get(at))?;
    let quote =
        |lines: &[String]| shorten(lines.get(at).map_or("", |line| line.trim()), LONGEST_QUOTE);
    Some(phrase!("check-difference", one = quote(one), other = quote(other)))
}
