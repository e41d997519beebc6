//! The pieces of wall, which join into rounded blocks with a bright edge.

use ficha_sdk::media::{Image, Paint, Picture};
use ficha_sdk::prelude::*;

use super::canvas::{CLEAR, Canvas, length};

const SIDE: usize = 32;
/// How far a wall stands back from a corridor, in a cell that is 2 across.
const INSET: f32 = 0.6875;
const EDGE: f32 = 0.1875;
/// The rows and columns to each neighbour, clockwise from the one above.
const AROUND: [(i16, i16); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
const SIDES: u8 = 0b0101_0101;

/// A bit for each of [`AROUND`] that is open. A corner beside an open side makes no difference, and has none.
#[derive(Clone, Copy, PartialEq)]
pub struct Shape(u8);

impl Shape {
    pub fn new(is_open: impl Fn(i16, i16) -> bool) -> Self {
        let bit = |(bit, (rows, columns))| u8::from(is_open(rows, columns)) << bit;
        Self::of(AROUND.into_iter().enumerate().map(bit).sum())
    }

    pub fn image(self) -> Image {
        let (upright, turns) = self.upright();
        Image::new(upright.id()).turned(turns)
    }

    const fn of(open: u8) -> Self {
        let sides = open & SIDES;
        Self(open & !sides.rotate_left(1) & !sides.rotate_right(1))
    }

    fn id(self) -> String {
        format!("wall-{}", self.0)
    }

    /// The one of its four turns that has a picture, and the quarter turns from that to this.
    fn upright(self) -> (Self, u8) {
        let turned = (0..4).map(|turns| (self.0.rotate_right(2 * u32::from(turns)), turns));
        let (open, turns) = turned.min().unwrap_or_default();
        (Self(open), turns)
    }

    const fn has(self, neighbour: usize) -> bool {
        self.0 >> (neighbour % 8) & 1 == 1
    }

    fn canvas(self) -> Canvas {
        let offset = |at: usize| (f32::from(AROUND[at].1), f32::from(AROUND[at].0));
        let listed = |first, is_so: &dyn Fn(usize) -> bool| -> Vec<_> {
            (first..8).step_by(2).filter(|&at| is_so(at)).map(offset).collect()
        };
        let (sides, notches) = (listed(0, &|at| self.has(at)), listed(1, &|at| self.has(at)));
        let bends = listed(1, &|at| self.has(at - 1) && self.has(at + 1));
        Canvas::new(SIDE).all(|x, y, _| {
            let sides = sides.iter().map(|(across, down)| 1.0 - x * across - y * down);
            let notches = notches.iter().map(|(across, down)| length(x - across, y - down));
            let bends = bends.iter().map(|(across, down)| 2.0 - length(x + across, y + down));
            match sides.chain(notches).chain(bends).fold(2.0, f32::min) - INSET {
                ..0.0 => CLEAR,
                ..EDGE => b'x',
                _ => b'f',
            }
        })
    }
}

/// No maze has a wall that is open on three sides.
pub fn pictures() -> impl Iterator<Item = Picture> {
    let is_drawn = |shape: &Shape| {
        (shape.0 & SIDES).count_ones() < 3 && Shape::of(shape.0).upright().0 == *shape
    };
    let walls = (0..=u8::MAX).map(Shape).filter(is_drawn);
    let walls = walls.map(|shape| Picture::new(shape.id(), shape.canvas().frame()));
    walls.chain([door()]).map(|picture| picture.paint(Paint::own('f').opacity(26)))
}

/// A thin bar between the two ends of the house's wall.
fn door() -> Picture {
    let ends = Canvas::new(SIDE)
        .line(&[(-1.0, 0.0), (1.0, 0.0)], 0.125, b'd')
        .disc((-1.0, 0.0), 1.0 - INSET, b'x')
        .disc((1.0, 0.0), 1.0 - INSET, b'x');
    Picture::new("door", ends.frame()).paint(Paint::new('d', Hue::Pink))
}
