//! The maze and the speeds of each level.

use crate::maze::{self, Maze};
use crate::timing::Speed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Classic,
    Arcade,
}

impl Variant {
    pub const ALL: [Self; 2] = [Self::Classic, Self::Arcade];

    /// The id of its mode.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Arcade => "arcade",
        }
    }

    pub const fn lives(self) -> u8 {
        match self {
            Self::Classic => 1,
            Self::Arcade => 3,
        }
    }

    pub const fn levels(self) -> u8 {
        match self {
            Self::Classic => 1,
            Self::Arcade => 15,
        }
    }

    /// The level with this number, counted from 1.
    pub fn level(self, number: u8) -> Level {
        let cleared = number - 1;
        let maze = match self {
            Self::Classic => &maze::CLASSIC,
            Self::Arcade => &maze::ARCADE[usize::from(cleared) % maze::ARCADE.len()],
        };
        let cleared = u16::from(cleared);
        Level {
            number,
            maze,
            hero_speed: Speed(75 + 2 * cleared),
            ghost_speed: Speed(62 + 3 * cleared),
            fast_blinky_speed: Speed(72 + 3 * cleared),
            blue_speed: Speed(42 + 2 * cleared),
            dots_to_speed_up: 120 - 8 * cleared,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Level {
    pub number: u8,
    pub maze: &'static Maze,
    pub hero_speed: Speed,
    pub ghost_speed: Speed,
    /// Blinky's speed once `dots_to_speed_up` dots are eaten.
    pub fast_blinky_speed: Speed,
    pub blue_speed: Speed,
    pub dots_to_speed_up: u16,
}
