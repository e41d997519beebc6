//! A square of pixels to paint shapes on. Its `x` and `y` go from -1 at the left or the top to 1.

use ficha_sdk::media::Frame;

pub type Point = (f32, f32);

pub const CLEAR: u8 = b'.';

/// Unlike [`Frame::draw`], it visits only the pixels near each shape, which keeps loading cheap.
#[derive(Clone)]
pub struct Canvas {
    side: usize,
    pixels: Vec<u8>,
}

impl Canvas {
    pub fn new(side: usize) -> Self {
        Self { side, pixels: vec![CLEAR; side * side] }
    }

    /// Gives each pixel between two corners the paint that `pixel` picks, from its place and the paint it has.
    pub fn within(
        mut self,
        (left, top): Point,
        (right, bottom): Point,
        pixel: impl Fn(f32, f32, u8) -> u8,
    ) -> Self {
        let (side, half) = (self.side, self.side as f32 / 2.0);
        let index = |at: f32| (((at + 1.0) * half + 0.5) as usize).min(side);
        let middle = |index: usize| (index as f32 + 0.5) / half - 1.0;
        let (first, end) = (index(left), index(right));
        for row in index(top)..index(bottom) {
            let y = middle(row);
            for (column, paint) in (first..).zip(&mut self.pixels[row * side..][first..end]) {
                *paint = pixel(middle(column), y, *paint);
            }
        }
        self
    }

    pub fn all(self, pixel: impl Fn(f32, f32, u8) -> u8) -> Self {
        self.within((-1.0, -1.0), (1.0, 1.0), pixel)
    }

    pub fn oval(self, (x, y): Point, (across, down): Point, paint: u8) -> Self {
        self.within((x - across, y - down), (x + across, y + down), |at_x, at_y, under| {
            if length((at_x - x) / across, (at_y - y) / down) < 1.0 { paint } else { under }
        })
    }

    pub fn disc(self, middle: Point, radius: f32, paint: u8) -> Self {
        self.oval(middle, (radius, radius), paint)
    }

    /// A disc of a hue, with a shaded side and a glint.
    pub fn ball(self, (x, y): Point, radius: f32, hue: u8) -> Self {
        self.disc((x, y), radius, hue.to_ascii_uppercase())
            .disc((x - 0.08 * radius, y - 0.08 * radius), 0.85 * radius, hue)
            .disc((x - 0.38 * radius, y - 0.38 * radius), 0.17 * radius, b'w')
    }

    /// A stroke with round ends, each of its own radius.
    pub fn taper(self, from: Point, to: Point, (first, last): (f32, f32), paint: u8) -> Self {
        let (across, down, reach) = (to.0 - from.0, to.1 - from.1, first.max(last));
        let top_left = (from.0.min(to.0) - reach, from.1.min(to.1) - reach);
        let bottom_right = (from.0.max(to.0) + reach, from.1.max(to.1) + reach);
        self.within(top_left, bottom_right, |x, y, under| {
            let (x, y) = (x - from.0, y - from.1);
            let along = ((x * across + y * down) / (across * across + down * down)).clamp(0.0, 1.0);
            let radius = first + (last - first) * along;
            if length(x - along * across, y - along * down) < radius { paint } else { under }
        })
    }

    pub fn line(self, points: &[Point], radius: f32, paint: u8) -> Self {
        let stroke =
            |canvas: Self, ends: &[Point]| canvas.taper(ends[0], ends[1], (radius, radius), paint);
        points.windows(2).fold(self, stroke)
    }

    pub fn frame(&self) -> Frame {
        let row = |row| String::from_utf8_lossy(row).into_owned();
        Frame::Rows(self.pixels.chunks(self.side).map(row).collect())
    }
}

/// `hypot` is a slow call in the sandbox.
pub fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}
