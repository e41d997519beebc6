//! What plays once: a capture and an escape.

use ficha_sdk::media::{Easing, Figure, Image, Stop};
use ficha_sdk::prelude::*;

use crate::art::{castle, ghosts as art};
use crate::rules::{Cell, SIZE};
use crate::state::Ghosts;
use crate::view::hue;

/// A caught ghost turns over, stays for as long as the view shows it, and fades. A quick reply does not cut that short.
pub fn captures(Ghosts { game, controls, .. }: &Ghosts) -> impl Iterator<Item = Figure> {
    game.history().zip(0..2).filter_map(|(played, age)| {
        let (side, kind) = (played.side.other(), played.captured?);
        let start = Stop::from(played.to.position());
        // The board's edge would cut it off.
        let [row, column] =
            [start.row - 0.4, start.column].map(|at| at.clamp(0.15, f32::from(SIZE) - 1.15));
        let shown = Stop::at(row, column).scale(1.3).ticks(8).easing(Easing::Slower);
        let gone = Stop { row: row - 0.5, ..shown }.opacity(0.0).ticks(14).easing(Easing::Faster);
        let is_showing = age == 0 && controls.flash() > 0;
        let path = if is_showing { vec![start, shown] } else { vec![shown.ticks(3), gone] };
        let image = Image::new(art::turning(side, kind)).colour(hue(side, Some(kind)));
        Some(Figure { path, ..Figure::new(format!("caught-{}", game.moves() - age), image, start) })
    })
}

/// The light from an open door, which stays.
pub fn rays(exit: Cell) -> Figure {
    let at = Stop::from(exit.position());
    Figure::new("rays", Image::new(castle::RAYS).colour(Hue::Yellow), at.scale(0.3).opacity(0.0))
        .then(at.ticks(8).easing(Easing::Slower))
        .then(at.ticks(26))
        .then(at.opacity(0.45).ticks(12))
        .size(3.0, 3.0)
}

/// They fan out from the door into the castle, as the ghost goes through.
pub fn stars(exit: Cell) -> impl Iterator<Item = Figure> {
    const WAYS: [(f32, f32); 7] =
        [(0.1, 2.0), (0.6, 1.3), (1.3, 2.2), (1.2, 1.2), (2.2, 1.3), (1.3, 0.6), (2.0, 0.1)];
    let door = Stop::from(exit.position());
    let inwards = |at: f32, cells: f32| if at == 0.0 { cells } else { at - cells };
    WAYS.into_iter().enumerate().map(move |(number, (rows, columns))| {
        let far = Stop::at(inwards(door.row, rows), inwards(door.column, columns));
        let image = Image::new(castle::STAR).colour(Hue::Yellow);
        Figure::new(format!("star-{number}"), image, door.opacity(0.0))
            .then(door.opacity(0.0).ticks(26))
            .then(door)
            .then(far.ticks(14).easing(Easing::Slower))
            .then(far.scale(0.3).opacity(0.0).ticks(9))
            .size(0.45, 0.45)
    })
}
