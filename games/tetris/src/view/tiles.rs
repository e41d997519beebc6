//! How cells look.
//!
//! A moving piece is redrawn on every key, so its tiles are cheap to send to a terminal. Empty cells and
//! blocks have the same foreground, and a block is two spaces on its colour: a sideways move changes only
//! the background under the piece, and only the foreground under its shadow.

use ficha_sdk::prelude::*;

use crate::rules::piece::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    /// The space round a piece on a side board.
    Blank,
    Locked(Kind),
    Last,
    Falling(Kind),
    Shadow(Kind),
    /// A block of a row that the rival sent.
    Garbage,
    /// A held piece that cannot be taken back yet.
    Unavailable(Kind),
    /// A cell where a row has just been cleared, and whether a block has fallen into it.
    Flash {
        taken: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileSet {
    Basic,
    Advanced,
    Modern,
}

impl TileSet {
    pub fn tile(self, cell: Cell) -> Tile {
        match cell {
            Cell::Empty => Tile::new("empty", " ·", " .").colour(Hue::Muted),
            Cell::Blank => Tile::new("empty", "", ""),
            Cell::Locked(kind) => block(self.id("locked", kind), "[]", self.hue(kind)),
            Cell::Last => Tile::new("last", "██", "@@").colour(Hue::Red).fill(),
            // Here the piece stands still and has no shadow, so a texture tells it from the stack.
            Cell::Falling(kind) if self == Self::Advanced => {
                Tile::new("falling", "░░", "##").colour(Hue::Ink).on(self.hue(kind)).fill()
            }
            Cell::Falling(kind) => block(self.id("falling", kind), "##", self.hue(kind)),
            Cell::Shadow(kind) => shadow(self.hue(kind)),
            Cell::Garbage => block("locked-garbage".into(), "%%", Hue::Grey),
            Cell::Unavailable(kind) => block(self.id("locked", kind), "[]", Hue::Grey),
            Cell::Flash { taken: true } => Tile::new("locked-flash", "██", "==").fill(),
            Cell::Flash { taken: false } => Tile::new("empty-flash", "██", "--").fill(),
        }
    }

    fn id(self, base: &str, kind: Kind) -> String {
        let suffix = match kind {
            Kind::I => "-i",
            Kind::J => "-j",
            Kind::L => "-l",
            Kind::O => "-o",
            Kind::S => "-s",
            Kind::T => "-t",
            Kind::Z => "-z",
        };
        if self == Self::Modern { [base, suffix].concat() } else { base.into() }
    }

    pub fn hue(self, kind: Kind) -> Hue {
        match kind {
            // In the simulation, nothing may be mistaken for the red of the last piece.
            Kind::L if self == Self::Basic => Hue::Grey,
            Kind::Z if self == Self::Basic => Hue::Yellow,
            Kind::I => Hue::Cyan,
            Kind::J => Hue::Blue,
            Kind::L => Hue::Orange,
            Kind::O => Hue::Yellow,
            Kind::S => Hue::Green,
            Kind::T => Hue::Purple,
            Kind::Z => Hue::Red,
        }
    }
}

fn block(id: String, ascii: &str, hue: Hue) -> Tile {
    Tile::new(id, "  ", ascii).colour(Hue::Muted).on(hue).fill()
}

fn shadow(hue: Hue) -> Tile {
    Tile::new("shadow", "[]", "::")
        .colour(hue)
        .sprite(["┌──┐", "└──┘"])
        .sprite(["┌────┐", "│    │", "└────┘"])
        .sprite(["┌──────┐", "│      │", "│      │", "└──────┘"])
}
