//! The candies, plain and special. They take their colour from the image.

use ficha_sdk::media::Picture;
use ficha_sdk::prelude::*;

use super::shading::{Pixel, SIZE, fading, glossy, shaded};
use super::shapes::{self, diagonal, length, zigzag};
use crate::design::design;
use crate::flavour::Flavour;

/// How much smaller a candy is inside a wrapper.
const SHRINK: f32 = 1.42;

pub fn pictures() -> impl Iterator<Item = Picture> {
    Flavour::ALL.into_iter().flat_map(of_flavour).chain([bomb()])
}

fn candy(flavour: Flavour, x: f32, y: f32) -> Pixel {
    match flavour {
        Flavour::Cherry => glossy(shapes::ball, 0.8, x, y),
        Flavour::Lemon => glossy(shapes::diamond, 0.5, x, y),
        Flavour::Blueberry => glossy(shapes::triangle, 0.5, x, y),
        Flavour::Grape => glossy(shapes::cross, 0.33, x, y),
        Flavour::Mint => glossy(shapes::square, 0.55, x, y),
        Flavour::Anise => glossy(shapes::heart, 0.47, x, y),
    }
}

fn of_flavour(flavour: Flavour) -> [Picture; 5] {
    let id = design(flavour).id;
    let whole = |x, y| candy(flavour, x, y);
    let small = |x, y| whole(x * SHRINK, y * SHRINK);
    [
        shaded(id, SIZE, &[None], whole),
        shaded(format!("{id}-row"), SIZE, &[None], |x, y| striped(whole(x, y), y)),
        shaded(format!("{id}-column"), SIZE, &[None], |x, y| striped(whole(x, y), x)),
        shaded(format!("{id}-wrapped"), SIZE, &[None], |x, y| small(x, y).over(|| wrapper(x, y))),
        shaded(format!("{id}-primed"), SIZE, &[None, Some(Hue::Orange)], |x, y| {
            small(x, y).over(|| flare(x, y))
        }),
    ]
}

fn striped(pixel: Pixel, across: f32) -> Pixel {
    let Pixel::Solid(colour, light) = pixel else { return pixel };
    // The outline stays dark, so that the shape still shows on a light floor.
    let is_stripe = light > -0.4 && zigzag(across, 0.5) < 0.5;
    Pixel::Solid(colour, if is_stripe { 0.88 + 0.4 * light } else { light - 0.08 })
}

/// Pale paper, twisted shut towards two corners.
fn wrapper(x: f32, y: f32) -> Pixel {
    let ends = |x, y| {
        let (across, along) = diagonal(x, y);
        ((along.abs() - 0.52) * 0.7 - across.abs() * 0.7).min(0.97 - x.abs().max(y.abs()))
    };
    let pleats = || {
        let (across, along) = diagonal(x, y);
        0.45 * zigzag(across / (along.abs() - 0.45), 0.6)
    };
    glossy(|x, y| 0.8 - length(x, y), 0.25, x, y)
        .lighter(0.7)
        .over(|| glossy(ends, 0.08, x, y).lighter(0.15 + pleats()))
}

/// Around a wrapped candy that is about to go off again.
fn flare(x: f32, y: f32) -> Pixel {
    let (along, across) = diagonal(x, y);
    let depth = 0.7 - x.abs().max(y.abs()).min(along.abs().max(across.abs()));
    if depth > 0.0 { Pixel::Solid(1, depth * 6.0) } else { Pixel::Clear }
}

/// A swirl of every flavour, with a star in its middle.
fn bomb() -> Picture {
    let hues = [Hue::Red, Hue::Yellow, Hue::Green, Hue::Cyan, Hue::Blue, Hue::Purple].map(Some);
    shaded("bomb", SIZE, &hues, |x, y| {
        let twist = 1.7 * length(x, y);
        let (u, v) = (x - twist * y, y + twist * x);
        let third = u8::from(u < 0.577 * v.abs()) + u8::from(u < -0.577 * v.abs());
        let ball = || glossy(|x, y| 0.92 - length(x, y), 0.92, x, y);
        glossy(|x, y| shapes::star(x * 2.1, y * 2.1) / 2.1, 0.1, x, y)
            .coloured(1)
            .lighter(0.7 + fading(x, y, 0.4))
            .over(|| ball().coloured(if v > 0.0 { third } else { 5 - third }))
    })
}
