//! How keys repeat, and how long a real-time match counts down.

use std::ops::{Index, IndexMut, RangeInclusive};
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HandlingTime {
    Delay,
    /// Zero is instant, as for the soft drop.
    Interval,
    SoftDrop,
    Countdown,
}

/// The milliseconds of each [`HandlingTime`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Handling([u64; 4]);

impl HandlingTime {
    pub const ALL: [Self; 4] = [Self::Delay, Self::Interval, Self::SoftDrop, Self::Countdown];

    /// Its name in the `[repeat]` table of `config.toml`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Delay => "delay_milliseconds",
            Self::Interval => "interval_milliseconds",
            Self::SoftDrop => "soft_drop_milliseconds",
            Self::Countdown => "countdown_milliseconds",
        }
    }

    pub fn range(self) -> RangeInclusive<u64> {
        match self {
            Self::Delay => 20..=1000,
            Self::Interval | Self::SoftDrop => 0..=500,
            Self::Countdown => 0..=6000,
        }
    }
}

impl Handling {
    pub fn duration(self, time: HandlingTime) -> Duration {
        Duration::from_millis(self[time])
    }

    /// Each with its name in `config.toml` and the values that it may have.
    pub(super) fn by_name(&mut self) -> Vec<(&'static str, &mut u64, RangeInclusive<u64>)> {
        let places = HandlingTime::ALL.into_iter().zip(&mut self.0);
        places.map(|(time, place)| (time.name(), place, time.range())).collect()
    }
}

impl Default for Handling {
    fn default() -> Self {
        Self([170, 35, 35, 1500])
    }
}

impl Index<HandlingTime> for Handling {
    type Output = u64;

    fn index(&self, time: HandlingTime) -> &u64 {
        &self.0[time as usize]
    }
}

impl IndexMut<HandlingTime> for Handling {
    fn index_mut(&mut self, time: HandlingTime) -> &mut u64 {
        &mut self.0[time as usize]
    }
}
