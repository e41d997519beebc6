//! A picture at one size and in one colour, and the places where such drawings are stamped.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::sync::Arc;

use ratatui_core::layout::{Rect, Size};

use super::bitmap::Bitmap;
use crate::contract::media::{Image, Paint, Picture};
use crate::contract::{Colour, Hue};
use crate::look::Palette;

/// In pixels. A larger figure is drawn at this size.
const LONGEST_SIDE: u16 = 1024;

/// Two are equal if they have the very same picture, and not just an equal one.
#[derive(Clone)]
pub(crate) struct Drawing {
    pub picture: Arc<Picture>,
    pub manner: Manner,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Manner {
    pub frame: usize,
    /// In pixels.
    pub size: Size,
    pub colour: Option<Colour>,
    pub mirrored: bool,
    pub turns: u8,
    /// Up to 100.
    pub opacity: u8,
}

/// A drawing at one place.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Stamp {
    /// Its number among the [`Drawings`].
    pub drawing: usize,
    /// Its top left, in pixels from that of the screen.
    pub x: i32,
    pub y: i32,
    pub size: Size,
    /// A stamp covers those of less depth.
    pub depth: u16,
    /// The cells to which it is cut.
    pub within: Rect,
}

/// Numbers the drawings that have been used.
pub(super) struct Drawings {
    palette: Palette,
    all: Vec<Drawing>,
    numbers: HashMap<Drawing, usize>,
    pixels: usize,
    most_pixels: usize,
}

impl Drawing {
    /// Its first frame, as it was drawn.
    pub fn new(picture: &Arc<Picture>, colour: Option<Colour>, size: Size) -> Self {
        let manner = Manner { frame: 0, size, colour, mirrored: false, turns: 0, opacity: 100 };
        Self { picture: Arc::clone(picture), manner }
    }

    pub fn turned_like(mut self, image: &Image) -> Self {
        (self.manner.mirrored, self.manner.turns) = (image.mirrored, image.turns);
        self
    }

    /// Each pixel is the average of the area that it covers, which keeps pixel art sharp at any size.
    pub fn bitmap(&self, palette: Palette) -> Bitmap {
        let Manner { frame, size, colour, mirrored, turns, opacity } = self.manner;
        let own = colour.unwrap_or(Colour::Named(Hue::Ink));
        let pixels = &self.picture.frames[frame];
        let colours: Vec<_> =
            pixels.iter().map(|&paint| premultiplied(paint, own, palette)).collect();
        let (width, height) = (self.picture.width, self.picture.height);
        let source = |x: usize, y: usize| {
            let (x, y) = match turns {
                0 => (x, y),
                1 => (y, height - 1 - x),
                2 => (width - 1 - x, height - 1 - y),
                _ => (width - 1 - y, x),
            };
            colours[y * width + if mirrored { width - 1 - x } else { x }]
        };
        let turned = if turns % 2 == 0 { (width, height) } else { (height, width) };
        let (across, down) = (shares(turned.0, size.width), shares(turned.1, size.height));
        let pixel = |rows: &[(usize, f32)], columns: &[(usize, f32)]| {
            let mut sum = [0.0; 4];
            for &(y, y_share) in rows {
                for &(x, x_share) in columns {
                    let colour = source(x, y);
                    sum = std::array::from_fn(|part| sum[part] + colour[part] * x_share * y_share);
                }
            }
            let [red, green, blue, alpha] = sum;
            let straight = |part: f32| (part / alpha + 0.5) as u8;
            let alpha = (alpha * f32::from(opacity) * 2.55 + 0.5) as u8;
            [straight(red), straight(green), straight(blue), alpha]
        };
        let pixels = down.iter().flat_map(|rows| across.iter().map(|columns| pixel(rows, columns)));
        Bitmap { size, pixels: pixels.collect() }
    }
}

impl PartialEq for Drawing {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.picture, &other.picture) && self.manner == other.manner
    }
}

impl Eq for Drawing {}

impl Hash for Drawing {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (Arc::as_ptr(&self.picture), self.manner).hash(state);
    }
}

impl Stamp {
    /// The columns and the rows of the cells that it touches. `cell` is in pixels.
    pub fn cells(&self, cell: Size) -> (Range<u16>, Range<u16>) {
        let touched = |start: i32, length: u16, cell: u16, within: Range<u16>| {
            let cell = i32::from(cell);
            let cut = |at: i32| at.clamp(within.start.into(), within.end.into()) as u16;
            cut(start.div_euclid(cell))
                ..cut((start + i32::from(length) + cell - 1).div_euclid(cell))
        };
        (
            touched(self.x, self.size.width, cell.width, self.within.left()..self.within.right()),
            touched(self.y, self.size.height, cell.height, self.within.top()..self.within.bottom()),
        )
    }
}

