//! Draws the pictures. Most take the colour of the image that shows them.

use ficha_sdk::Hue;
use ficha_sdk::media::{Frame, Paint, Picture};

use super::stack::Joints;
use crate::rules::piece::{Kind, Piece};

const SIDE: u8 = 48;
/// Where the dark seam between blocks begins, and where a block's face ends.
const SEAM: f32 = 0.955;
const FACE: f32 = 0.66;
/// A block's face from top to bottom.
const FACE_SHADES: [char; 8] = ['0', '1', '2', '3', '4', '5', '6', '7'];
const SHATTER_FRAMES: u8 = 10;
/// How many cells wide and high a shattering block's picture is.
pub const SHATTER_CELLS: f32 = 2.0;

pub fn pictures() -> Vec<Picture> {
    let plain = Frame::draw(SIDE, SIDE, block);
    let mut pictures = vec![
        shaded(Picture::new("block", plain.clone()), 0),
        shaded(Picture::new("block-lit", plain), 14),
        shaded(Picture::new("block-gem", Frame::draw(SIDE, SIDE, gem)), 0),
        shaded(Picture::new("garbage", Frame::draw(SIDE, SIDE, garbage)), 0),
        shaded(Picture::animated("shatter", 40, (0..SHATTER_FRAMES).map(shatter)).once(), 14),
        gridded(Picture::new("floor", Frame::draw(SIDE, SIDE, floor))),
        Picture::new("wall", ["x..........."]),
        Picture::new("light", ["x"]),
        trail(),
    ];
    pictures.extend(Kind::ALL.map(preview));
    pictures.extend(Joints::all().into_iter().map(shadow));
    pictures.extend([[false, false], [true, false], [false, true], [true, true]].map(meters));
    pictures
}

pub fn preview_id(kind: Kind) -> &'static str {
    ["piece-i", "piece-j", "piece-l", "piece-o", "piece-s", "piece-t", "piece-z"][kind as usize]
}

pub fn meters_id([left, right]: [bool; 2]) -> &'static str {
    [["meters", "meters-right"], ["meters-left", "meters-both"]][usize::from(left)]
        [usize::from(right)]
}

/// Gives it the paints of a block that is lit from the top left.
fn shaded(picture: Picture, light: i8) -> Picture {
    let edges = [('^', 48), ('<', 22), ('>', -26), ('v', -44), ('s', -72), ('!', 72)];
    let face = FACE_SHADES.into_iter().zip([14, 9, 5, 1, -3, -7, -11, -15]);
    let paint = |(symbol, own): (char, i8)| Paint::own(symbol).light(own + light);
    edges.into_iter().chain(face).map(paint).fold(picture, Picture::paint)
}

fn gridded(picture: Picture) -> Picture {
    picture
        .paint(Paint::new('f', Hue::Muted).opacity(7))
        .paint(Paint::new('l', Hue::Muted).opacity(22))
}

fn floor(x: f32, y: f32) -> char {
    if x.abs() > SEAM || y.abs() > SEAM { 'l' } else { 'f' }
}

fn block(x: f32, y: f32) -> char {
    let (across, down) = (x.abs(), y.abs());
    if across > SEAM || down > SEAM || across + down > 1.8 {
        's'
    } else if across > FACE || down > FACE {
        bevel(x, y)
    } else if (x < -FACE + 0.06 && y < -0.2) || (y < -FACE + 0.06 && x < 0.1) {
        '!'
    } else {
        FACE_SHADES[((y + FACE) / (2.0 * FACE) * 7.99) as usize]
    }
}

fn bevel(x: f32, y: f32) -> char {
    match y.abs() >= x.abs() {
        true if y < 0.0 => '^',
        true => 'v',
        false if x < 0.0 => '<',
        false => '>',
    }
}

/// A block with a diamond, which tells it from the rest without colour.
fn gem(x: f32, y: f32) -> char {
    match x.abs() + y.abs() {
        ..0.46 if y < 0.0 || x < 0.0 => 'w',
        ..0.46 => '!',
        ..0.58 => 'v',
        _ => block(x, y),
    }
}

