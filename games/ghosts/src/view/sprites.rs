//! The drawings for a scaled board.

use ficha_sdk::{Direction, Tile};

use crate::rules::{Kind, Side};

/// One figure at scales 2, 3 and 4.
#[derive(Debug)]
pub struct Art([&'static str; 2], [&'static str; 3], [&'static str; 4]);

impl Art {
    pub fn dress(&self, tile: Tile) -> Tile {
        tile.sprite(self.0).sprite(self.1).sprite(self.2)
    }
}

pub const fn ghost(side: Side, kind: Option<Kind>) -> &'static Art {
    match (kind, side) {
        (Some(Kind::Good), _) => &GOOD,
        (Some(Kind::Bad), _) => &BAD,
        (None, Side::One) => &ROUND,
        (None, Side::Two) => &HOODED,
    }
}

pub const fn arrow(way: Direction) -> &'static Art {
    match way {
        Direction::Up => &UP,
        Direction::Down => &DOWN,
        Direction::Left => &LEFT,
        Direction::Right => &RIGHT,
    }
}

/// Blank, so that a scaled board has no underscore on each bare cell.
pub const FLOOR: Art = Art([""; 2], [""; 3], [""; 4]);

/// The first side's ghost.
#[rustfmt::skip]
const ROUND: Art = Art(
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
const HOODED: Art = Art(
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
const GOOD: Art = Art(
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
const BAD: Art = Art(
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
pub const EXIT: Art = Art(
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
pub const OPEN_EXIT: Art = Art(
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
pub const DOT: Art = Art(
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
pub const BURST: Art = Art(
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
const UP: Art = Art(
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
const DOWN: Art = Art(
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
const LEFT: Art = Art(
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
const RIGHT: Art = Art(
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