impl Drawings {
    /// It is full beyond `most_pixels`, and takes no new drawing beyond twice that.
    pub fn new(palette: Palette, most_pixels: usize) -> Self {
        Self { palette, all: Vec::new(), numbers: HashMap::new(), pixels: 0, most_pixels }
    }

    /// With its size. `None` for one that would show nothing, or that there is no room for.
    pub fn number(&mut self, mut drawing: Drawing) -> Option<(usize, Size)> {
        let Size { width, height } = drawing.manner.size;
        let size = Size::new(width.min(LONGEST_SIDE), height.min(LONGEST_SIDE));
        drawing.manner.size = size;
        if let Some(&number) = self.numbers.get(&drawing) {
            return Some((number, size));
        }
        let pixels = usize::from(size.width) * usize::from(size.height);
        if pixels == 0 || drawing.manner.opacity == 0 || self.pixels > 2 * self.most_pixels {
            return None;
        }
        // Making even a small one reads the whole of its picture.
        self.pixels += pixels.max(drawing.picture.frames[0].len());
        self.numbers.insert(drawing.clone(), self.all.len());
        self.all.push(drawing);
        Some((self.all.len() - 1, size))
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn bitmap(&self, number: usize) -> Bitmap {
        self.all[number].bitmap(self.palette)
    }

    pub fn is_full(&self) -> bool {
        self.pixels > self.most_pixels
    }

    pub fn clear(&mut self) {
        *self = Self::new(self.palette, self.most_pixels);
    }
}

/// Red, green and blue up to 255, each times the alpha, which goes up to 1.
fn premultiplied(paint: Paint, own: Colour, palette: Palette) -> [f32; 4] {
    let (light, alpha) = (f32::from(paint.light) / 100.0, f32::from(paint.opacity) / 100.0);
    let towards = if light < 0.0 { 0.0 } else { 255.0 };
    let lit = |part: u8| (f32::from(part) + (towards - f32::from(part)) * light.abs()) * alpha;
    let [red, green, blue] = palette.rgb(paint.colour.unwrap_or(own)).map(lit);
    [red, green, blue, alpha]
}

/// For each of `to` pixels in a line, those of `from` that it covers, each with its share.
fn shares(from: usize, to: u16) -> Vec<Vec<(usize, f32)>> {
    let to = usize::from(to);
    let covered = |at: usize| {
        let (start, end) = (at * from, (at + 1) * from);
        let share = |source: usize| {
            let overlap = end.min((source + 1) * to) - start.max(source * to);
            (source, overlap as f32 / from as f32)
        };
        (start / to..end.div_ceil(to)).map(share).collect()
    };
    (0..to).map(covered).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contract::media::FrameSource;

    const WHITE: [u8; 4] = [255; 4];
    const CLEAR: [u8; 4] = [0; 4];

    fn drawn(
        rows: &[&str],
        (width, height): (u16, u16),
        mirrored: bool,
        turns: u8,
    ) -> Vec<[u8; 4]> {
        let rows = FrameSource::Rows(rows.iter().map(|&row| row.into()).collect());
        let picture = Arc::new(Picture::read(&[rows], &[], 100).unwrap());
        let image = Image { picture: String::new(), colour: None, mirrored, turns };
        Drawing::new(&picture, None, Size::new(width, height))
            .turned_like(&image)
            .bitmap(Palette::Dark)
            .pixels
    }

    #[test]
    fn only_a_pixel_on_an_edge_is_blended_and_it_keeps_its_colour() {
        assert_eq!(
            drawn(&["w."], (5, 1), false, 0),
            [WHITE, WHITE, [255, 255, 255, 128], CLEAR, CLEAR]
        );
    }

    #[test]
    fn a_picture_is_mirrored_and_then_turned_clockwise() {
        let lit = |mirrored, turns| {
            drawn(&["w.", ".."], (2, 2), mirrored, turns).iter().position(|&pixel| pixel == WHITE)
        };
        assert_eq!([0, 1, 2, 3].map(|turns| lit(false, turns)), [0, 1, 3, 2].map(Some));
        assert_eq!(lit(true, 1), Some(3));
        assert_eq!(drawn(&["w.."], (1, 3), false, 1), [WHITE, CLEAR, CLEAR]);
    }
}
