//! The drawings for a scaled board.

use ficha_sdk::{Direction, Tile};

use crate::rules::{Kind, Side};

/// One figure at scales 2, 3 and 4.
#[derive(Debug)]
pub struct Sprites([&'static str; 2], [&'static str; 3], [&'static str; 4]);

impl Sprites {
    pub fn add_sprites(&self, tile: Tile) -> Tile {
        tile.sprite(self.0).sprite(self.1).sprite(self.2)
    }
}

pub const fn ghost(side: Side, kind: Option<Kind>) -> &'static Sprites {
    match (kind, side) {
        (Some(Kind::Good), _) => &GOOD,
        (Some(Kind::Bad), _) => &BAD,
        (None, Side::One) => &ROUND,
        (None, Side::Two) => &HOODED,
    }
}

pub const fn arrow(way: Direction) -> &'static Sprites {
    match way {
        Direction::Up => &UP,
        Direction::Down => &DOWN,
        Direction::Left => &LEFT,
        Direction::Right => &RIGHT,
    }
}

/// Blank, so that a scaled board has no underscore on each bare cell.
pub const FLOOR: Sprites = Sprites([""; 2], [""; 3], [""; 4]);

/// The first side's ghost.
#[rustfmt::skip]
const ROUND: Sprites = Sprites(
    ["▗▜▛▖",
     "▐▜▛▌"],
    [" ▗▄▄▖ ",
     "▗▙▟▙▟▖",
     "▐▛▜▛▜▌"],
    ["  ▗▄▄▖  ",
     " ▟▀██▀▙ ",
     " ██████ ",
     " █▀██▀█ "],
);

/// The second side's ghost.
#[rustfmt::skip]
const HOODED: Sprites = Sprites(
    [" ▟▙ ",
     "▐▞▚▌"],
    [" ▗▟▙▖ ",
     " ▙▟▙▟ ",
     "▐▜▛▜▛▌"],
    ["  ▗▟▙▖  ",
     " ▗▛▜▛▜▖ ",
     " ▟████▙ ",
     " ▛█▜▛█▜ "],
);

/// A ghost known to be good smiles.
#[rustfmt::skip]
const GOOD: Sprites = Sprites(
    ["▗▜▛▖",
     "▐▛▜▌"],
    [" ▗▄▄▖ ",
     "▗█▟▙█▖",
     "▐▜▄▄▛▌"],
    ["  ▄▄▄▄  ",
     " ▟▙██▟▙ ",
     " █▞▀▀▚█ ",
     " █▀██▀█ "],
);

/// A ghost known to be bad has horns.
#[rustfmt::skip]
const BAD: Sprites = Sprites(
    ["▐▄▄▌",
     "▐▟▙▌"],
    ["▐▖▄▄▗▌",
     "▗▛▜▛▜▖",
     "▐▜▜▛▛▌"],
    [" ▙▗▄▄▖▟ ",
     " ▟▜██▛▙ ",
     " █▙▟▙▟█ ",
     " ▛▛▛▜▜▜ "],
);

#[rustfmt::skip]
pub const EXIT: Sprites = Sprites(
    ["▗▀▀▖",
     "▐  ▌"],
    ["▗▟▀▀▙▖",
     "▐    ▌",
     "▟    ▙"],
    [" ▗▟▀▀▙▖ ",
     " █    █ ",
     " █    █ ",
     "▗█    █▖"],
);

/// An exit that may be chosen.
#[rustfmt::skip]
pub const OPEN_EXIT: Sprites = Sprites(
    ["▗▀▀▖",
     "▐▝▘▌"],
    ["▗▟▀▀▙▖",
     "▐ ▗▖ ▌",
     "▟    ▙"],
    [" ▗▟▀▀▙▖ ",
     " █    █ ",
     " █ ██ █ ",
     "▗█    █▖"],
);

/// A bare cell that may be chosen.
#[rustfmt::skip]
pub const DOT: Sprites = Sprites(
    [" ▗▖ ",
     " ▝▘ "],
    ["      ",
     "  ██  ",
     "      "],
    ["        ",
     "   ▄▄   ",
     "   ▀▀   ",
     "        "],
);

#[rustfmt::skip]
pub const BURST: Sprites = Sprites(
    ["▘▞▚▝",
     "▖▚▞▗"],
    ["▝▗▐▌▖▘",
     "▀ ██ ▀",
     "▗▝▐▌▘▖"],
    ["▝▗ ▐▌ ▖▘",
     "▄▖▝▄▄▘▗▄",
     "▀▘▗▀▀▖▝▀",
     "▗▝ ▐▌ ▘▖"],
);

#[rustfmt::skip]
const UP: Sprites = Sprites(
    [" ▗▖ ",
     " ▀▀ "],
    ["      ",
     " ▗▟▙▖ ",
     "      "],
    ["        ",
     "  ▗▟▙▖  ",
     " ▝▀▀▀▀▘ ",
     "        "],
);

#[rustfmt::skip]
const DOWN: Sprites = Sprites(
    [" ▄▄ ",
     " ▝▘ "],
    ["      ",
     " ▝▜▛▘ ",
     "      "],
    ["        ",
     " ▗▄▄▄▄▖ ",
     "  ▝▜▛▘  ",
     "        "],
);

#[rustfmt::skip]
const LEFT: Sprites = Sprites(
    [" ▄█ ",
     " ▀█ "],
    ["   ▄  ",
     " ▐██  ",
     "   ▀  "],
    ["        ",
     "  ▗▄█   ",
     "  ▝▀█   ",
     "        "],
);

#[rustfmt::skip]
const RIGHT: Sprites = Sprites(
    [" █▄ ",
     " █▀ "],
    ["  ▄   ",
     "  ██▌ ",
     "  ▀   "],
    ["        ",
     "   █▄▖  ",
     "   █▀▘  ",
     "        "],
);
