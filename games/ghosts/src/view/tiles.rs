//! How a cell looks: its id, glyph, colours and drawings.

use ficha_sdk::prelude::*;

use super::sprites::{self, Art};
use crate::rules::{Kind, Side};

/// Room for the widest glyph, `[F1+]`.
pub const CELL_WIDTH: u8 = 5;

/// All that decides a tile. Looks are compared to make the palette, so one must hold nothing hidden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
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
    Spotlit,
    /// A ghost that has just been captured, showing what it was.
    Unmasked(Side, Kind),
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

pub fn tile(Look { figure, shaded, mark }: Look) -> Tile {
    let (id, glyph) = (figure.id(), figure.glyph());
    let (id, glyph) = match mark {
        Some(Mark::Selected) => (format!("{id}-selected"), format!("[{glyph}]")),
        Some(Mark::Target) => (format!("{id}-target"), format!("({glyph})")),
        Some(Mark::Unmasked(side, kind)) => {
            (id, format!("*{}*", Figure::Ghost(side, Some(kind)).glyph()))
        }
        Some(Mark::Burst) => (id, "* * *".into()),
        _ => (id, glyph),
    };
    let (art, hue) = match (mark, figure) {
        (Some(Mark::Target), Figure::Floor) => (&sprites::DOT, Hue::Green),
        (Some(Mark::Target), Figure::Exit(_)) => (&sprites::OPEN_EXIT, Hue::Green),
        (Some(Mark::Trail { side, way, captured }), Figure::Floor) => {
            (sprites::arrow(way), if captured { Hue::Yellow } else { hue(side, None) })
        }
        (Some(Mark::Unmasked(side, kind)), _) => Figure::Ghost(side, Some(kind)).art(),
        (Some(Mark::Burst), _) => (&sprites::BURST, Hue::Yellow),
        (Some(Mark::Selected), _) => (figure.art().0, Hue::Ink),
        _ => figure.art(),
    };
    let mut tile = art.dress(Tile::new(id, glyph.clone(), glyph)).colour(hue);
    if mark.is_some() {
        tile = tile.with(Emphasis::BOLD);
    }
    match (mark, figure) {
        (Some(Mark::Selected | Mark::Spotlit | Mark::Unmasked(..)), _)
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

    const fn art(self) -> (&'static Art, Hue) {
        match self {
            Self::Floor => (&sprites::FLOOR, Hue::Muted),
            Self::Exit(side) => (&sprites::EXIT, hue(side, None)),
            Self::Ghost(side, kind) => (sprites::ghost(side, kind), hue(side, kind)),
        }
    }
}
