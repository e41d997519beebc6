//! The effects and sounds of a wave.

use ficha_sdk::prelude::*;

use super::rules::{Axis, Blast, Cells, Piece, Reach, Step, Wave};
use crate::show::{Act, Effect, Sweet};
use crate::swap::SIDE;

/// A piece's picture. A cage is drawn apart from its candy.
pub fn sweet(piece: Piece) -> Sweet {
    match piece {
        Piece::Plain(flavour) | Piece::Caged(flavour) => Sweet::candy(flavour),
        Piece::Striped(flavour, Axis::Row) => Sweet::candy(flavour).with("-row"),
        Piece::Striped(flavour, Axis::Column) => Sweet::candy(flavour).with("-column"),
        Piece::Wrapped(flavour) => Sweet::candy(flavour).with("-wrapped"),
        Piece::Primed(flavour, _) => Sweet::candy(flavour).with("-primed"),
        Piece::Bomb => Sweet::new("bomb", Hue::Pink),
        Piece::Acorn => Sweet::new("acorn", Hue::Orange),
        Piece::Icing(1) => Sweet::new("icing-1", Hue::Cyan),
        Piece::Icing(2) => Sweet::new("icing-2", Hue::Cyan),
        Piece::Icing(_) => Sweet::new("icing-3", Hue::Cyan),
        Piece::Chocolate => Sweet::new("chocolate", Hue::Brown),
        // Only their colour is ever used, as when a beam starts in a hole.
        Piece::Empty | Piece::Hole => Sweet::new("spark", Hue::Yellow),
    }
}

pub fn effect(act: Act, piece: Piece, at: Position) -> Effect {
    Effect { act, sweet: sweet(piece), at }
}

pub fn of_blasts(wave: &Wave) -> Vec<Effect> {
    let mut effects = Vec::new();
    for &Blast { origin, reach, cells } in &wave.blasts {
        let on = |act, at| effect(act, wave.before[at], at);
        match reach {
            Reach::Line(axis) => {
                effects.push(on(Act::Beam { is_upright: axis == Axis::Column }, origin));
            }
            Reach::Square(radius) => effects.push(on(Act::Ring(radius), origin)),
            Reach::Flavour(_) => effects.extend(cells.iter().map(|at| on(Act::Spark(origin), at))),
            Reach::Board => effects.push(on(Act::Ring(SIDE as u8 / 2), origin)),
        }
    }
    effects
}

/// What was hit bursts, and the pieces over the gaps have landed after `ticks`.
pub fn of_clearing(Step { wave, filled }: &Step, ticks: u16) -> Vec<Effect> {
    let (before, cleared) = (&wave.before, &wave.cleared.grid);
    let hit = wave.hit.iter().map(|at| {
        let act = match (before[at], cleared[at]) {
            (Piece::Acorn, _) => Act::Leave,
            (_, Piece::Empty) => Act::Burst,
            _ => Act::Chip,
        };
        effect(act, before[at], at)
    });
    let points =
        wave.awards.iter().map(|&(at, points)| effect(Act::Points(points), before[at], at));
    let mut effects: Vec<_> = hit.chain(points).collect();
    let movable = filled.find(|piece| !piece.is_fixed());
    for column in 0..SIDE {
        let line = Cells::line(Position::new(0, column), Axis::Column);
        let places: Vec<_> = (movable & line).iter().collect();
        let kept = places.iter().rev().filter(|&&at| cleared[at] != Piece::Empty);
        let sources = kept
            .map(|&at| (at.row as i16, wave.made.contains(at)))
            .chain((1..).map(|above: i16| (-above, false)));
        for (&at, (row, is_new)) in places.iter().rev().zip(sources) {
            if is_new || at.row as i16 != row {
                effects.push(effect(Act::Fall { row, ticks, is_new }, filled[at], at));
            }
        }
    }
    effects
}

/// One for each kind of blast, however many go off.
pub fn blast_sounds(wave: &Wave) -> impl Iterator<Item = &'static str> {
    let sound = |blast: &Blast| match blast.reach {
        Reach::Line(_) => "striped",
        Reach::Square(_) => "wrapped",
        Reach::Flavour(_) | Reach::Board => "bomb",
    };
    let is_heard = move |id: &&str| wave.blasts.iter().any(|blast| sound(blast) == *id);
    ["striped", "wrapped", "bomb"].into_iter().filter(is_heard)
}

/// Those that go with the burst itself.
pub fn clearing_sounds(wave: &Wave) -> impl Iterator<Item = &'static str> {
    let hits = |wanted: fn(Piece) -> bool| wave.hit.iter().any(|at| wanted(wave.before[at]));
    [
        ("special", !wave.made.is_empty()),
        ("crack", hits(Piece::is_fixed)),
        ("acorn", hits(|piece| piece == Piece::Acorn)),
    ]
    .into_iter()
    .filter_map(|(sound, is_heard)| is_heard.then_some(sound))
}
