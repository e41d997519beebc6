use serde::{Deserialize, Serialize};

/// The most bytes in a typed line or a line of a script.
pub(crate) const LONGEST_LINE: usize = 4096;

/// A player's place in the match, from 0.
pub type Seat = u8;

/// A cell, from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position {
    pub row: u16,
    pub column: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Button {
    Primary,
    Secondary,
    Middle,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Input {
    Press(String),
    Release(String),
    Character(char),
    Backspace,
    Line(String),
    Click {
        board: String,
        position: Position,
        button: Button,
    },
    SeatLeft,
    SeatReturned,
    /// The host's own, which no game gets: the seat gives up, and that ends the match.
    Resign,
    /// The host's own too: the seat has run out of time, and that ends the match.
    Forfeit,
    /// The host's own too: the seat resigns or forfeits, and the others play on.
    Withdraw {
        is_forfeit: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    Rejected,
    Accepted,
    Moved,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub enum Step {
    Send(Input),
    Wait(u32),
}

/// One decision of the computer player.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Plan {
    pub steps: Vec<Step>,
    pub cells: Vec<Position>,
}

impl Input {
    /// The id or line that it carries, if any.
    pub(crate) fn text(&self) -> &str {
        match self {
            Self::Press(text)
            | Self::Release(text)
            | Self::Line(text)
            | Self::Click { board: text, .. } => text,
            Self::Character(_)
            | Self::Backspace
            | Self::SeatLeft
            | Self::SeatReturned
            | Self::Resign
            | Self::Forfeit
            | Self::Withdraw { .. } => "",
        }
    }

    /// Whether it is one of the host's own, by which a seat loses.
    pub(crate) fn concedes(&self) -> bool {
        matches!(self, Self::Resign | Self::Forfeit | Self::Withdraw { .. })
    }
}
