//! Builders for pictures, and for the images and layers that show them.

use super::{Frame, Image, Layer, Paint, Picture};
use crate::{Colour, Position};

impl Picture {
    /// A picture of one frame: rows of text as [`Frame::Rows`] has them, or another [`Frame`].
    pub fn new(id: impl Into<String>, frame: impl Into<Frame>) -> Self {
        Self::animated(id, 100, [frame])
    }

    /// A picture whose frames go round, each for so many milliseconds.
    pub fn animated(
        id: impl Into<String>,
        frame_milliseconds: u16,
        frames: impl IntoIterator<Item = impl Into<Frame>>,
    ) -> Self {
        Self {
            id: id.into(),
            frames: frames.into_iter().map(Into::into).collect(),
            paints: Vec::new(),
            frame_milliseconds,
            repeats: true,
            shows_glyph: false,
        }
    }

    /// Has its frames show once, from when a figure gets it. The last one stays.
    pub fn once(self) -> Self {
        Self { repeats: false, ..self }
    }

    /// Has a tile's glyph written over it.
    pub fn shows_glyph(self) -> Self {
        Self { shows_glyph: true, ..self }
    }

    /// Gives a character of its rows a meaning.
    pub fn paint(mut self, paint: Paint) -> Self {
        self.paints.push(paint);
        self
    }
}

impl Frame {
    /// Rows that are computed. `pixel` gets the middle of each pixel as `x` and `y`, each from -1 at the left or
    /// the top to 1 at the right or the bottom.
    ///
    /// ```
    /// # use ficha_sdk::media::Frame;
    /// let ball = Frame::draw(4, 4, |x, y| if x.hypot(y) < 1.0 { 'r' } else { '.' });
    /// assert_eq!(ball, [".rr.", "rrrr", "rrrr", ".rr."].into());
    /// ```
    pub fn draw(width: u8, height: u8, mut pixel: impl FnMut(f32, f32) -> char) -> Self {
        let middle = |at: u8, size: u8| (2.0 * f32::from(at) + 1.0) / f32::from(size) - 1.0;
        let row = |y| (0..width).map(|x| pixel(middle(x, width), middle(y, height))).collect();
        Self::Rows((0..height).map(row).collect())
    }
}

impl<const N: usize> From<[&str; N]> for Frame {
    fn from(rows: [&str; N]) -> Self {
        Self::Rows(rows.map(Into::into).into())
    }
}

impl Paint {
    /// `symbol` stands for this colour.
    pub fn new(symbol: char, colour: impl Into<Colour>) -> Self {
        Self { colour: Some(colour.into()), ..Self::own(symbol) }
    }

    /// `symbol` stands for the colour of the tile or the image that shows the picture.
    pub const fn own(symbol: char) -> Self {
        Self { symbol, colour: None, light: 0, opacity: 100 }
    }

    /// Makes it lighter, up to white at 100, or darker, down to black at -100.
    pub const fn light(self, light: i8) -> Self {
        Self { light, ..self }
    }

    /// Lets what is behind show through, wholly at 0.
    pub const fn opacity(self, opacity: u8) -> Self {
        Self { opacity, ..self }
    }
}

impl Image {
    /// What a layer has where it shows nothing.
    pub const NONE: Self = Self { picture: String::new(), colour: None, mirrored: false, turns: 0 };

    /// The picture with this id, as it was drawn.
    pub fn new(picture: impl Into<String>) -> Self {
        Self { picture: picture.into(), ..Self::NONE }
    }

    /// Sets the colour of the picture's `x` pixels.
    pub fn colour(self, colour: impl Into<Colour>) -> Self {
        Self { colour: Some(colour.into()), ..self }
    }

    /// Exchanges left and right.
    pub fn mirrored(self) -> Self {
        Self { mirrored: true, ..self }
    }

    /// Turns it clockwise, by up to three quarter turns.
    pub fn turned(self, turns: u8) -> Self {
        Self { turns, ..self }
    }
}

impl From<&str> for Image {
    fn from(picture: &str) -> Self {
        Self::new(picture)
    }
}

impl Layer {
    /// One image in every cell of the main board.
    pub fn filled(image: impl Into<Image>) -> Self {
        Self {
            board: String::new(),
            palette: vec![image.into()],
            cells: Vec::new(),
            hides_tiles: false,
        }
    }

    /// A layer of the main board, drawn as [`Board::draw`](crate::Board::draw) draws that.
    pub fn draw<C: Copy + PartialEq>(
        width: u16,
        height: u16,
        cell: impl FnMut(Position) -> C,
        image: impl FnMut(C) -> Image,
    ) -> Self {
        let mut kinds = Vec::new();
        let index = |kind| {
            let known = kinds.iter().position(|&known| known == kind);
            known.unwrap_or_else(|| {
                kinds.push(kind);
                kinds.len() - 1
            }) as u16
        };
        let cells = Position::all(width, height).map(cell).map(index).collect();
        let palette = kinds.into_iter().map(image).collect();
        Self { board: String::new(), palette, cells, hides_tiles: false }
    }

    /// Puts it on a side board.
    pub fn board(self, board: impl Into<String>) -> Self {
        Self { board: board.into(), ..self }
    }

    /// Leaves out the board's tiles, as its layers and figures show everything.
    pub fn hiding_tiles(self) -> Self {
        Self { hides_tiles: true, ..self }
    }
}
