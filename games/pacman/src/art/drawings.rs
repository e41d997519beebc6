//! The figures as pixels, and their conversion to quadrant blocks.

use ficha_sdk::Tile;

/// A figure at scales 2 and 3, where `#` is the figure. A character holds two pixels by two.
pub struct Drawing {
    pub small: [&'static str; 4],
    pub large: [&'static str; 6],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flip {
    None,
    Sideways,
    UpsideDown,
}

/// The pixels that a sprite inks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    Figure,
    /// All the others, for a tile in reverse video.
    Surround,
}

impl Drawing {
    /// Gives a tile this drawing as its sprites.
    pub fn add_to(&self, tile: Tile, ink: Ink, flip: Flip) -> Tile {
        tile.sprite(rows(&self.small, ink, flip)).sprite(rows(&self.large, ink, flip))
    }
}

/// Indexed by the pixels that are inked: 1 top left, 2 top right, 4 bottom left, 8 bottom right.
const QUADRANTS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

fn rows(pixels: &[&str], ink: Ink, flip: Flip) -> impl Iterator<Item = String> {
    let (height, width) = (pixels.len(), 2 * pixels.len());
    let bit = move |y: usize, x: usize| {
        let y = if flip == Flip::UpsideDown { height - 1 - y } else { y };
        let x = if flip == Flip::Sideways { width - 1 - x } else { x };
        usize::from((pixels[y].as_bytes()[x] == b'#') == (ink == Ink::Figure))
    };
    let block = move |y, x| {
        QUADRANTS[bit(y, x) + 2 * bit(y, x + 1) + 4 * bit(y + 1, x) + 8 * bit(y + 1, x + 1)]
    };
    (0..height).step_by(2).map(move |y| (0..width).step_by(2).map(|x| block(y, x)).collect())
}

#[rustfmt::skip]
pub const MOUTH_RIGHT: Drawing = Drawing {
    small: [
        ".######.",
        "####....",
        "####....",
        ".######.",
    ],
    large: [
        "...######...",
        ".##########.",
        "#######.....",
        "#######.....",
        ".##########.",
        "...######...",
    ],
};

#[rustfmt::skip]
pub const MOUTH_UP: Drawing = Drawing {
    small: [
        ".#....#.",
        "###..###",
        "########",
        ".######.",
    ],
    large: [
        "..#......#..",
        ".###....###.",
        "#####..#####",
        "############",
        ".##########.",
        "...######...",
    ],
};

#[rustfmt::skip]
pub const MOUTH_SHUT: Drawing = Drawing {
    small: [
        ".######.",
        "########",
        "########",
        ".######.",
    ],
    large: [
        "...######...",
        ".##########.",
        "############",
        "############",
        ".##########.",
        "...######...",
    ],
};

#[rustfmt::skip]
pub const CAUGHT: Drawing = Drawing {
    small: [
        "##....##",
        "..####..",
        "..####..",
        "##....##",
    ],
    large: [
        "###......###",
        "..###..###..",
        "....####....",
        "....####....",
        "..###..###..",
        "###......###",
    ],
};

#[rustfmt::skip]
pub const COLLAPSING: Drawing = Drawing {
    small: [
        "........",
        "........",
        "########",
        ".######.",
    ],
    large: [
        "............",
        "............",
        "##........##",
        "############",
        ".##########.",
        "...######...",
    ],
};

#[rustfmt::skip]
pub const FLAT: Drawing = Drawing {
    small: [
        "........",
        "........",
        "........",
        "..####..",
    ],
    large: [
        "............",
        "............",
        "............",
        ".....##.....",
        "....####....",
        "...######...",
    ],
};

#[rustfmt::skip]
pub const BURST: Drawing = Drawing {
    small: [
        "##....##",
        "..#..#..",
        "..#..#..",
        "##....##",
    ],
    large: [
        ".#...##...#.",
        "...#....#...",
        "##........##",
        "............",
        "...#....#...",
        ".#...##...#.",
    ],
};

#[rustfmt::skip]
pub const GHOST: Drawing = Drawing {
    small: [
        ".######.",
        "###.##.#",
        "########",
        "##.##.##",
    ],
    large: [
        "...######...",
        ".##########.",
        "####..##..##",
        "############",
        "############",
        "##.##..##.##",
    ],
};

#[rustfmt::skip]
pub const SCARED: Drawing = Drawing {
    small: [
        ".######.",
        "##.##.##",
        "########",
        "#.#..#.#",
    ],
    large: [
        "...######...",
        ".##########.",
        "###..##..###",
        "############",
        "####....####",
        "##.##..##.##",
    ],
};

#[rustfmt::skip]
pub const EYES: Drawing = Drawing {
    small: [
        "........",
        "###.###.",
        "##..##..",
        "........",
    ],
    large: [
        "............",
        ".####..####.",
        ".##....##...",
        ".####..####.",
        "............",
        "............",
    ],
};
