//! The maze, the speeds, the times and the fruit of each level.

use crate::fruit::Fruit;
use crate::maze::{self, Maze};
use crate::timing::{SECOND, Speed};

pub const LEVELS: u8 = 16;

/// A level's number, from 1 to [`LEVELS`], and its maze. It is small, as searches copy it often.
#[derive(Clone, Copy, Debug)]
pub struct Level {
    pub number: u8,
    pub maze: &'static Maze,
}

impl Level {
    pub fn new(number: u8) -> Self {
        Self { number, maze: &maze::DELUXE[usize::from(number - 1) % maze::DELUXE.len()] }
    }

    /// The level after this one, unless it is the last.
    pub fn next(self) -> Option<Self> {
        (self.number < LEVELS).then(|| Self::new(self.number + 1))
    }

    pub const fn hero_speed(self) -> Speed {
        Speed(70 + 2 * self.cleared())
    }

    pub const fn ghost_speed(self) -> Speed {
        Speed(58 + 5 * self.cleared() / 2)
    }

    /// Blinky's speed with no more than [`Self::dots_to_hurry`] dots left.
    pub const fn hurried_speed(self) -> Speed {
        Speed(self.ghost_speed().0 + 8)
    }

    pub const fn blue_speed(self) -> Speed {
        Speed(38 + self.cleared())
    }

    pub const fn tunnel_speed(self) -> Speed {
        Speed(self.ghost_speed().0 / 2)
    }

    pub const fn blue_ticks(self) -> u16 {
        7 * SECOND - self.cleared() * SECOND / 3
    }

    pub const fn dots_to_hurry(self) -> u16 {
        15 + 3 * self.cleared()
    }

    /// The time between one ghost's leaving the house and the next one's.
    pub const fn release_ticks(self) -> u16 {
        match self.number {
            1 => 4 * SECOND,
            2 => 3 * SECOND,
            3 | 4 => 2 * SECOND,
            _ => SECOND,
        }
    }

    /// The seconds of each wave: scatter, chase, scatter and so on. After them the chase never ends.
    pub const fn wave_seconds(self) -> &'static [u16] {
        match self.number {
            1 => &[7, 20, 7, 20, 5, 20, 5],
            2..=4 => &[7, 20, 7, 20, 5],
            _ => &[5, 20, 5, 20, 5],
        }
    }

    pub const fn fruit(self) -> Fruit {
        match self.number {
            1 => Fruit::Cherries,
            2 => Fruit::Strawberry,
            3 | 4 => Fruit::Orange,
            5 | 6 => Fruit::Apple,
            7 | 8 => Fruit::Melon,
            9 | 10 => Fruit::Grapes,
            11 | 12 => Fruit::Bell,
            _ => Fruit::Key,
        }
    }

    const fn cleared(self) -> u16 {
        self.number as u16 - 1
    }
}
