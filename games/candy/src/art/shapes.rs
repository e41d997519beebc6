//! Each shape says how deep a point lies within it. Outside, that is negative.

use std::f32::consts::FRAC_1_SQRT_2;

const SIN_60: f32 = 0.866;

pub fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

/// The point as seen from axes along the diagonals: down to the right, and up to the right.
pub fn diagonal(x: f32, y: f32) -> (f32, f32) {
    ((x + y) * FRAC_1_SQRT_2, (x - y) * FRAC_1_SQRT_2)
}

/// A box with round corners, which reaches `width` and `height` from its middle.
pub fn slab(x: f32, y: f32, width: f32, height: f32, corner: f32) -> f32 {
    let (x, y) = (x.abs() - width + corner, y.abs() - height + corner);
    match () {
        () if x > 0.0 && y > 0.0 => corner - length(x, y),
        () if x > y => corner - x,
        () => corner - y,
    }
}

pub fn ball(x: f32, y: f32) -> f32 {
    0.8 - length(x, y)
}

pub fn diamond(x: f32, y: f32) -> f32 {
    let (along, across) = diagonal(x * 1.1, y);
    slab(along, across, 0.7, 0.7, 0.16)
}

pub fn triangle(x: f32, y: f32) -> f32 {
    const HALF_SIDE: f32 = 0.66;
    const CORNER: f32 = 0.21;
    let (mut x, mut y) = (x.abs(), y - 0.2);
    // Folds the slanting side onto the base.
    let beyond = x * 0.5 - y * SIN_60;
    if beyond > 0.0 {
        (x, y) = (x - beyond, y + 2.0 * SIN_60 * beyond);
    }
    let (x, y) = (x - HALF_SIDE, y - HALF_SIDE * 0.577);
    CORNER - if x > 0.0 { length(x, y) } else { y }
}

pub fn cross(x: f32, y: f32) -> f32 {
    let (along, across) = diagonal(x.abs(), y.abs());
    0.33 - if along > 0.66 { length(along - 0.66, across) } else { across.abs() }
}

pub fn square(x: f32, y: f32) -> f32 {
    slab(x, y, 0.74, 0.74, 0.3) - 0.09 * x * x * y * y
}

pub fn heart(x: f32, y: f32) -> f32 {
    let (x, y) = (x.abs(), y + 0.27);
    let lobe = 0.47 - length(x - 0.39, y);
    let side = 0.47 - ((x - 0.39) * 0.76 + y * 0.65);
    if y * 0.76 > (x - 0.39) * 0.65 && y > -0.1 { side.min(0.47).min(1.04 - y) } else { lobe }
}

pub fn star(x: f32, y: f32) -> f32 {
    const COS_36: f32 = 0.809;
    const SIN_36: f32 = 0.588;
    let (mut x, mut y) = (x.abs(), 0.06 - y);
    // Folds every arm onto the upper one.
    for side in [COS_36, -COS_36] {
        let beyond = x * side - y * SIN_36;
        if beyond > 0.0 {
            (x, y) = (x - 2.0 * beyond * side, y + 2.0 * beyond * SIN_36);
        }
    }
    let (x, y) = (x.abs(), y - 0.86);
    0.1 - if y * 0.87 > x * 0.49 { length(x, y) } else { x * 0.87 + y * 0.49 }
}

/// A star of four thin points.
pub fn twinkle(x: f32, y: f32) -> f32 {
    1.0 - x.abs().sqrt() - y.abs().sqrt()
}

/// Goes from 0 to 1 and back, once in each `period`.
pub fn zigzag(at: f32, period: f32) -> f32 {
    let turns = at / period;
    (turns - (turns + 0.5).floor()).abs() * 2.0
}