/// A dull block with slanting grooves.
fn garbage(x: f32, y: f32) -> char {
    let (across, down) = (x.abs(), y.abs());
    if across > SEAM || down > SEAM {
        's'
    } else if across > 0.8 || down > 0.8 {
        if x + y < 0.0 { '0' } else { 'v' }
    } else if (((x + y + 2.21) * 2.4) as u8).is_multiple_of(2) {
        '>'
    } else {
        '5'
    }
}

/// A block's four quarters, which part, tumble and shrink to nothing.
fn shatter(frame: u8) -> Frame {
    let time = f32::from(frame) / f32::from(SHATTER_FRAMES - 1);
    let (half, spread) = (0.24 * (1.0 - time), 0.25 + 0.45 * time * (2.0 - time));
    Frame::draw(SIDE, SIDE, |x, y| {
        let (reach, spin) = match (x < 0.0, y < 0.0) {
            (true, true) => ((-1.0, -1.1), 1.6),
            (false, true) => ((0.8, -0.7), -2.4),
            (true, false) => ((-0.7, 0.8), -1.2),
            (false, false) => ((1.1, 1.0), 2.0),
        };
        let from_middle =
            |at: f32, reach: f32| at - 0.25_f32.copysign(reach) - (spread - 0.25) * reach;
        let (x, y, slope) = (from_middle(x, reach.0), from_middle(y, reach.1), spin * time);
        let size = half * (1.0 + slope * slope).sqrt();
        let (x, y) = (x + slope * y, y - slope * x);
        match (if x.abs() > y.abs() { x.abs() } else { y.abs() }) / size {
            ..0.6 => '2',
            ..1.0 => bevel(x, y),
            _ => '.',
        }
    })
}

/// A streak that is strongest at the bottom.
fn trail() -> Picture {
    let symbols = || ('a'..='x').zip(1..);
    let rows = symbols().map(|(symbol, _)| symbol.into()).collect();
    let paint = |(symbol, step): (char, u8)| Paint::own(symbol).light(15).opacity(2 * step);
    symbols().map(paint).fold(Picture::new("trail", Frame::Rows(rows)), Picture::paint)
}

/// A whole piece lying flat, so that a tray can centre it and slide it.
fn preview(kind: Kind) -> Picture {
    const CELL: usize = 32;
    let Frame::Rows(block) = Frame::draw(CELL as u8, CELL as u8, block) else { unreachable!() };
    let (shape, gap) = (Piece::new(kind).shape(), ".".repeat(CELL));
    let mut rows = Vec::new();
    for cells in &shape.rows[..shape.height as usize] {
        rows.extend(block.iter().map(|line| {
            let part = |column| if cells >> column & 1 == 1 { line.as_str() } else { &gap };
            (0..shape.width).map(part).collect::<String>()
        }));
    }
    shaded(Picture::new(preview_id(kind), Frame::Rows(rows)), 0)
}

/// One cell of a tinted shape with a line round the whole of it.
fn shadow(joints: Joints) -> Picture {
    const LINE: f32 = 0.82;
    let frame = Frame::draw(24, 24, |x, y| {
        let towards = |at: f32| i8::from(at > LINE) - i8::from(at < -LINE);
        let (down, right) = (towards(y), towards(x));
        let is_inside = joints.has(down, 0) && joints.has(0, right) && joints.has(down, right);
        if is_inside { 't' } else { 'e' }
    });
    Picture::new(joints.picture(), frame)
        .paint(Paint::own('t').opacity(18))
        .paint(Paint::own('e').opacity(85))
}

/// Two grooves, each with an arrowhead where its meter reaches.
fn meters(reach: [bool; 2]) -> Picture {
    let frame = Frame::draw(32, 32, |x, y| {
        let from_middle = (x.abs() - 0.48).abs();
        if from_middle > 0.36 {
            'h'
        } else if !reach[usize::from(x > 0.0)] {
            '_'
        } else if y > 0.88 {
            'R'
        } else if (-0.45..-0.05).contains(&(y - 1.4 * from_middle)) {
            '!'
        } else {
            'r'
        }
    });
    Picture::new(meters_id(reach), frame)
        .paint(Paint::new('h', Hue::Muted).opacity(55))
        .paint(Paint::new('!', Hue::Red).light(65))
}
