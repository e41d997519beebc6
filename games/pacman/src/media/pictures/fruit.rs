//! The fruit.

use ficha_sdk::media::Picture;

use super::canvas::{CLEAR, Canvas, length};
use crate::fruit::Fruit;

/// That of its tile too.
pub const fn id(fruit: Fruit) -> &'static str {
    match fruit {
        Fruit::Cherries => "fruit-cherries",
        Fruit::Strawberry => "fruit-strawberry",
        Fruit::Orange => "fruit-orange",
        Fruit::Apple => "fruit-apple",
        Fruit::Melon => "fruit-melon",
        Fruit::Grapes => "fruit-grapes",
        Fruit::Bell => "fruit-bell",
        Fruit::Key => "fruit-key",
    }
}

pub fn pictures() -> [Picture; 8] {
    Fruit::ALL.map(|fruit| {
        let paint = match fruit {
            Fruit::Cherries => cherries,
            Fruit::Strawberry => strawberry,
            Fruit::Orange => orange,
            Fruit::Apple => apple,
            Fruit::Melon => melon,
            Fruit::Grapes => grapes,
            Fruit::Bell => bell,
            Fruit::Key => key,
        };
        Picture::new(id(fruit), paint(Canvas::new(40)).frame())
    })
}

fn cherries(canvas: Canvas) -> Canvas {
    canvas
        .line(&[(-0.45, 0.1), (-0.2, -0.45), (0.2, -0.82), (0.4, -0.3), (0.45, 0.2)], 0.06, b'n')
        .taper((0.72, -0.68), (0.22, -0.84), (0.19, 0.06), b'g')
        .ball((-0.48, 0.36), 0.46, b'r')
        .ball((0.48, 0.5), 0.46, b'r')
}

fn strawberry(canvas: Canvas) -> Canvas {
    let half = |canvas: Canvas, side: f32| {
        canvas.taper((0.28 * side, -0.15), (0.0, 0.72), (0.52, 0.24), b'r').taper(
            (0.0, -0.66),
            (0.62 * side, -0.55),
            (0.18, 0.04),
            b'g',
        )
    };
    let seeds = [(-0.48, -0.15), (0.48, -0.15), (0.0, 0.0), (-0.27, 0.3), (0.27, 0.3), (0.0, 0.62)];
    let berry = [-1.0, 1.0].into_iter().fold(canvas, half);
    let seeded = seeds.into_iter().fold(berry, |berry, at| berry.oval(at, (0.06, 0.09), b'w'));
    seeded.taper((0.0, -0.62), (0.0, -0.28), (0.18, 0.04), b'g').line(
        &[(0.0, -0.7), (0.1, -0.92)],
        0.07,
        b'G',
    )
}

fn orange(canvas: Canvas) -> Canvas {
    canvas.ball((0.0, 0.14), 0.82, b'o').taper((0.5, -0.78), (0.02, -0.64), (0.2, 0.06), b'g').disc(
        (0.0, -0.62),
        0.09,
        b'G',
    )
}

fn apple(canvas: Canvas) -> Canvas {
    canvas
        .line(&[(0.0, -0.4), (0.14, -0.88)], 0.07, b'n')
        .taper((-0.45, -0.78), (0.0, -0.62), (0.17, 0.05), b'g')
        .taper((0.33, 0.0), (0.22, 0.55), (0.55, 0.4), b'R')
        .taper((-0.33, 0.0), (-0.22, 0.55), (0.55, 0.4), b'r')
        .taper((0.25, -0.02), (0.14, 0.52), (0.5, 0.38), b'r')
        .taper((-0.48, -0.18), (-0.58, 0.12), (0.1, 0.05), b'w')
}

/// A slice, so that it is not one more ball.
fn melon(canvas: Canvas) -> Canvas {
    let slice = canvas.within((-1.0, -0.35), (1.0, 0.7), |x, y, _| match length(x, y + 0.35) {
        1.0.. => CLEAR,
        0.82.. => b'g',
        0.74.. => b'w',
        _ => b'r',
    });
    let seeds = [(-0.42, -0.1), (0.0, 0.1), (0.42, -0.1)];
    seeds.into_iter().fold(slice, |slice, at| slice.oval(at, (0.07, 0.11), b'k'))
}

fn grapes(canvas: Canvas) -> Canvas {
    let stalk = canvas.line(&[(0.0, -0.4), (-0.1, -0.9)], 0.07, b'n').taper(
        (0.48, -0.76),
        (0.0, -0.66),
        (0.19, 0.05),
        b'g',
    );
    let berries =
        [(0.0, 0.66), (-0.28, 0.2), (0.28, 0.2), (-0.54, -0.27), (0.54, -0.27), (0.0, -0.27)];
    berries.into_iter().fold(stalk, |bunch, at| bunch.ball(at, 0.32, b'p'))
}

fn bell(canvas: Canvas) -> Canvas {
    canvas
        .disc((0.0, -0.8), 0.15, b'Y')
        .taper((0.0, -0.28), (0.0, 0.5), (0.48, 0.7), b'y')
        .within(
            (-1.0, 0.55),
            (1.0, 1.0),
            |x, y, _| if length(x, y - 0.72) < 0.22 { b'n' } else { CLEAR },
        )
        .line(&[(-0.76, 0.54), (0.76, 0.54)], 0.12, b'Y')
        .taper((-0.22, -0.4), (-0.36, 0.15), (0.08, 0.05), b'w')
}

fn key(canvas: Canvas) -> Canvas {
    canvas
        .line(&[(0.42, 0.42), (0.17, 0.67)], 0.11, b'C')
        .line(&[(0.72, 0.72), (0.55, 0.89)], 0.11, b'C')
        .line(&[(-0.2, -0.2), (0.76, 0.72)], 0.13, b'c')
        .ball((-0.42, -0.42), 0.53, b'c')
        .disc((-0.42, -0.42), 0.22, CLEAR)
}
