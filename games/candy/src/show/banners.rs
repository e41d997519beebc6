//! Words across the board, and the stars and confetti of a win.

use ficha_sdk::media::Easing::{Faster, Slower};
use ficha_sdk::media::{Figure, Stop};
use ficha_sdk::prelude::*;

use super::Sweet;
use crate::swap::SIDE;

const MIDDLE: f32 = (SIDE / 2) as f32;
/// Near the middle of a line of text, whether a cell has two, three or four of them.
const BANNER_ROW: f32 = 3.32;
const CONFETTI: u16 = 56;
const CONFETTI_HUES: [Hue; 7] =
    [Hue::Red, Hue::Yellow, Hue::Cyan, Hue::Pink, Hue::Green, Hue::Orange, Hue::Purple];
/// In time with the fanfare.
const TICKS_BETWEEN_STARS: u16 = 9;

/// Words on a plaque, which drops onto the board and stays.
pub fn banner(id: &str, words: &str, hue: Hue) -> [Figure; 2] {
    let (above, rest) = (Stop::at(BANNER_ROW - 1.0, MIDDLE), Stop::at(BANNER_ROW, MIDDLE));
    [
        Figure::new(format!("{id}-plaque"), Sweet::new("plaque", hue), above).size(5.2, 1.45),
        Figure::caption(id, words.to_uppercase(), hue, above),
    ]
    .map(|figure| figure.then(rest.ticks(4).easing(Slower)))
}

/// Three places over the banner, in which the `earned` stars land one by one.
pub fn stars(earned: u8) -> impl Iterator<Item = Figure> {
    let places = [(1.6, -2.0, 1.8), (1.1, 0.0, 2.3), (1.6, 2.0, 1.8)];
    (1..).zip(places).flat_map(move |(number, (row, aside, side)): (u8, _)| {
        let place = Stop::at(row, MIDDLE + aside);
        let star = |name, hue, at| {
            Figure::new(format!("{name}-{number}"), Sweet::new("star", hue), at).size(side, side)
        };
        let won = star("star", Hue::Yellow, place.scale(0.0))
            .then(place.scale(0.0).ticks(TICKS_BETWEEN_STARS * u16::from(number) - 2))
            .then(place.scale(1.375).ticks(4).easing(Slower))
            .then(place.ticks(4));
        [star("socket", Hue::Highlight, place)].into_iter().chain((number <= earned).then_some(won))
    })
}

/// Thrown up from the two lower corners.
pub fn confetti() -> impl Iterator<Item = Figure> {
    (0..CONFETTI).map(|number| {
        // Scattered by arithmetic, as a scene must be the same each time that it is asked for.
        let scatter = |prime: u16| f32::from((number * number + 3) * 7 % prime) / f32::from(prime);
        let side = if number.is_multiple_of(2) { -1.0 } else { 1.0 };
        let column = |inwards: f32| MIDDLE + side * (MIDDLE + 1.0 - inwards);
        let (reach, peak) = (1.0 + 6.0 * scatter(59), 4.0 * scatter(37) - 0.5);
        let (start, end) = (Stop::at(9.5, column(0.0)), Stop::at(9.5, column(reach * 1.4)));
        let hue = CONFETTI_HUES[usize::from(number) % CONFETTI_HUES.len()];
        Figure::new(format!("confetti-{number}"), Sweet::new("confetti", hue), start)
            .size(0.34, 0.34)
            .then(start.ticks(number * 2 / 3))
            .then(Stop::at(peak, column(reach)).ticks(14).easing(Slower))
            .then(end.ticks(36 + (24.0 * scatter(23)) as u16).easing(Faster))
            .then(end.opacity(0.0))
    })
}
