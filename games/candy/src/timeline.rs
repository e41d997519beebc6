//! The frames of an animation. All are built in advance, so a tick only counts down.

use std::collections::VecDeque;

/// The frames that are left to show, each with the ticks that it has left.
#[derive(Debug)]
pub struct Timeline<F>(VecDeque<(F, u8)>);

impl<F> Timeline<F> {
    /// Adds a frame, which shows for at least one tick.
    pub fn push(&mut self, frame: F, ticks: u8) {
        self.0.push_back((frame, ticks.max(1)));
    }

    /// The frame on show, until the animation ends.
    pub fn frame(&self) -> Option<&F> {
        self.0.front().map(|(frame, _)| frame)
    }

    pub fn tick(&mut self) {
        self.0.pop_front_if(|(_, ticks)| {
            *ticks -= 1;
            *ticks == 0
        });
    }

    /// The ticks that can pass before another frame shows.
    pub fn quiet_ticks(&self) -> u32 {
        self.0.front().map_or(u32::MAX, |&(_, ticks)| u32::from(ticks) - 1)
    }

    pub fn skip(&mut self) {
        self.0.clear();
    }
}

impl<F> Default for Timeline<F> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}
