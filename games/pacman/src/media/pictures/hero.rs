//! Pac-Man, facing right. A mouth is given by the cosine of half its angle, so 1 is shut and -1 leaves nothing.

use ficha_sdk::media::{Frame, Paint, Picture};
use ficha_sdk::prelude::*;

use super::canvas::{CLEAR, Canvas, length};

const SIDE: usize = 48;
/// How far behind his middle the jaws meet.
const HINGE: f32 = 0.18;

pub fn pictures() -> [Picture; 4] {
    let ball = Canvas::new(SIDE).all(|x, y, _| match length(x, y) {
        1.0.. => CLEAR,
        _ if length(x + 0.08, y + 0.12) > 0.92 => b's',
        _ => b'y',
    });
    let [wide, open, ajar, shut] = [0.72, 0.84, 0.95, 0.999].map(|mouth| biting(&ball, mouth));
    let chomp = [&open, &wide, &open, &ajar, &shut, &ajar].map(Frame::clone);
    let shrinking = [0.9, 0.7, 0.45, 0.15, -0.2, -0.55, -0.85].map(|mouth| opening(&ball, mouth));
    let dying = shrinking.into_iter().chain([0.25, 0.5, 0.7, 0.85].map(sparks));
    [
        // The tiles of the lives show this one too.
        Picture::new("pacman", open),
        Picture::animated("pacman-chomping", 45, chomp),
        Picture::new("pacman-caught", caught(ball)),
        Picture::animated("pacman-dying", 50, dying.chain([Canvas::new(SIDE).frame()])).once(),
    ]
    .map(|picture| {
        picture
            .paint(Paint::new('y', Hue::Yellow).light(12))
            .paint(Paint::new('s', Hue::Yellow).light(-12))
    })
}

fn biting(ball: &Canvas, mouth: f32) -> Frame {
    let eye = (0.12 - 0.7 * (1.0 - mouth), -0.52);
    let jaws = |x, y, under| if x + HINGE > mouth * length(x + HINGE, y) { CLEAR } else { under };
    ball.clone()
        .within((-HINGE, -1.0), (1.0, 1.0), jaws)
        .oval(eye, (0.13, 0.16), b'k')
        .disc((eye.0 + 0.03, eye.1 - 0.06), 0.05, b'w')
        .frame()
}

/// He faces the player, with crosses for eyes.
fn caught(ball: Canvas) -> Frame {
    let cross = |canvas: Canvas, x: f32| {
        let stroke = |lean: f32| [(x - lean, -0.4), (x + lean, -0.1)];
        canvas.line(&stroke(0.15), 0.06, b'k').line(&stroke(-0.15), 0.06, b'k')
    };
    [-0.36, 0.36].into_iter().fold(ball, cross).oval((0.0, 0.4), (0.2, 0.25), b'k').frame()
}

/// His mouth opens upwards until nothing is left of him.
fn opening(ball: &Canvas, mouth: f32) -> Frame {
    ball.clone().all(|x, y, under| if -y > mouth * length(x, y) { CLEAR } else { under }).frame()
}

fn sparks(reach: f32) -> Frame {
    const SLANT: f32 = std::f32::consts::FRAC_1_SQRT_2;
    let spark = |canvas: Canvas, (x, y): (f32, f32)| {
        let at = |reach: f32| (x * reach, y * reach);
        canvas.taper(at(reach * reach), at(reach), (0.03, 0.16 - 0.1 * reach), b'y')
    };
    let ways = [(1.0, 0.0), (0.0, 1.0), (SLANT, SLANT), (SLANT, -SLANT)];
    ways.into_iter().flat_map(|(x, y)| [(x, y), (-x, -y)]).fold(Canvas::new(SIDE), spark).frame()
}
