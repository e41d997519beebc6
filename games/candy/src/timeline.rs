//! The frames of an animation. All are built in advance, so a tick only counts down.

use std::collections::VecDeque;

use crate::show::{Effect, Script};

#[derive(Debug)]
pub struct Timeline<F> {
    /// Those that are left to show, each with its ticks.
    frames: VecDeque<(F, u8)>,
    /// How long the first of them has shown.
    shown: u8,
    /// The tick at which the last of them ends.
    end: u32,
    pub script: Script,
}

impl<F> Timeline<F> {
    /// Adds a frame, which shows for at least one tick.
    pub fn push(&mut self, frame: F, ticks: u8) {
        let ticks = ticks.max(1);
        self.frames.push_back((frame, ticks));
        self.end += u32::from(ticks);
    }

    pub fn end(&self) -> u32 {
        self.end
    }

    /// Adds effects, which start once the frames so far have shown.
    pub fn add(&mut self, effects: impl IntoIterator<Item = Effect>) {
        self.script.add(self.end, effects);
    }

    /// The same for a sound.
    pub fn play(&mut self, sound: &'static str) {
        self.script.play(self.end, sound);
    }

    /// The frame on show, until the animation ends.
    pub fn frame(&self) -> Option<&F> {
        self.frames.front().map(|(frame, _)| frame)
    }

    pub fn tick(&mut self) {
        let Some(&(_, ticks)) = self.frames.front() else { return };
        self.shown += 1;
        if self.shown == ticks {
            self.frames.pop_front();
            self.shown = 0;
            self.script.now += u32::from(ticks);
        }
    }

    /// The ticks that can pass before another frame shows.
    pub fn quiet_ticks(&self) -> u32 {
        self.frames.front().map_or(u32::MAX, |&(_, ticks)| u32::from(ticks - self.shown) - 1)
    }

    /// Drops what is left of it, and shows `next`.
    pub fn replace(&mut self, next: Self) {
        *self = Self { script: next.script.after(&self.script), ..next };
    }

    pub fn skip(&mut self) {
        self.replace(Self::default());
    }
}

impl<F> Default for Timeline<F> {
    fn default() -> Self {
        Self { frames: VecDeque::new(), shown: 0, end: 0, script: Script::default() }
    }
}
