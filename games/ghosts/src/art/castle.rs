//! The floor, the doors, and the marks that lie on them.

use ficha_sdk::media::{Frame, Paint, Picture};
use ficha_sdk::prelude::*;

use super::shapes::{disc, repeated, rounded_box};
use crate::rules::Side;

/// Covers the tiles' backgrounds, as the stones are translucent so that they suit any theme.
pub const GROUND: &str = "ground";
pub const SLAB: &str = "slab";
pub const CRACKED_SLAB: &str = "cracked-slab";
pub const COBBLES: &str = "cobbles";
pub const DOT: &str = "dot";
pub const FRAME: &str = "frame";
pub const GLOW: &str = "glow";
/// It points up.
pub const ARROW: &str = "arrow";
pub const RAYS: &str = "rays";
pub const STAR: &str = "star";

/// A door has the outline of the ghosts that leave by it.
pub const fn door(side: Side, is_open: bool) -> &'static str {
    match (side, is_open) {
        (Side::One, false) => "round-door",
        (Side::One, true) => "round-door-open",
        (Side::Two, false) => "pointed-door",
        (Side::Two, true) => "pointed-door-open",
    }
}

pub fn pictures() -> Vec<Picture> {
    let mut pictures = vec![
        Picture::new(GROUND, ["_"]),
        stones(SLAB, 30, |x, y| slab(x, y, false)),
        stones(CRACKED_SLAB, 30, |x, y| slab(x, y, true)),
        stones(COBBLES, 20, cobbles),
        mark(DOT, 40, dot),
        mark(FRAME, 40, frame),
        mark(GLOW, 20, |x, y| if rounded_box(x, y, 0.92, 0.92, 0.15) < 0.0 { '2' } else { '.' }),
        mark(ARROW, 40, arrow),
        mark(RAYS, 96, rays),
        mark(STAR, 24, star),
    ];
    for side in Side::BOTH {
        pictures.extend([false, true].map(|is_open| doorway(side, is_open)));
    }
    pictures
}

fn stones(id: &str, opacity: u8, pixel: impl FnMut(f32, f32) -> char) -> Picture {
    let stone =
        |symbol, light, more| Paint::new(symbol, Hue::Muted).light(light).opacity(opacity + more);
    Picture::new(id, Frame::draw(38, 38, pixel))
        .paint(stone('1', 45, 4))
        .paint(stone('2', 0, 0))
        .paint(stone('3', -14, 2))
        .paint(stone('4', -45, 10))
        .paint(Paint::new('5', Hue::Muted).light(-85).opacity(48))
}

/// One stone, lit from the top left.
fn stone(x: f32, y: f32) -> char {
    match rounded_box(x, y, 0.96, 0.96, 0.14) {
        0.0.. => '5',
        -0.055.. if x + y < 0.0 => '1',
        -0.055.. => '4',
        _ => '2',
    }
}

fn worn(paint: char, x: f32, y: f32) -> char {
    let grain = repeated(x * 7.3 + y * y * 5.1, 1.0) + repeated(y * 9.7 + x * x * 3.7, 1.0);
    if paint == '2' && grain < 0.17 { '3' } else { paint }
}

fn slab(x: f32, y: f32, is_cracked: bool) -> char {
    let crack = x - 0.1 + y * 0.55 + repeated(y, 0.42) * 0.9;
    match stone(x, y) {
        '1' | '2' if is_cracked && y < -0.2 && crack.abs() < 0.04 => '4',
        paint => worn(paint, x, y),
    }
}

/// Two courses, each of a long stone and a short one. Their joints are faint, so that the cell still reads as one.
fn cobbles(x: f32, y: f32) -> char {
    let joint = if y < 0.0 { 0.29 } else { -0.29 };
    match stone(x, y) {
        '2' if y.abs() < 0.04 || (x - joint).abs() < 0.04 => '4',
        paint => worn(paint, x, y),
    }
}

