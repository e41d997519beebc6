//! A bitmap as one sixel image.
//!
//! icy_sixel clusters and dithers each image by itself, as suits a photograph. A board is sent in many small pieces
//! whose flat colours must match exactly, so this keeps those, and merges only the rare blends along their edges.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt::Write;

use super::bitmap::Bitmap;

const MOST_COLOURS: usize = 255;
/// A colour of this many pixels is kept as it is.
const COMMON: usize = 24;
/// A rarer one is replaced by a colour that has been kept, if the squares of their differences sum to less.
const NEAR: i32 = 40 * 40;

pub(super) fn encode(bitmap: &Bitmap) -> String {
    let (palette, pixels) = index_colours(&bitmap.pixels);
    let width = usize::from(bitmap.size.width);
    // The 1 leaves pixels that are not set as they are: those of the last band below the image.
    let mut text = format!("\x1bP0;1q\"1;1;{width};{}", bitmap.size.height);
    for (index, colour) in palette.iter().enumerate() {
        let [red, green, blue] = colour.map(|part| (u16::from(part) * 100 + 127) / 255);
        let _ = write!(text, "#{index};2;{red};{green};{blue}");
    }
    // For each colour, a column of six bits for each pixel across.
    let mut planes = vec![0_u8; palette.len() * width];
    let mut is_used = vec![false; palette.len()];
    for (number, band) in pixels.chunks(6 * width).enumerate() {
        if number > 0 {
            text.push('-');
        }
        for (bit, row) in band.chunks(width).enumerate() {
            for (x, &colour) in row.iter().enumerate() {
                planes[usize::from(colour) * width + x] |= 1 << bit;
                is_used[usize::from(colour)] = true;
            }
        }
        for (colour, plane) in planes.chunks_mut(width).enumerate() {
            if std::mem::take(&mut is_used[colour]) {
                let _ = write!(text, "#{colour}");
                write_runs(plane, &mut text);
                text.push('$');
                plane.fill(0);
            }
        }
        text.pop();
    }
    text + "\x1b\\"
}

fn write_runs(plane: &[u8], text: &mut String) {
    let end = plane.iter().rposition(|&bits| bits != 0).map_or(0, |last| last + 1);
    for run in plane[..end].chunk_by(PartialEq::eq) {
        let sixel = char::from(b'?' + run[0]);
        if run.len() > 3 {
            let _ = write!(text, "!{}{sixel}", run.len());
        } else {
            text.extend(std::iter::repeat_n(sixel, run.len()));
        }
    }
}

/// A palette, and each pixel's index in it.
fn index_colours(pixels: &[[u8; 4]]) -> (Vec<[u8; 3]>, Vec<u8>) {
    let (mut numbers, mut counts) = (HashMap::new(), Vec::new());
    let mut runs = Vec::new();
    for run in pixels.chunk_by(PartialEq::eq) {
        let number = *numbers.entry(u32::from_ne_bytes(run[0])).or_insert(counts.len());
        if number == counts.len() {
            let [red, green, blue, _] = run[0];
            counts.push((0, number, [red, green, blue]));
        }
        counts[number].0 += run.len();
        runs.push((number, run.len()));
    }
    counts.sort_by_key(|&(count, ..)| Reverse(count));
    let (mut palette, mut indexes) = (Vec::<[u8; 3]>::new(), vec![0; counts.len()]);
    for (count, number, colour) in counts {
        let distance = |other: &[u8; 3]| {
            (0..3)
                .map(|part| (i32::from(colour[part]) - i32::from(other[part])).pow(2))
                .sum::<i32>()
        };
        let nearest = palette.iter().map(distance).zip(0..).min();
        indexes[number] = match nearest {
            Some((distance, index))
                if count < COMMON && distance < NEAR || palette.len() == MOST_COLOURS =>
            {
                index
            }
            _ => {
                palette.push(colour);
                palette.len() as u8 - 1
            }
        };
    }
    let pixels =
        runs.into_iter().flat_map(|(number, length)| std::iter::repeat_n(indexes[number], length));
    (palette, pixels.collect())
}

#[cfg(test)]
mod tests {
    use ratatui_core::layout::Size;

    use super::*;

    #[test]
    fn each_band_has_a_line_for_each_of_its_colours() {
        let (red, white) = ([255, 0, 0, 255], [255; 4]);
        let mut pixels = vec![red; 5 * 7];
        pixels[5] = white;
        let expected = "\x1bP0;1q\"1;1;5;7#0;2;100;0;0#1;2;100;100;100#0|!4~$#1A-#0!5@\x1b\\";
        assert_eq!(encode(&Bitmap { size: Size::new(5, 7), pixels }), expected);
    }

    #[test]
    fn no_image_needs_more_registers_than_a_terminal_has() {
        let pixels: Vec<_> = (0..=u16::MAX)
            .map(|at| [(at >> 8) as u8, at as u8 & 0xe0, at as u8 & 0xe0, 255])
            .collect();
        assert_eq!(index_colours(&pixels).0.len(), MOST_COLOURS);
    }
}
