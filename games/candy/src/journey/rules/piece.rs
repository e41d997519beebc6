//! What a cell can hold, and what two special candies do together.

use super::Axis;
use crate::flavour::Flavour;

/// What a cell holds, over any jelly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Plain(Flavour),
    /// Clears its row or its column.
    Striped(Flavour, Axis),
    /// Explodes, falls, and explodes again.
    Wrapped(Flavour),
    /// A wrapped candy between its two explosions, with their radius.
    Primed(Flavour, u8),
    /// Clears every candy of one flavour.
    Bomb,
    /// Lines up where it is, but cannot move until a hit frees it.
    Caged(Flavour),
    /// Cannot be cleared, and leaves the board at the foot of its column.
    Acorn,
    /// A blocker with this many layers.
    Icing(u8),
    /// A blocker that spreads.
    Chocolate,
    /// A gap, until the candies fall.
    Empty,
    /// No part of the board.
    Hole,
}

impl Piece {
    /// The flavour with which it lines up.
    pub fn flavour(self) -> Option<Flavour> {
        match self {
            Self::Plain(flavour)
            | Self::Striped(flavour, _)
            | Self::Wrapped(flavour)
            | Self::Caged(flavour) => Some(flavour),
            _ => None,
        }
    }

    /// Whether it can neither be swapped nor fall. Others fall past it.
    pub fn is_fixed(self) -> bool {
        matches!(self, Self::Caged(_) | Self::Icing(_) | Self::Chocolate | Self::Hole)
    }

    /// Whether a line beside it hits it.
    pub fn is_blocker(self) -> bool {
        matches!(self, Self::Icing(_) | Self::Chocolate)
    }

    pub fn is_plain(self) -> bool {
        matches!(self, Self::Plain(_))
    }

    pub fn special(self) -> Option<Special> {
        match self {
            Self::Striped(..) => Some(Special::Striped),
            Self::Wrapped(_) => Some(Special::Wrapped),
            Self::Bomb => Some(Special::Bomb),
            _ => None,
        }
    }
}

/// A kind of special candy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Special {
    Striped,
    Wrapped,
    Bomb,
}

impl Special {
    pub const ALL: [Self; 3] = [Self::Striped, Self::Wrapped, Self::Bomb];
}

/// Two pieces that go off when they are swapped, with no need of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pair {
    TwoStriped,
    StripedAndWrapped,
    TwoWrapped,
    BombAndPlain(Flavour),
    BombAndStriped(Flavour),
    BombAndWrapped(Flavour),
    TwoBombs,
}

impl Pair {
    pub fn of(a: Piece, b: Piece) -> Option<Self> {
        use Piece::{Bomb, Plain, Striped, Wrapped};
        let in_order = |pieces| match pieces {
            (Striped(..), Striped(..)) => Some(Self::TwoStriped),
            (Striped(..), Wrapped(_)) => Some(Self::StripedAndWrapped),
            (Wrapped(_), Wrapped(_)) => Some(Self::TwoWrapped),
            (Bomb, Plain(flavour)) => Some(Self::BombAndPlain(flavour)),
            (Bomb, Striped(flavour, _)) => Some(Self::BombAndStriped(flavour)),
            (Bomb, Wrapped(flavour)) => Some(Self::BombAndWrapped(flavour)),
            (Bomb, Bomb) => Some(Self::TwoBombs),
            _ => None,
        };
        in_order((a, b)).or_else(|| in_order((b, a)))
    }

    /// Whether both are special.
    pub fn is_combo(self) -> bool {
        !matches!(self, Self::BombAndPlain(_))
    }
}
