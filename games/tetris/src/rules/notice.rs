//! What the player is told, before it is put into words.

use ficha_sdk::typed::Mistake;

use super::clear::Clear;

/// Why a command changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    BlockedLeft,
    BlockedRight,
    NoRoomToTurn,
    SquareDoesNotTurn,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// What was typed for the count of pieces is not one number.
    BadCount(Mistake),
    CountTooSmall(i64),
    /// A piece was asked for before the count was given.
    CountMissing,
    /// This was typed where only Enter was wanted.
    EnterOnly(String),
    NoCommand,
    UnknownCommand(String),
    Refused(Refusal),
    RowsCleared {
        rows: u8,
        points: i64,
    },
    Cleared {
        clear: Clear,
        points: i64,
    },
    BackToBack {
        points: i64,
    },
    Combo {
        length: u32,
        points: i64,
    },
    LevelReached(i64),
}
