//! Jelly, the blockers and the acorn.

use ficha_sdk::media::{Frame, Paint, Picture};
use ficha_sdk::prelude::*;

use super::shading::{SIZE, glossy, shaded};
use super::shapes::{diagonal, length, slab, zigzag};

pub fn pictures() -> [Picture; 8] {
    [jelly(1), jelly(2), icing(1), icing(2), icing(3), chocolate(), cage(), acorn()]
}

/// The second layer is solid, and has a white rim.
fn jelly(layers: u8) -> Picture {
    let frame = Frame::draw(SIZE, SIZE, |x, y| match slab(x, y, 0.97, 0.97, 0.3) {
        ..0.0 => '.',
        depth if depth < 0.06 * f32::from(layers) => 'r',
        0.15..0.24 if x + y < -1.05 => 's',
        ..0.22 if x + y > 0.3 => 'd',
        _ => 'j',
    });
    let (rim, opacity) = if layers == 1 { (0, 50) } else { (70, 92) };
    Picture::new(format!("jelly-{layers}"), frame)
        .paint(Paint::new('r', Hue::Pink).light(rim))
        .paint(Paint::new('s', Hue::Pink).light(80).opacity(85))
        .paint(Paint::new('d', Hue::Pink).light(-12).opacity(opacity + 8))
        .paint(Paint::new('j', Hue::Pink).opacity(opacity))
}

/// A white block with a sugar pearl for each layer. It leaves room for jelly to show around it.
fn icing(layers: u8) -> Picture {
    let pearls: &[(f32, f32)] = match layers {
        1 => &[(0.0, -0.14)],
        2 => &[(-0.3, -0.14), (0.3, -0.14)],
        _ => &[(-0.48, -0.14), (0.0, -0.14), (0.48, -0.14)],
    };
    let colours = [Hue::White, Hue::Cyan, Hue::Blue].map(Some);
    shaded(format!("icing-{layers}"), SIZE, &colours, |x, y| {
        let pearl = |x: f32, y: f32| {
            pearls.iter().map(|&(u, v)| 0.19 - length(x - u, y - v)).fold(-1.0, f32::max)
        };
        let block = |x, y| slab(x, y, 0.88, 0.88, 0.2);
        let drips = |x: f32, y: f32| {
            let wave = zigzag(x, 0.58);
            block(x, y).min(0.56 - 0.26 * wave * wave * (3.0 - 2.0 * wave) - y)
        };
        glossy(pearl, 0.19, x, y).coloured(2).over(|| {
            glossy(drips, 0.2, x, y).lighter(-0.04).over(|| {
                glossy(block, 0.2, x, y).coloured(1).lighter(0.9 - 0.32 * f32::from(layers))
            })
        })
    })
}

fn chocolate() -> Picture {
    shaded("chocolate", SIZE, &[Some(Hue::Brown)], |x, y| {
        let squares = |x: f32, y: f32| slab(x.abs() - 0.45, y.abs() - 0.45, 0.42, 0.42, 0.08);
        let bar = || glossy(|x, y| slab(x, y, 0.95, 0.95, 0.12), 0.1, x, y).lighter(-0.5);
        glossy(squares, 0.24, x, y).lighter(-0.28).over(bar)
    })
}

/// Goes over a candy.
fn cage() -> Picture {
    shaded("cage", SIZE, &[Some(Hue::Grey)], |x, y| {
        let rim = |x, y| 0.09 - slab(x, y, 0.87, 0.87, 0.2).abs();
        // Slanting, as upright bars would look like stripes.
        let bars = |x: f32, y: f32| {
            let (along, across) = diagonal(x, y);
            let off = (along.abs() - 0.42).abs().min((across.abs() - 0.42).abs());
            (0.062 - off).min(slab(x, y, 0.9, 0.9, 0.2))
        };
        glossy(rim, 0.09, x, y).over(|| glossy(bars, 0.06, x, y)).lighter(0.6)
    })
}

fn acorn() -> Picture {
    shaded("acorn", SIZE, &[Hue::Orange, Hue::Brown, Hue::Green].map(Some), |x, y| {
        let cap = |x: f32, y: f32| (0.6 - length(x * 0.76, y + 0.1)).min(0.02 - 0.1 * x * x - y);
        let nut = |x: f32, y: f32| 0.62 - length(x + x.signum() * 0.2 * y * y, (y - 0.1) * 0.74);
        let stem = |x: f32, y: f32| slab(x + 0.3 * (y + 0.7), y + 0.76, 0.1, 0.2, 0.08);
        let leaf = |x: f32, y: f32| 0.5 - length(x - 0.46, (y + 0.66 + 0.25 * x).abs() + 0.33);
        let (along, across) = diagonal(x, y);
        let is_groove = zigzag(along, 0.25) < 0.3 || zigzag(across, 0.25) < 0.3;
        glossy(cap, 0.35, x, y)
            .coloured(1)
            .lighter(if is_groove { -0.3 } else { -0.05 })
            .over(|| glossy(nut, 0.6, x, y))
            .over(|| glossy(stem, 0.1, x, y).coloured(1))
            .over(|| glossy(leaf, 0.15, x, y).coloured(2))
    })
}
