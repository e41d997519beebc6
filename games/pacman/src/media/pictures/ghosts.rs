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
    let top = Canvas::new(SIDE)
        .within((-RADIUS, -1.0), (RADIUS, WAIST), |x, y, _| cloth(x, y, 1.0))
        .taper((-0.5, -0.3), (-0.27, -0.52), (0.04, 0.07), b'*');
    let bodies = [0.0, 0.25, 0.5, 0.75].map(|wave| with_skirt(top.clone(), wave));
    let body = |id, mark: fn(Canvas) -> Canvas| {
        Picture::animated(id, 110, bodies.clone().map(|body| mark(body).frame()))
            .paint(Paint::own('s').light(-12))
            .paint(Paint::own('X').light(-32))
    };
    [
        body("blinky", horns),
        body("pinky", bow),
        body("inky", antenna),
        body("clyde", hat),
        Picture { paints: scared_paints(), ..body("scared", |body| body) },
        Picture::new("unseen", ["."]),
        looking("eyes-right", (1.0, 0.0)),
        looking("eyes-up", (0.0, -1.0)),
        looking("eyes-down", (0.0, 1.0)),
        gasp(),
    ]
    .into_iter()
}

pub fn eyes(heading: Direction) -> Image {
    match heading {
        Direction::Up => Image::new("eyes-up"),
        Direction::Down => Image::new("eyes-down"),
        Direction::Left => Image::new("eyes-right").mirrored(),
        Direction::Right => Image::new("eyes-right"),
    }
}

/// Dark with a light edge, the reverse of a dangerous ghost, so that hue is not all that tells them apart.
fn scared_paints() -> Vec<Paint> {
    let lights = [('x', -22), ('s', -32), ('*', 10), ('X', 20)];
    lights.map(|(symbol, light)| Paint::own(symbol).light(light)).into()
}

/// The paint of a point of the body that is so far above the hem.
fn cloth(x: f32, y: f32, above_hem: f32) -> u8 {
    let depth = |x| RADIUS - length(x, (y - HEAD).min(0.0));
    match depth(x).min(above_hem) {
        ..0.0 => CLEAR,
        ..OUTLINE => b'X',
        _ if x > 0.0 && depth(x + 0.16) < OUTLINE => b's',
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
        body.taper(root, tip, (0.2, 0.05), b'X').taper(root, tip, (0.14, 0.0), b'w')
    })
}

fn bow(body: Canvas) -> Canvas {
    let knot = (0.0, -0.72);
    let loops = [-0.36, 0.36].into_iter().fold(body, |body, x| {
        body.taper(knot, (x, -0.74), (0.07, 0.26), b'X').taper(knot, (x, -0.74), (0.0, 0.19), b'w')
    });
    loops.disc(knot, 0.13, b'X')
}

fn antenna(body: Canvas) -> Canvas {
    body.line(&[(0.0, -0.68), (0.1, -0.8)], 0.07, b'X').disc((0.14, -0.8), 0.2, b'X').disc(
        (0.14, -0.8),
        0.14,
        b'w',
    )
}

fn hat(body: Canvas) -> Canvas {
    body.line(&[(-0.2, -0.74), (0.2, -0.74)], 0.26, b'n')
        .within((-0.46, -0.72), (0.46, -0.5), |_, _, _| b'w')
        .line(&[(-0.72, -0.53), (0.72, -0.53)], 0.08, b'N')
}

/// The rim lets the eyes of an eaten ghost show on light paper.
fn looking(id: &str, (across, down): (f32, f32)) -> Picture {
    let eye = |canvas: Canvas, x: f32| {
        let (x, y) = (x + 0.1 * across, 0.02 + 0.09 * down);
        canvas.oval((x, y), (0.29, 0.35), b'e').oval((x, y), (0.24, 0.3), b'w').disc(
            (x + 0.1 * across, y + 0.15 * down),
            0.15,
            b'p',
        )
    };
    Picture::new(id, [-0.3, 0.3].into_iter().fold(Canvas::new(SIDE), eye).frame())
        .paint(Paint::new('e', Hue::Black).opacity(40))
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
