//! What a terminal with kitty's graphics or sixel would show of a program's output, besides its text.

use std::collections::BTreeMap;
use std::io::Cursor;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

/// The width and height of a cell, as the terminals below answer.
const CELL: (usize, usize) = (10, 20);
const OTHER_ANSWERS: [(&str, &str); 2] = [("\x1b[16t", "\x1b[6;20;10t"), ("\x1b[5n", "\x1b[0n")];
/// For [`Terminal::answering`](crate::Terminal::answering).
pub const KITTY: [(&str, &str); 4] =
    [("a=q", "\x1b_Gi=31;OK\x1b\\"), OTHER_ANSWERS[0], OTHER_ANSWERS[1], ("\x1b[c", "\x1b[?62c")];
/// Likewise.
pub const SIXEL: [(&str, &str); 3] =
    [OTHER_ANSWERS[0], OTHER_ANSWERS[1], ("\x1b[c", "\x1b[?62;4c")];

/// It follows only the middle pixel of each cell.
#[derive(Debug, Default)]
pub struct Pixels {
    /// By row and column.
    cursor: (usize, usize),
    sixels: BTreeMap<(usize, usize), [u8; 3]>,
    /// Each with its width, in RGBA.
    images: BTreeMap<usize, (usize, Vec<u8>)>,
    upload: (usize, String),
    /// By image and placement.
    placements: BTreeMap<(usize, usize), Placement>,
}

#[derive(Debug)]
struct Placement {
    depth: usize,
    /// On the screen, and in the image.
    at: (usize, usize),
    from: (usize, usize),
    size: (usize, usize),
}

impl Pixels {
    /// After all of `output`. A sequence that is cut short at its end is left out.
    pub fn after(output: &[u8]) -> Self {
        let (mut pixels, output) = (Self::default(), String::from_utf8_lossy(output));
        let mut rest = &*output;
        while let Some(next) = pixels.take(rest) {
            rest = next;
        }
        pixels
    }

    /// The topmost picture's colour in the middle of this cell, if one shows there.
    pub fn at(&self, row: u16, column: u16) -> Option<[u8; 3]> {
        let (row, column) = (usize::from(row), usize::from(column));
        let (x, y) = (column * CELL.0 + CELL.0 / 2, row * CELL.1 + CELL.1 / 2);
        let placed = self.placements.iter().filter_map(
            |((image, _), Placement { depth, at, from, size })| {
                let (x, y) = (x.checked_sub(at.0)?, y.checked_sub(at.1)?);
                let (width, pixels) =
                    self.images.get(image).filter(|_| x < size.0 && y < size.1)?;
                let pixel = &pixels[4 * ((from.1 + y) * width + from.0 + x)..];
                (pixel[3] > 0).then(|| (depth, [pixel[0], pixel[1], pixel[2]]))
            },
        );
        placed.max().map(|(_, colour)| colour).or(self.sixels.get(&(row, column)).copied())
    }

    /// True if the terminal shows no picture, and keeps none.
    pub fn is_empty(&self) -> bool {
        self.sixels.is_empty() && self.images.is_empty()
    }

