//! What can happen to a cell, and the figures that show it.

use ficha_sdk::media::Easing::{Faster, Slower, Smooth};
use ficha_sdk::media::{Figure, Image, Stop};
use ficha_sdk::prelude::*;

use super::Sweet;
use crate::swap::{SIDE, Swap};

const MIDDLE: f32 = (SIDE / 2) as f32;

#[derive(Clone, Copy, Debug)]
pub enum Act {
    /// Slides in from a neighbour.
    Swap(Position),
    /// Goes to a neighbour, shakes, and comes back.
    Refusal(Position),
    /// Waits in `row` for a burst to clear, and has landed after `ticks`. A new special candy swells first.
    Fall {
        row: i16,
        ticks: u16,
        is_new: bool,
    },
    /// Grows from nothing.
    Grow,
    /// Swells and vanishes, in shards.
    Burst,
    /// Shards alone, from something that is still there.
    Chip,
    /// Drops out of the board.
    Leave,
    Points(u32),
    Beam {
        is_upright: bool,
    },
    /// A shock wave that reaches this many cells.
    Ring(u8),
    /// A spark from a colour bomb.
    Spark(Position),
}

#[derive(Clone, Copy, Debug)]
pub struct Effect {
    pub act: Act,
    pub sweet: Sweet,
    pub at: Position,
}

impl Effect {
    /// Both halves of a swap. The candy that the player pushed passes in front.
    pub fn of_swap(swap: Swap, is_legal: bool, sweet: impl Fn(Position) -> Sweet) -> [Self; 2] {
        let [pushed, other] = swap.cells();
        [(other, pushed), (pushed, other)].map(|(from, to)| match is_legal {
            true => Self { act: Act::Swap(from), sweet: sweet(from), at: to },
            false => Self { act: Act::Refusal(to), sweet: sweet(from), at: from },
        })
    }

    /// Whether its figure stands for the piece in its cell.
    pub(super) fn carries_a_piece(&self) -> bool {
        matches!(self.act, Act::Swap(_) | Act::Refusal(_) | Act::Fall { .. } | Act::Grow)
    }

    pub(super) fn ticks(&self) -> u16 {
        match self.act {
            Act::Swap(_) => 5,
            Act::Refusal(_) => 11,
            Act::Fall { ticks, .. } => ticks,
            Act::Grow | Act::Spark(_) => 7,
            Act::Burst | Act::Chip | Act::Leave | Act::Beam { .. } | Act::Ring(_) => 10,
            Act::Points(_) => 22,
        }
    }

    pub(super) fn add_figures(&self, number: u32, figures: &mut Vec<Figure>) {
        let Self { act, sweet, at } = *self;
        let (here, ticks) = (Stop::from(at), self.ticks());
        let id = |name: &str| format!("{name}-{number}");
        let light = |name: &'static str, at| Figure::new(id(name), Sweet::new(name, sweet.hue), at);
        let piece = |name, at: Stop| Figure::new(id(name), sweet, at);
        let gone = here.opacity(0.0);
        let shards = || light("shards", here).size(1.9, 1.9).then(here.ticks(ticks)).then(gone);
        match act {
            Act::Swap(from) => {
                figures.push(piece("swap", from.into()).then(here.ticks(ticks).easing(Smooth)));
            }
            Act::Refusal(to) => {
                let part_way = |part: f32| {
                    let mix = |from: f32, to: u16| from + (f32::from(to) - from) * part;
                    Stop::at(mix(here.row, to.row), mix(here.column, to.column)).easing(Smooth)
                };
                let stops = [(1.0, 4), (0.88, 1), (1.0, 2), (0.0, 4)];
                let stops = stops.map(|(part, ticks)| part_way(part).ticks(ticks));
                figures.push(stops.into_iter().fold(piece("refused", here), Figure::then));
            }
            Act::Fall { row, is_new, .. } => {
                let top = Stop { row: row.into(), ..here };
                let (wait, bounce) = (ticks.min(12) / 3, if ticks < 9 { 0 } else { 2 });
                let (first, swollen) = if is_new { (0.5, 1.5) } else { (1.0, 1.0) };
                let dip =
                    Stop { row: here.row + if top.row == here.row { 0.0 } else { 0.09 }, ..here };
                figures.push(
                    piece("fall", top.scale(first))
                        .then(top.scale(swollen).ticks(wait))
                        .then(dip.ticks(ticks - wait - bounce).easing(Faster))
                        .then(here.ticks(bounce).easing(Slower)),
                );
            }
            Act::Grow => {
                figures.push(piece("grow", here.scale(0.25)).then(here.ticks(ticks).easing(Slower)))
            }
            Act::Burst => figures.extend([
                shards(),
                piece("burst", here)
                    .then(here.scale(1.25).ticks(2))
                    .then(here.scale(0.25).ticks(3))
                    .then(gone),
            ]),
            Act::Chip => figures.push(shards()),
            Act::Leave => {
                let below = Stop { row: here.row + 1.0, ..gone };
                let leaving = piece("leave", here).then(here.scale(1.375).ticks(3));
                figures.push(leaving.then(below.ticks(ticks - 3).easing(Faster)));
            }
            Act::Points(points) => {
                let above = Stop { row: (here.row - 0.9).max(-0.4), ..here };
                figures.push(
                    Figure::caption(id("points"), format!("+{points}"), sweet.hue, here)
                        .then(above.ticks(ticks).easing(Slower))
                        .then(above.opacity(0.0)),
                );
            }
            Act::Beam { is_upright } => figures.extend(self.beam(number, is_upright)),
            Act::Ring(radius) => {
                let side = 2.0 * f32::from(radius) + 1.5;
                figures.push(
                    light("ring", here.scale(0.25))
                        .size(side, side)
                        .then(here.ticks(6).easing(Slower))
                        .then(gone.ticks(ticks - 6)),
                );
            }
            Act::Spark(from) => figures.push(
                light("spark", from.into())
                    .size(1.2, 1.2)
                    .then(here.ticks(ticks - 2).easing(Slower))
                    .then(here.ticks(2))
                    .then(gone),
            ),
        }
    }

    /// A line of light, along which a comet flies each way.
    fn beam(&self, number: u32, is_upright: bool) -> [Figure; 3] {
        let here = Stop::from(self.at);
        let start = if is_upright { here.row } else { here.column };
        let along =
            |to| if is_upright { Stop { row: to, ..here } } else { Stop { column: to, ..here } };
        let figure = |id, picture, turns: u8, length, at| {
            let image = Image::new(picture).colour(self.sweet.hue);
            let (width, height) = if is_upright { (1.0, length) } else { (length, 1.0) };
            Figure::new(format!("{id}-{number}"), image.turned(turns + u8::from(is_upright)), at)
                .size(width, height)
        };
        let comet = |id, turns, distance: f32| {
            let end = along(start + distance);
            figure(id, "comet", turns, 2.5, here)
                .then(end.ticks(self.ticks()))
                .then(end.opacity(0.0))
        };
        let line = along(MIDDLE);
        [
            figure("beam", "beam", 0, SIDE.into(), line)
                .then(line.ticks(6))
                .then(line.opacity(0.0).ticks(4)),
            comet("forth", 0, 11.0),
            comet("back", 2, -11.0),
        ]
    }
}
