//! The floor, the marks on it, and what flies about over the board.

use ficha_sdk::media::{Frame, Paint, Picture};
use ficha_sdk::prelude::*;

use super::shading::{SIZE, fading, glossy, radiance, radiant, shaded};
use super::shapes::{self, diagonal, length, slab};

const BURST_FRAMES: u8 = 7;

pub fn pictures() -> impl Iterator<Item = Picture> {
    let flat =
        |id, hue, opacity| Picture::new(id, ["f"]).paint(Paint::new('f', hue).opacity(opacity));
    let light = |id, width, height, strength: fn(f32, f32) -> f32| {
        radiant(Picture::new(id, Frame::draw(width, height, |x, y| radiance(strength(x, y)))))
    };
    [
        flat("floor-even", Hue::Blue, 13),
        flat("floor-odd", Hue::Blue, 21),
        flat("veil", Hue::Paper, 62),
        exit(),
        light("halo", SIZE, SIZE, |x, y| match slab(x, y, 1.0, 1.0, 0.3) {
            ..0.0 => 0.0,
            ..0.1 => 0.75,
            depth => (0.42 + depth * 0.7).min(0.85),
        }),
        light("glow", 24, 24, |x, y| 2.6 * slab(x, y, 1.0, 1.0, 0.6)),
        light("beam", 1, 32, |_, y| 1.2 * (1.0 - y.abs()) * (1.0 - y.abs())),
        light("comet", 48, 24, |x, y| match x {
            ..0.5 => 1.4 * fading((x - 0.5) / 1.7, y, 1.0),
            _ => 1.4 * fading((x - 0.5) * 2.0, y, 1.0),
        }),
        light("ring", 64, 64, |x, y| match length(x, y) {
            radius @ 0.88.. => (1.0 - radius) * 9.0,
            radius => radius.powi(6) * 2.0 + 0.1,
        }),
        light("spark", 32, 32, |x, y| (0.35 + 2.0 * shapes::twinkle(x, y)).max(fading(x, y, 0.8))),
        burst(),
        plaque(),
        shaded("star", 96, &[None], |x, y| glossy(shapes::star, 0.6, x, y).lighter(0.16)),
        Picture::animated(
            "confetti",
            120,
            [
                ["....", "xxxx", "xxxx", "...."],
                ["*x..", "x*x.", ".x*x", "..x*"],
                [".XX.", ".XX.", ".XX.", ".XX."],
                ["..xx", ".xxx", "xxx.", "xx.."],
            ],
        ),
    ]
    .into_iter()
}

/// An arrowhead at the foot of a cell.
fn exit() -> Picture {
    let arrowhead = |x: f32, y: f32| ((0.99 - y - x.abs() * 0.9) * 0.74).min(y - 0.64);
    shaded("exit", SIZE, &[Some(Hue::Orange)], |x, y| glossy(arrowhead, 0.1, x, y).lighter(0.2))
}

/// Eight drops that fly apart. They are not white, as a cascade would then flash.
fn burst() -> Picture {
    let frame = |number: u8| {
        let time = f32::from(number + 1) / f32::from(BURST_FRAMES);
        let reach = 0.2 + 0.7 * time * (2.0 - time);
        let size = 0.2 - 0.13 * time * time;
        let drop = |out: f32, aside: f32, size: f32| {
            (2.0 * fading(out * 0.75, aside, size)).min(0.56) + 0.3 * fading(out, aside, size * 0.5)
        };
        Frame::draw(40, 40, |x, y| {
            let (x, y) = (x.abs(), y.abs());
            let (far, near) = if x > y { (x, y) } else { (y, x) };
            let (along, across) = diagonal(x, y);
            radiance(
                drop(far - reach * 0.94, near, size)
                    + drop(along - reach * 0.75, across, size * 0.7),
            )
        })
    };
    radiant(Picture::animated("shards", 45, (0..BURST_FRAMES).map(frame)).once())
}

/// A candy-cane border. Its middle is paper, as that is what a caption is written on.
fn plaque() -> Picture {
    let frame = Frame::draw(128, 36, |x, y| match slab(x * 3.6, y, 3.6, 1.0, 0.8) {
        ..0.0 => '.',
        ..0.055 | 0.27..0.33 => 'X',
        ..0.27 if shapes::zigzag(x * 3.6 + y, 0.7) < 0.5 => 'w',
        ..0.27 => 'x',
        _ => '_',
    });
    Picture::new("plaque", frame)
}
