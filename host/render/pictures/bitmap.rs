//! A rectangle of pixels.

use std::io;

use ratatui_core::layout::Size;

/// Its pixels are red, green, blue and alpha, row by row.
#[derive(Debug, PartialEq)]
pub(crate) struct Bitmap {
    pub size: Size,
    pub pixels: Vec<[u8; 4]>,
}

impl Bitmap {
    pub fn to_png(&self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder =
            png::Encoder::new(&mut bytes, self.size.width.into(), self.size.height.into());
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header()?.write_image_data(self.pixels.as_flattened())?;
        Ok(bytes)
    }

    /// Draws `other` with its top left at `x` and `y`, within these columns and rows of pixels.
    pub(super) fn blend(
        &mut self,
        other: &Self,
        (x, y): (i32, i32),
        within: [std::ops::Range<i32>; 2],
    ) {
        let [columns, rows] = within;
        let (width, other_width) = (i32::from(self.size.width), i32::from(other.size.width));
        let columns = columns.start.max(x)..columns.end.min(x + other_width);
        for row in rows.start.max(y)..rows.end.min(y + i32::from(other.size.height)) {
            let under = &mut self.pixels[(row * width + columns.start) as usize..][..columns.len()];
            let over = &other.pixels[((row - y) * other_width + columns.start - x) as usize..];
            for (under, over) in under.iter_mut().zip(over) {
                match u16::from(over[3]) {
                    0 => {}
                    255 => *under = *over,
                    alpha => {
                        for part in 0..3 {
                            let sum = u16::from(over[part]) * alpha
                                + u16::from(under[part]) * (255 - alpha);
                            under[part] = ((sum + 127) / 255) as u8;
                        }
                    }
                }
            }
        }
    }
}
