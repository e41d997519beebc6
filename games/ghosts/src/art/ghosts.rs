//! The ghosts: round ones for the first side and hooded ones for the second, each with three faces.

use ficha_sdk::media::{Frame, Paint, Picture};
use ficha_sdk::prelude::*;

use super::shapes::{disc, oval, repeated};
use crate::rules::{Kind, Side};

const PIXELS: u8 = 64;
const OUTLINE: f32 = 0.05;

const PAINTS: [Paint; 6] = [
    Paint::own('1').light(78),
    Paint::own('2').light(42),
    Paint::own('3').light(18),
    Paint::own('4').light(-12),
    Paint::own('5').light(-62),
    Paint::own('6').light(-86),
];

/// The picture of a ghost whose kind may be unknown.
pub const fn standing(side: Side, kind: Option<Kind>) -> &'static str {
    match (side, kind) {
        (Side::One, None) => "round",
        (Side::One, Some(Kind::Good)) => "round-good",
        (Side::One, Some(Kind::Bad)) => "round-bad",
        (Side::Two, None) => "hooded",
        (Side::Two, Some(Kind::Good)) => "hooded-good",
        (Side::Two, Some(Kind::Bad)) => "hooded-bad",
    }
}

/// The picture of one that turns over to show its kind.
pub fn turning(side: Side, kind: Kind) -> String {
    format!("{}-turning", standing(side, Some(kind)))
}

pub fn pictures() -> Vec<Picture> {
    let mut pictures = Vec::new();
    for side in Side::BOTH {
        let draw = |kind| Frame::draw(PIXELS, PIXELS, |x, y| pixel(side, kind, x, y));
        let unknown = draw(None);
        let away = [0.7, 0.25].map(|width| narrowed(&unknown, width));
        for kind in [Kind::Good, Kind::Bad] {
            let known = draw(Some(kind));
            let back = [narrowed(&known, 0.3), narrowed(&known, 0.75), known.clone()];
            let frames = away.iter().cloned().chain(back);
            pictures.push(Picture::animated(turning(side, kind), 65, frames).once());
            pictures.push(Picture::new(standing(side, Some(kind)), known));
        }
        pictures.push(Picture::new(standing(side, None), unknown));
    }
    let others = [
        Paint::new('s', Hue::Black).opacity(30),
        Paint::new('h', Hue::Yellow).light(35),
        Paint::new('i', Hue::Yellow).light(85),
        Paint::new('j', Hue::Brown).light(50),
        Paint::new('m', Hue::Pink).light(15),
    ];
    let paints = || PAINTS.into_iter().chain(others).collect();
    pictures.into_iter().map(|picture| Picture { paints: paints(), ..picture }).collect()
}

/// As seen while it turns. Picking columns costs far less than drawing it again.
fn narrowed(frame: &Frame, width: f32) -> Frame {
    let Frame::Rows(rows) = frame else { return frame.clone() };
    let middle = f32::from(PIXELS) / 2.0;
    let source = |column| ((f32::from(column) + 0.5 - middle) / width + middle).floor() as i32;
    let columns: Vec<_> = (0..PIXELS).map(|column| source(column) as usize).collect();
    let narrow = |row: &String| {
        let pixel = |&column: &usize| row.as_bytes().get(column).copied().unwrap_or(b'.');
        String::from_utf8(columns.iter().map(pixel).collect()).unwrap_or_default()
    };
    Frame::Rows(rows.iter().map(narrow).collect())
}

fn pixel(side: Side, kind: Option<Kind>, x: f32, y: f32) -> char {
    let body = |x, y| if side == Side::One { round(x, y) } else { hooded(x, y) };
    let depth = -body(x, y);
    // The front of a halo passes before a hood's tip.
    if kind == Some(Kind::Good)
        && (depth < 0.0 || y > -0.8)
        && let Some(paint) = halo(x, y)
    {
        return paint;
    }
    if depth < 0.0 {
        let horn = if kind == Some(Kind::Bad) { horn(x.abs(), y) } else { None };
        return horn.unwrap_or(if oval(x, y - 0.82, 0.62, 0.13) < 0.0 { 's' } else { '.' });
    }
    if depth < OUTLINE {
        return '5';
    }
    let face = if side == Side::One { round_face(kind, x, y) } else { hooded_face(kind, x, y) };
    face.unwrap_or_else(|| match -body(x + 0.15, y + 0.07) {
        ahead if ahead < OUTLINE => '4',
        _ if depth > 0.09 && depth < 0.17 && x < -0.16 && y < -0.26 => '1',
        ahead if ahead < 0.19 && ahead < depth => '3',
        _ => '2',
    })
}

