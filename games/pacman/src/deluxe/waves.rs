//! The clock that has the ghosts scatter and chase in turn.

use super::level::Level;
use crate::timing::SECOND;

#[derive(Clone, Copy, Debug, Default)]
pub struct Waves {
    /// The waves that are over.
    past: u8,
    /// The ticks of this one so far.
    ticks: u16,
}

impl Waves {
    pub const fn is_scatter(self) -> bool {
        self.past.is_multiple_of(2)
    }

    /// Lets a tick pass. Returns whether the next wave begins.
    pub fn advance(&mut self, level: Level) -> bool {
        let Some(seconds) = level.wave_seconds().get(usize::from(self.past)) else { return false };
        self.ticks += 1;
        let is_over = self.ticks == seconds * SECOND;
        if is_over {
            *self = Self { past: self.past + 1, ticks: 0 };
        }
        is_over
    }
}