fn doorway(side: Side, is_open: bool) -> Picture {
    Picture::new(door(side, is_open), Frame::draw(56, 56, |x, y| door_pixel(side, is_open, x, y)))
        .paint(Paint::own('1').light(30))
        .paint(Paint::own('2').light(-15))
        .paint(Paint::own('3').light(-68))
        .paint(Paint::new('4', Hue::Brown).light(-18))
        .paint(Paint::new('5', Hue::Brown).light(-55))
        .paint(Paint::new('6', Hue::Grey).light(-62))
        .paint(Paint::new('h', Hue::Yellow).light(45))
        .paint(Paint::new('i', Hue::Yellow).light(85))
}

fn door_pixel(side: Side, is_open: bool, x: f32, y: f32) -> char {
    let across = x.abs();
    let (spring, offset) = if side == Side::One { (-0.1, 0.0) } else { (0.14, 0.42) };
    let arch =
        if y < spring { disc(across + offset, y - spring, 0.56 + offset) } else { across - 0.56 };
    if y > 0.76 {
        return match rounded_box(x, y - 0.82, 0.9, 0.12, 0.04) {
            0.0.. => '.',
            -0.035.. => '6',
            _ => 'a',
        };
    }
    // Upright, the joints between the stones are level. Above, they fan out.
    let along = if y < spring { (y - spring) / (across + spring - y) * 1.1 } else { y - spring };
    match arch {
        0.28.. => '.',
        0.24.. | -0.03..0.02 => '3',
        0.0.. if repeated(along, 0.31) < 0.022 => '3',
        0.15.. => '1',
        0.0.. => '2',
        _ if is_open && across > 0.42 => '5',
        _ if is_open => {
            if arch < -0.26 {
                'i'
            } else {
                'h'
            }
        }
        _ if (disc(across - 0.15, y - 0.24, 0.075)).abs() < 0.026 => 'h',
        _ if across < 0.02 => '6',
        _ if (y + 0.1).abs() < 0.045 || (y - 0.53).abs() < 0.045 => '6',
        _ if arch > -0.08 || repeated(x, 0.18) < 0.018 => '5',
        _ => '4',
    }
}

/// A picture in the colour of the image that shows it.
fn mark(id: &str, pixels: u8, pixel: impl FnMut(f32, f32) -> char) -> Picture {
    Picture::new(id, Frame::draw(pixels, pixels, pixel))
        .paint(Paint::own('1').opacity(9))
        .paint(Paint::own('2').opacity(20))
        .paint(Paint::own('3').opacity(42))
        .paint(Paint::own('4').opacity(75))
        .paint(Paint::own('5').light(60))
}

fn dot(x: f32, y: f32) -> char {
    match disc(x, y, 0.0) {
        ..0.21 if disc(x + 0.06, y + 0.07, 0.07) < 0.0 => '5',
        ..0.21 => 'x',
        ..0.26 => 'X',
        ..0.38 => '2',
        _ if rounded_box(x, y, 0.92, 0.92, 0.15) < 0.0 => '1',
        _ => '.',
    }
}

fn frame(x: f32, y: f32) -> char {
    match rounded_box(x, y, 0.97, 0.97, 0.2) {
        0.0.. => '.',
        -0.1.. => 'x',
        -0.18.. => '3',
        _ => '2',
    }
}

fn arrow(x: f32, y: f32) -> char {
    let down = y - x.abs() * 0.85;
    match down {
        _ if x.abs() > 0.34 => '.',
        -0.5..-0.26 => '4',
        -0.08..0.16 => '3',
        _ => '.',
    }
}

fn rays(x: f32, y: f32) -> char {
    let (long, short) = (x.abs().max(y.abs()), x.abs().min(y.abs()));
    let is_ray = repeated(short / long, 0.5) < 0.12;
    let distance = disc(x, y, 0.0);
    match distance + if is_ray { 0.0 } else { 0.4 } {
        // The door shows through the middle.
        _ if distance < 0.3 => '.',
        ..0.5 => '4',
        ..0.68 => '3',
        ..0.85 => '2',
        ..1.0 => '1',
        _ => '.',
    }
}

fn star(x: f32, y: f32) -> char {
    match x.abs().sqrt() + y.abs().sqrt() {
        ..0.75 => '5',
        ..1.1 => 'x',
        _ => '.',
    }
}
