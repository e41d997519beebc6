//! What a match has to tell, before it is put into words.

use crate::fruit::Fruit;

/// A ghost. Inky is only in `deluxe`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Blinky,
    Pinky,
    Inky,
    Clyde,
}

/// Why a life or a level is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    CaughtBy(Name),
    Cleared,
}

/// Something worth a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    AteGhost { name: Name, points: u32 },
    AteFruit(Fruit),
    ExtraLife,
    BlinkySpeedsUp,
    CaughtBy(Name),
    Cleared { level: u8 },
    Won,
}

/// Words written across the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Banner {
    Ready,
    Level(u8),
    Cleared,
    ExtraLife,
    GameOver,
}
