//! A game's picture, read from its rows of text or its PNG files.

use std::collections::HashMap;
use std::io::Cursor;

use serde::{Deserialize, Serialize};

use crate::contract::validate::{count, within};
use crate::contract::{Colour, Hue};
use crate::text::{Phrase, clean_line, phrase, shorten};

/// In all of a game's pictures.
pub(crate) const MOST_PIXELS: usize = 1 << 20;
const LONGEST_SIDE: usize = 128;
/// The `light` of a capital letter, and of `*`.
const DARKER: i8 = -40;
const LIGHTER: i8 = 50;

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Picture {
    pub width: usize,
    pub height: usize,
    /// Each has its pixels row by row.
    pub frames: Vec<Vec<Paint>>,
    pub frame_milliseconds: u16,
    pub repeats: bool,
    pub shows_glyph: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Paint {
    /// With `None`, that of whatever shows the picture.
    pub colour: Option<Colour>,
    pub light: i8,
    pub opacity: u8,
}

pub(crate) enum FrameSource {
    Rows(Vec<String>),
    Png(Vec<u8>),
}

/// Its width, its height and its pixels.
type Frame = (usize, usize, Vec<Paint>);

impl Picture {
    /// Its frames go round, and no glyph is written over it.
    pub fn read(
        sources: &[FrameSource],
        paints: &[(char, Paint)],
        frame_milliseconds: u16,
    ) -> Result<Self, Phrase> {
        count("picture.frames", sources.len(), 1..=32)?;
        count("picture.paints", paints.len(), 0..=64)?;
        within("picture.frame-milliseconds", frame_milliseconds, 20..=10_000)?;
        for (_, paint) in paints {
            within("paint.light", paint.light, -100..=100)?;
            within("paint.opacity", paint.opacity, 0..=100)?;
        }
        let (mut size, mut frames) = (None, Vec::new());
        for source in sources {
            let (width, height, pixels) = match source {
                FrameSource::Rows(rows) => read_rows(rows, paints),
                FrameSource::Png(bytes) => read_png(bytes),
            }?;
            if *size.get_or_insert((width, height)) != (width, height) {
                return Err(phrase!("nonsense-frame-size", number = frames.len() + 1));
            }
            frames.push(pixels);
        }
        let (width, height) = size.unwrap_or_default();
        Ok(Self { width, height, frames, frame_milliseconds, repeats: true, shows_glyph: false })
    }

    /// The commonest among the visible pixels of its first frame. Of several, the first.
    pub fn main_paint(&self) -> Option<Paint> {
        let visible = || self.frames[0].iter().copied().filter(|paint| paint.opacity > 0);
        let mut counts = HashMap::<Paint, usize>::new();
        visible().for_each(|paint| *counts.entry(paint).or_default() += 1);
        visible().rev().max_by_key(|paint| counts[paint])
    }
}

fn read_rows(rows: &[String], paints: &[(char, Paint)]) -> Result<Frame, Phrase> {
    let width = rows.first().map_or(0, |row| row.chars().count());
    check_size(width, rows.len())?;
    let mut pixels = Vec::with_capacity(width * rows.len());
    for (number, row) in (1..).zip(rows) {
        let length = row.chars().count();
        if length != width {
            return Err(phrase!(
                "nonsense-row-length",
                row = number,
                length = length,
                wanted = width
            ));
        }
        for symbol in row.chars() {
            let own = paints.iter().rfind(|(known, _)| *known == symbol).map(|(_, paint)| *paint);
            pixels.push(own.or_else(|| stock_paint(symbol)).ok_or_else(|| {
                phrase!("nonsense-symbol", row = number, symbol = clean_line(String::from(symbol)))
            })?);
        }
    }
    Ok((width, rows.len(), pixels))
}

fn stock_paint(symbol: char) -> Option<Paint> {
    let light = if symbol.is_ascii_uppercase() { DARKER } else { 0 };
    let own = Paint { colour: None, light, opacity: 100 };
    let hue = match symbol.to_ascii_lowercase() {
        '.' | ' ' => return Some(Paint { opacity: 0, ..own }),
        'x' => return Some(own),
        '*' => return Some(Paint { light: LIGHTER, ..own }),
        'r' => Hue::Red,
        'o' => Hue::Orange,
        'y' => Hue::Yellow,
        'g' => Hue::Green,
        'c' => Hue::Cyan,
        'b' => Hue::Blue,
        'p' => Hue::Purple,
        'm' => Hue::Pink,
        'n' => Hue::Brown,
        'a' => Hue::Grey,
        'w' => Hue::White,
        'k' => Hue::Black,
        '#' => Hue::Ink,
        '+' => Hue::Muted,
        '-' => Hue::Shade,
        '_' => Hue::Paper,
        _ => return None,
    };
    Some(Paint { colour: Some(Colour::Named(hue)), ..own })
}

fn read_png(bytes: &[u8]) -> Result<Frame, Phrase> {
    let unreadable = |error: png::DecodingError| {
        phrase!("nonsense-png", reason = shorten(&error.to_string(), 120))
    };
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    // Either may be compressed, and so unpack to far more than the file's size.
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(unreadable)?.size();
    let (width, height) = (width as usize, height as usize);
    check_size(width, height)?;
    let mut reader = decoder.read_info().map_err(unreadable)?;
    let mut buffer = vec![0; width * height * 4];
    let samples = reader.next_frame(&mut buffer).map_err(unreadable)?.color_type.samples();
    let paint = |pixel: &[u8]| {
        let (colour, alpha) = match *pixel {
            [red, green, blue, alpha] => (Colour::Rgb(red, green, blue), alpha),
            _ => (Colour::Rgb(pixel[0], pixel[0], pixel[0]), pixel[samples - 1]),
        };
        Paint { colour: Some(colour), light: 0, opacity: (u16::from(alpha) * 100 / 255) as u8 }
    };
    Ok((width, height, buffer.chunks(samples).take(width * height).map(paint).collect()))
}

fn check_size(width: usize, height: usize) -> Result<(), Phrase> {
    if [width, height].iter().all(|side| (1..=LONGEST_SIDE).contains(side)) {
        return Ok(());
    }
    Err(phrase!("nonsense-picture-size", width = width, height = height, limit = LONGEST_SIDE))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_png_of_any_colour_type_is_read() {
        use png::ColorType::{Grayscale, GrayscaleAlpha, Indexed, Rgb, Rgba};
        let cases = [
            (Grayscale, &[9][..], 100),
            (GrayscaleAlpha, &[9, 51], 20),
            (Rgb, &[9; 3], 100),
            (Rgba, &[9, 9, 9, 0], 0),
            (Indexed, &[0], 100),
        ];
        for (kind, pixel, opacity) in cases {
            let mut bytes = Vec::new();
            let mut encoder = png::Encoder::new(&mut bytes, 1, 1);
            encoder.set_color(kind);
            if kind == Indexed {
                encoder.set_palette(&[9; 3][..]);
            }
            encoder.write_header().unwrap().write_image_data(pixel).unwrap();
            let paint = Paint { colour: Some(Colour::Rgb(9, 9, 9)), light: 0, opacity };
            assert_eq!(read_png(&bytes), Ok((1, 1, vec![paint])), "{kind:?}");
        }
    }
}
