//! How a cell looks: its id, glyph, colours and drawings.

use ficha_sdk::prelude::*;

use super::sprites::{self, Sprites};
use crate::rules::{Kind, Side};

/// Room for the widest glyph, `[F1+]`.
pub const CELL_WIDTH: u8 = 5;

/// All that decides a tile. Equal values share a palette entry, so it must hold no hidden kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Appearance {
    pub figure: Figure,
    pub shaded: bool,
    pub mark: Option<Mark>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Figure {
    #[default]
    Floor,
    /// An exit, and the side that leaves by it.
    Exit(Side),
    Ghost(Side, Option<Kind>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Selected,
    /// A cell that may be chosen.
    Target,
    /// Where the last move began.
    Trail {
        side: Side,
        way: Direction,
        captured: bool,
    },
    /// Where the last move ended.
    Arrived,
    /// Where the match has just ended.
    FinalMove,
    /// A ghost that has just been captured, showing what it was.
    Revealed(Side, Kind),
    /// The same ghost, vanishing.
    Burst,
}

/// Cool hues for the first side, and warm ones for the second.
pub const fn hue(side: Side, kind: Option<Kind>) -> Hue {
    match (side, kind) {
        (Side::One, Some(Kind::Bad)) => Hue::Blue,
        (Side::One, _) => Hue::Cyan,
        (Side::Two, Some(Kind::Bad)) => Hue::Red,
        (Side::Two, _) => Hue::Orange,
    }
}

impl Appearance {
    /// The id of its tile.
    pub fn id(self) -> String {
        let id = self.figure.id();
        match self.mark {
            Some(Mark::Selected) => id + "-selected",
            Some(Mark::Target) => id + "-target",
            _ => id,
        }
    }
}

pub fn tile(appearance: Appearance) -> Tile {
    let Appearance { figure, shaded, mark } = appearance;
    let (id, glyph) = (appearance.id(), figure.glyph());
    let glyph = match mark {
        Some(Mark::Selected) => format!("[{glyph}]"),
        Some(Mark::Target) => format!("({glyph})"),
        Some(Mark::Revealed(side, kind)) => {
            format!("*{}*", Figure::Ghost(side, Some(kind)).glyph())
        }
        Some(Mark::Burst) => "* * *".into(),
        _ => glyph,
    };
    let (sprites, hue) = match (mark, figure) {
        (Some(Mark::Target), Figure::Floor) => (&sprites::DOT, Hue::Green),
        (Some(Mark::Target), Figure::Exit(_)) => (&sprites::OPEN_EXIT, Hue::Green),
        (Some(Mark::Trail { side, way, captured }), Figure::Floor) => {
            (sprites::arrow(way), if captured { Hue::Yellow } else { hue(side, None) })
        }
        (Some(Mark::Revealed(side, kind)), _) => Figure::Ghost(side, Some(kind)).sprites(),
        (Some(Mark::Burst), _) => (&sprites::BURST, Hue::Yellow),
        (Some(Mark::Selected), _) => (figure.sprites().0, Hue::Ink),
        _ => figure.sprites(),
    };
    let mut tile = sprites.add_sprites(Tile::new(id, glyph.clone(), glyph)).colour(hue);
    if mark.is_some() {
        tile = tile.with(Emphasis::BOLD);
    }
    match (mark, figure) {
        (Some(Mark::Selected | Mark::FinalMove | Mark::Revealed(..)), _)
        | (Some(Mark::Target), Figure::Ghost(..)) => tile.on(Hue::Highlight),
        _ if shaded => tile.on(Hue::Shade),
        _ => tile,
    }
}

impl Figure {
    fn id(self) -> String {
        match self {
            Self::Floor => "empty".into(),
            Self::Exit(_) => "exit".into(),
            Self::Ghost(side, None) => format!("f{}", side.number()),
            Self::Ghost(side, Some(Kind::Good)) => format!("f{}-good", side.number()),
            Self::Ghost(side, Some(Kind::Bad)) => format!("f{}-bad", side.number()),
        }
    }

    fn glyph(self) -> String {
        match self {
            Self::Floor => "_".into(),
            Self::Exit(_) => "|_|".into(),
            Self::Ghost(side, None) => format!("F{}", side.number()),
            Self::Ghost(side, Some(Kind::Good)) => format!("F{}+", side.number()),
            Self::Ghost(side, Some(Kind::Bad)) => format!("F{}-", side.number()),
        }
    }

    const fn sprites(self) -> (&'static Sprites, Hue) {
        match self {
            Self::Floor => (&sprites::FLOOR, Hue::Muted),
            Self::Exit(side) => (&sprites::EXIT, hue(side, None)),
            Self::Ghost(side, kind) => (sprites::ghost(side, kind), hue(side, kind)),
        }
    }
}
