//! The ghosts. Bodies and faces are separate pictures, so that any face goes with any body.

use ficha_sdk::media::{Image, Paint, Picture};
use ficha_sdk::prelude::*;

use super::canvas::{CLEAR, Canvas, length};

const SIDE: usize = 48;
/// Half a body's width, and the radius of its head.
const RADIUS: f32 = 0.79;
/// The `y` of the head's middle, which leaves room above for a mark.
const HEAD: f32 = 0.04;
const OUTLINE: f32 = 0.07;
/// The skirt waves below this.
const WAIST: f32 = 0.54;
/// The width of one of its folds.
const FOLD: f32 = 0.53;

pub fn pictures() -> impl Iterator<Item = Picture> {
    let top =
        Canvas::new(SIDE).within((-RADIUS, -1.0), (RADIUS, WAIST), |x, y, _| cloth(x, y, 1.0));
    let bodies = [0.0, 0.25, 0.5, 0.75].map(|wave| with_skirt(top.clone(), wave));
    // Sixel pays for every colour in a figure, so the edge shows only where it tells something.
    let body = |id, mark: fn(Canvas) -> Canvas| {
        Picture::animated(id, 120, bodies.clone().map(|body| mark(body).frame()))
            .paint(Paint::own('e'))
    };
    let dark = vec![Paint::own('x').light(-22), Paint::own('e').light(20)];
    let looks = [("right", (1.0, 0.0)), ("up", (0.0, -1.0)), ("down", (0.0, 1.0))];
    let eyes = looks.into_iter().flat_map(|(way, look)| {
        [
            looking(format!("eyes-{way}"), look, CLEAR),
            looking(format!("bare-eyes-{way}"), look, b'p'),
        ]
    });
    [
        body("blinky", horns),
        body("pinky", bow),
        body("inky", antenna),
        body("clyde", hat),
        Picture { paints: dark, ..body("scared", |body| body) },
        Picture::new("unseen", ["."]),
        gasp(),
    ]
    .into_iter()
    .chain(eyes)
}

/// `kind` is `eyes`, or `bare-eyes` for those with no body.
pub fn eyes(kind: &str, heading: Direction) -> Image {
    match heading {
        Direction::Left => eyes(kind, Direction::Right).mirrored(),
        _ => Image::new([kind, heading.id()].join("-")),
    }
}

/// The paint of a point of the body that is so far above the hem.
fn cloth(x: f32, y: f32, above_hem: f32) -> u8 {
    match (RADIUS - length(x, (y - HEAD).min(0.0))).min(above_hem) {
        ..0.0 => CLEAR,
        ..OUTLINE => b'e',
        _ => b'x',
    }
}

/// `wave` is how far the folds have moved along, as a part of one.
fn with_skirt(top: Canvas, wave: f32) -> Canvas {
    top.within((-RADIUS, WAIST), (RADIUS, 1.0), |x, y, _| {
        let rise = (2.0 * (x / FOLD + 2.5 + wave).fract() - 1.0).abs();
        cloth(x, y, 0.75 * (0.92 - 0.24 * rise * rise * (3.0 - 2.0 * rise) - y))
    })
}

fn horns(body: Canvas) -> Canvas {
    [-1.0, 1.0].into_iter().fold(body, |body, side: f32| {
        let (root, tip) = ((0.46 * side, -0.58), (0.7 * side, -0.95));
        body.taper(root, tip, (0.2, 0.05), b'x').taper(root, tip, (0.14, 0.0), b'w')
    })
}

fn bow(body: Canvas) -> Canvas {
    const KNOT: f32 = -0.68;
    let loops = body.within((-0.55, -1.0), (0.55, -0.36), |x, y, under| {
        if (y - KNOT).abs() < 0.05 + 0.48 * x.abs() { b'p' } else { under }
    });
    loops.disc((0.0, KNOT), 0.12, b'w')
}

fn antenna(body: Canvas) -> Canvas {
    body.line(&[(0.0, -0.68), (0.1, -0.8)], 0.07, b'x').disc((0.14, -0.8), 0.2, b'x').disc(
        (0.14, -0.8),
        0.14,
        b'w',
    )
}

fn hat(body: Canvas) -> Canvas {
    body.line(&[(-0.2, -0.74), (0.2, -0.74)], 0.26, b'n')
        .within((-0.46, -0.72), (0.46, -0.5), |_, _, _| b'w')
        .line(&[(-0.72, -0.53), (0.72, -0.53)], 0.08, b'n')
}

/// A rim lets the eyes of an eaten ghost show on light paper.
fn looking(id: String, (across, down): (f32, f32), rim: u8) -> Picture {
    let eye = |canvas: Canvas, x: f32| {
        let (x, y) = (x + 0.1 * across, 0.02 + 0.09 * down);
        canvas.oval((x, y), (0.29, 0.35), rim).oval((x, y), (0.24, 0.3), b'w').disc(
            (x + 0.1 * across, y + 0.15 * down),
            0.15,
            b'p',
        )
    };
    Picture::new(id, [-0.3, 0.3].into_iter().fold(Canvas::new(SIDE), eye).frame())
        .paint(Paint::new('p', Hue::Blue).light(-60))
}

fn gasp() -> Picture {
    let mouth =
        [-0.48, -0.29, -0.1, 0.1, 0.29, 0.48].into_iter().zip([0.42, 0.28].into_iter().cycle());
    let face = Canvas::new(SIDE)
        .oval((-0.27, -0.12), (0.13, 0.17), b'x')
        .oval((0.27, -0.12), (0.13, 0.17), b'x')
        .line(&mouth.collect::<Vec<_>>(), 0.055, b'x');
    Picture::new("gasp", face.frame())
}