    /// Obeys the sequence or the character at the start of `text`, and returns the rest.
    fn take<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        if let Some(rest) = text.strip_prefix("\x1b[") {
            let end = rest.find(|each: char| each >= '@')?;
            let numbers = numbers(&rest[..end]);
            match (&rest[end..=end], &numbers[..]) {
                ("H", &[row, column]) => self.cursor = (row - 1, column - 1),
                ("C", &[columns]) => self.cursor.1 += columns,
                ("J", _) => self.sixels.clear(),
                _ => {}
            }
            return Some(&rest[end + 1..]);
        }
        if let Some(rest) = text.strip_prefix('\x1b') {
            let (body, rest) = rest.split_once("\x1b\\")?;
            match body.split_at(1) {
                ("_", body) => self.obey_kitty(&body[1..]),
                ("P", body) => self.draw_sixel(body.split_once('q')?.1),
                _ => {}
            }
            return Some(rest);
        }
        let character = text.chars().next()?;
        if !character.is_control() {
            self.sixels.remove(&self.cursor);
            self.cursor.1 += 1;
        }
        Some(&text[character.len_utf8()..])
    }

    fn obey_kitty(&mut self, command: &str) {
        let (keys, data) = command.split_once(';').unwrap_or((command, ""));
        let keys: BTreeMap<_, _> =
            keys.split(',').filter_map(|pair| pair.split_once('=')).collect();
        let number = |key| keys.get(key).map(|value| value.parse::<usize>().unwrap());
        let or_zero = |key| number(key).unwrap_or(0);
        let ids = (or_zero("i"), or_zero("p"));
        match (keys.get("a").copied(), keys.get("d").copied()) {
            (Some("p"), _) => {
                let (width, pixels) = &self.images[&ids.0];
                let at =
                    (self.cursor.1 * CELL.0 + or_zero("X"), self.cursor.0 * CELL.1 + or_zero("Y"));
                let size = (
                    number("w").unwrap_or(*width),
                    number("h").unwrap_or(pixels.len() / 4 / width),
                );
                let from = (or_zero("x"), or_zero("y"));
                self.placements.insert(ids, Placement { depth: or_zero("z"), at, from, size });
            }
            (Some("d"), Some("i")) => _ = self.placements.remove(&ids).unwrap(),
            (Some("d"), Some("I")) => {
                self.images.remove(&ids.0);
                self.placements.retain(|(image, _), _| *image != ids.0);
            }
            (Some("t") | None, _) => {
                self.upload.0 = number("i").unwrap_or(self.upload.0);
                self.upload.1 += data;
                if or_zero("m") == 0 {
                    let png = BASE64_STANDARD.decode(std::mem::take(&mut self.upload.1)).unwrap();
                    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
                    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
                    let width = reader.next_frame(&mut pixels).unwrap().width;
                    self.images.insert(self.upload.0, (width as usize, pixels));
                }
            }
            _ => {}
        }
    }

    fn draw_sixel(&mut self, mut data: &str) {
        let (mut palette, mut colour, mut x, mut y, mut times) = (BTreeMap::new(), 0, 0, 0, 1);
        while let Some(command) = data.bytes().next() {
            let length = data[1..].find(|each: char| !each.is_ascii_digit() && each != ';');
            let (arguments, rest) = data[1..].split_at(length.unwrap_or(data.len() - 1));
            data = rest;
            match (command, &numbers(arguments)[..]) {
                (b'#', &[index, _, red, green, blue]) => {
                    palette.insert(
                        index,
                        [red, green, blue].map(|part| ((part * 255 + 50) / 100) as u8),
                    );
                }
                (b'#', &[index]) => colour = index,
                (b'!', &[count]) => times = count,
                (b'$', _) => x = 0,
                (b'-', _) => (x, y) = (0, y + 6),
                (b'?'..=b'~', _) => {
                    let is_set = |bit: &usize| (command - b'?') >> bit & 1 == 1;
                    for y in (0..6)
                        .filter(is_set)
                        .map(|bit| y + bit)
                        .filter(|y| y % CELL.1 == CELL.1 / 2)
                    {
                        for x in (x..x + times).filter(|x| x % CELL.0 == CELL.0 / 2) {
                            let cell = (self.cursor.0 + y / CELL.1, self.cursor.1 + x / CELL.0);
                            self.sixels.insert(cell, palette[&colour]);
                        }
                    }
                    (x, times) = (x + times, 1);
                }
                _ => {}
            }
        }
    }
}

fn numbers(text: &str) -> Vec<usize> {
    text.split(';').filter_map(|number| number.parse().ok()).collect()
}

/// `r`, `g`, `b` or `w` for a colour that is mostly one of those, and `.` for none or a dark one.
pub fn hue(colour: Option<[u8; 3]>) -> char {
    match colour.unwrap_or_default().map(|part| part > 200) {
        [true, true, true] => 'w',
        [true, ..] => 'r',
        [_, true, _] => 'g',
        [.., true] => 'b',
        _ => '.',
    }
}

impl<P: crate::Program> crate::Terminal<P> {
    /// Waits until the first framed board shows these [`hue`]s, a row for each `|`, with cells of 8 by 4.
    #[track_caller]
    pub fn see_hues(&mut self, wanted: &str) -> &mut Self {
        self.wait_for(&format!("the board is {wanted}"), |terminal| {
            let Some((top, left)) = terminal.find("╭") else { return false };
            let pixels = Pixels::after(terminal.output());
            (0..).zip(wanted.split('|')).all(|(row, hues)| {
                let shown = |column: u16| hue(pixels.at(top + 1 + 4 * row, left + 1 + 8 * column));
                (0..).zip(hues.chars()).all(|(column, wanted)| shown(column) == wanted)
            })
        })
    }
}