/// A sheet with two stubby arms and a scalloped hem.
fn round(x: f32, y: f32) -> f32 {
    let x = x.abs();
    let sheet = match y {
        ..-0.1 => disc(x, y + 0.1, 0.62),
        ..0.56 => x - 0.62 - (y + 0.1) * 0.03,
        _ => disc(repeated(x, 0.42), y - 0.56, 0.26).max(x - 0.64),
    };
    sheet.min(oval(x - 0.64, y - 0.2 + (x - 0.64) * 0.5, 0.2, 0.13))
}

/// A pointed hood over a wide, ragged robe.
fn hooded(x: f32, y: f32) -> f32 {
    if y < -0.08 {
        let up = (-0.08 - y) / 0.9;
        let (bend, slope) = (0.2 * up * up * up, 1.25 * up);
        return ((x - bend).abs() - 0.57 * (1.0 - up * up)) / (1.0 + slope * slope).sqrt();
    }
    let hood = disc(x, y + 0.08, 0.57);
    let robe = (x.abs() - 0.42 - y * 0.42) * 0.92;
    hood.min(robe.max((y - 0.88 + repeated(x, 0.34) * 1.3) * 0.6))
}

fn halo(x: f32, y: f32) -> Option<char> {
    let y = y + 0.81;
    if y > 0.17 || oval(x, y + 0.015, 0.25, 0.045) < 0.0 {
        return None;
    }
    match oval(x, y, 0.44, 0.16) {
        ..-0.025 => Some('h'),
        ..0.0 => Some('Y'),
        _ => None,
    }
}

fn horn(x: f32, y: f32) -> Option<char> {
    let inner = -disc(x - 0.24, y + 0.93, 0.36);
    match disc(x - 0.36, y + 0.72, 0.42).max(inner).max(0.2 - x).max(-0.97 - y) {
        0.0.. => None,
        -0.035.. => Some('5'),
        _ => Some(if inner > -0.12 { 'i' } else { 'j' }),
    }
}

fn round_face(kind: Option<Kind>, x: f32, y: f32) -> Option<char> {
    match kind {
        Some(Kind::Good) => smile(x, y + 0.02),
        Some(Kind::Bad) => scowl(x, y + 0.02, '6'),
        None => {
            let across = x.abs() - 0.23;
            let gleam = disc(x - 0.23_f32.copysign(x) + 0.035, y + 0.22, 0.045);
            let dark = oval(across, y + 0.14, 0.115, 0.17).min(oval(x, y - 0.2, 0.065, 0.08));
            (dark < 0.0).then_some(if gleam < 0.0 { 'w' } else { '6' })
        }
    }
}

fn hooded_face(kind: Option<Kind>, x: f32, y: f32) -> Option<char> {
    let y = y + 0.07;
    let opening = oval(x * (1.0 - y * 0.25), y, 0.41, 0.39);
    if opening > 0.0 {
        let is_seam = y > 0.0 && x.abs() < 0.02;
        return (opening < 0.04 || is_seam).then_some(if is_seam { '4' } else { '5' });
    }
    Some(match kind {
        Some(Kind::Good) => smile(x * 1.3, y * 1.3).unwrap_or('i'),
        Some(Kind::Bad) => scowl(x * 1.2, y * 1.2 + 0.04, 'h').unwrap_or('6'),
        None if oval(x.abs() - 0.17, y, 0.085, 0.13) < 0.0 => 'i',
        None => '6',
    })
}

fn smile(x: f32, y: f32) -> Option<char> {
    let x = x.abs();
    let eye = (disc(x - 0.24, y + 0.13, 0.115).abs() - 0.04).max(y + 0.1);
    if eye < 0.0 {
        Some('6')
    } else if y > 0.06 && disc(x, y - 0.06, 0.29) < 0.0 {
        Some(if disc(x, y - 0.39, 0.18) < 0.0 { 'm' } else { '6' })
    } else {
        (oval(x - 0.42, y - 0.04, 0.095, 0.065) < 0.0).then_some('m')
    }
}

/// Slanted eyes and two fangs, with `line` for what must stand out from the face.
fn scowl(x: f32, y: f32, line: char) -> Option<char> {
    let x = x.abs();
    let eye = disc(x - 0.24, y + 0.17, 0.19).max((-0.07 - x * 0.55 - y) * 0.88);
    let lip = 0.16 + x * x * 0.9;
    let is_fang = y > lip && y - lip < 0.16 - (x - 0.14).abs() * 2.0;
    if eye < 0.0 {
        Some(if eye < -0.045 { 'h' } else { line })
    } else if is_fang {
        Some('w')
    } else {
        (x < 0.29 && y > lip - 0.045 && y < if line == '6' { 0.36 } else { lip }).then_some(line)
    }
}
