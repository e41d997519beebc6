//! Makes flat shapes glossy, as if lit from the top left.

use ficha_sdk::media::{Frame, Paint, Picture};
use ficha_sdk::prelude::*;

/// The pixels along a side of a piece.
pub const SIZE: u8 = 48;
const PIXEL: f32 = 2.0 / SIZE as f32;
const OUTLINE: f32 = 0.045;
const DARKEST: f32 = -0.62;
const LIGHTEST: f32 = 0.96;
/// Shared out among a picture's colours.
const TONES: u8 = 60;
const FIRST_TONE: u8 = b'0';
/// Black, from faint to strong.
const SHADOWS: [(char, u8); 3] = [('x', 20), ('y', 42), ('z', 66)];

#[derive(Clone, Copy)]
pub enum Pixel {
    Clear,
    /// One of [`SHADOWS`].
    Shadow(usize),
    /// The number of a colour, and a light from -1 to 1.
    Solid(u8, f32),
}

impl Pixel {
    pub fn over(self, under: impl FnOnce() -> Self) -> Self {
        match self {
            Self::Solid(..) => self,
            Self::Clear => under(),
            Self::Shadow(depth) => match under() {
                Self::Clear => self,
                Self::Shadow(other) => Self::Shadow(depth.max(other)),
                solid => solid.lighter(-0.18 * (depth + 1) as f32),
            },
        }
    }

    pub fn lighter(self, more: f32) -> Self {
        match self {
            Self::Solid(colour, light) => Self::Solid(colour, light + more),
            _ => self,
        }
    }

    pub fn coloured(self, colour: u8) -> Self {
        match self {
            Self::Solid(_, light) => Self::Solid(colour, light),
            _ => self,
        }
    }
}

/// A point of `shape`, whose surface curves down over the last `bevel` before its edge.
pub fn glossy(shape: impl Fn(f32, f32) -> f32, bevel: f32, x: f32, y: f32) -> Pixel {
    let depth = shape(x, y);
    if depth < 0.0 {
        return match () {
            () if depth > -0.4 * PIXEL => Pixel::Shadow(2),
            () if depth > -0.8 * PIXEL => Pixel::Shadow(1),
            () if depth > -0.1 && shape(x - 0.03, y - 0.09) > 0.0 => Pixel::Shadow(0),
            () => Pixel::Clear,
        };
    }
    let slope = if depth < bevel { 1.0 - depth / bevel } else { 0.0 };
    let tilt = |other: f32| (depth - other) / PIXEL * slope;
    let (right, down) = (tilt(shape(x + PIXEL, y)), tilt(shape(x, y + PIXEL)));
    let facing = -0.5 * right - 0.8 * down;
    let body = 0.32 * facing - 0.24 * slope * slope - 0.14 * y;
    // The lamp's reflection, and the light that comes through on the far side.
    let shine = (2.2 * fading(right + 0.3, down + 0.42, 0.33)).min(0.72);
    let glow = 0.4 * fading(right - 0.2, (down - 0.58) * 1.9, 0.62);
    let rim = (depth / PIXEL - OUTLINE / PIXEL + 0.5).clamp(0.0, 1.0);
    Pixel::Solid(0, -0.5 + (body + shine + glow + 0.5) * rim)
}

/// 1 in the middle, and 0 from `radius` on.
pub fn fading(x: f32, y: f32, radius: f32) -> f32 {
    let left = 1.0 - (x * x + y * y) / (radius * radius);
    if left > 0.0 { left * left } else { 0.0 }
}

/// A square picture in tones of `colours`, in which `None` is that of the image.
pub fn shaded(
    id: impl Into<String>,
    size: u8,
    colours: &[Option<Hue>],
    pixel: impl Fn(f32, f32) -> Pixel,
) -> Picture {
    let tones = TONES / colours.len() as u8;
    let step = (LIGHTEST - DARKEST) / f32::from(tones - 1);
    let symbol = |colour: u8, tone: u8| char::from(FIRST_TONE + colour * tones + tone);
    let frame = Frame::draw(size, size, |x, y| match pixel(x, y) {
        Pixel::Clear => '.',
        Pixel::Shadow(depth) => SHADOWS[depth].0,
        Pixel::Solid(colour, light) => {
            symbol(colour, (((light - DARKEST) / step + 0.5) as u8).min(tones - 1))
        }
    });
    let solids = (0..).zip(colours).flat_map(|(colour, &hue)| {
        (0..tones).map(move |tone| {
            let light = 100.0 * (DARKEST + step * f32::from(tone));
            paint(symbol(colour, tone), hue).light(light as i8)
        })
    });
    let shadows =
        SHADOWS.map(|(symbol, opacity)| Paint::new(symbol, Hue::Grey).light(-100).opacity(opacity));
    solids.chain(shadows).fold(Picture::new(id, frame), Picture::paint)
}

fn paint(symbol: char, hue: Option<Hue>) -> Paint {
    hue.map_or(Paint::own(symbol), |hue| Paint::new(symbol, hue))
}

/// Light in the image's colour, which is clear at a `strength` of 0, solid at 0.5 and white at 1.
pub fn radiance(strength: f32) -> char {
    match (strength * 16.0) as u8 {
        0 => '.',
        level => char::from(b'A' + level.min(16)),
    }
}

/// Adds the paints of [`radiance`].
pub fn radiant(picture: Picture) -> Picture {
    let paint = |level: u8| {
        let light = 10 + level.saturating_sub(8) * 11;
        Paint::own(char::from(b'A' + level)).light(light as i8).opacity(level.min(8) * 25 / 2)
    };
    (1..=16).map(paint).fold(picture, Picture::paint)
}
