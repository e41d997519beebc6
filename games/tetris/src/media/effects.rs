//! Remembers the events that are still on show in a well.

use std::mem::discriminant;

use crate::rules::event::Event;

/// Every effect has ended by then.
const LIFE_TICKS: u64 = 60;
/// No more than three flashes a second.
const TICKS_BETWEEN_FLASHES: u64 = 20;

#[derive(Debug)]
pub struct Effect {
    /// No other effect of its well has the same.
    pub number: u64,
    pub event: Event,
    pub flashes: bool,
    began: u64,
}

/// The latest of each kind, oldest first. They go only when something happens, which keeps quiet time still.
#[derive(Debug, Default)]
pub struct Effects {
    pub playing: Vec<Effect>,
    count: u64,
    next_flash: u64,
}

impl Effects {
    pub fn follow(&mut self, event: Event, now: u64) {
        self.playing.retain(|old| now < old.began + LIFE_TICKS && !ends(&event, &old.event));
        let flashes = match event {
            Event::Cleared(_) | Event::GarbageRose(_) => now >= self.next_flash,
            Event::Dropped { .. }
            | Event::Settled(_)
            | Event::CalledOut(_)
            | Event::LevelReached(_) => false,
            _ => return,
        };
        if flashes {
            self.next_flash = now + TICKS_BETWEEN_FLASHES;
        }
        self.count += 1;
        self.playing.push(Effect { number: self.count, event, flashes, began: now });
    }
}

fn ends(new: &Event, old: &Event) -> bool {
    match (new, old) {
        // The piece is no longer where it landed.
        (Event::Cleared(_) | Event::GarbageRose(_), Event::Settled(_)) => true,
        _ => discriminant(new) == discriminant(old),
    }
}
