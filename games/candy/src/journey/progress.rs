//! The stars that a player has earned, and the levels that they open.

use std::fmt;

use super::levels::LEVELS;

const PREFIX: &str = "journey:";
pub const MOST_STARS: u8 = 3;

/// The best stars on each level. It is stored as a digit for each, as in `journey:3102`.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Progress(Vec<u8>);

impl Progress {
    /// What cannot be read is a new player's. Levels that this version lacks are kept.
    pub fn read(text: &str) -> Self {
        let stars = |digit: u8| digit.checked_sub(b'0').filter(|&stars| stars <= MOST_STARS);
        let digits = text.trim().strip_prefix(PREFIX).unwrap_or_default();
        Self(digits.bytes().map(stars).collect::<Option<_>>().unwrap_or_default())
    }

    pub fn stars(&self, index: usize) -> u8 {
        self.0.get(index).copied().unwrap_or(0)
    }

    /// Adds a result, unless an earlier one was better.
    pub fn with(mut self, index: usize, stars: u8) -> Self {
        self.0.resize(self.0.len().max(index + 1), 0);
        self.0[index] = self.0[index].max(stars);
        self
    }

    /// The first level, those that are won, and each that follows one of them.
    pub fn open_levels(&self) -> impl Iterator<Item = usize> {
        (0..LEVELS.len())
            .filter(|&index| index == 0 || self.stars(index) > 0 || self.stars(index - 1) > 0)
    }

    /// The first level that is not won, or else the first that lacks a star, or else the last.
    pub fn level_to_play(&self) -> usize {
        let first_below = |stars| (0..LEVELS.len()).find(|&index| self.stars(index) < stars);
        first_below(1).or_else(|| first_below(MOST_STARS)).unwrap_or(LEVELS.len() - 1)
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(PREFIX)?;
        self.0.iter().try_for_each(|stars| write!(formatter, "{stars}"))
    }
}
