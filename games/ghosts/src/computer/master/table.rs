//! The transposition table: what the search has found out about positions that it may meet again.

use super::position::Step;
use super::window::Window;

const ENTRIES: usize = 1 << 12;

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub key: u64,
    pub depth: u8,
    pub best: Step,
    pub value: i32,
    /// The window of that search. A value outside it is only a bound.
    pub window: Window,
}

impl Entry {
    /// The value, if another search to `depth` could add nothing to it.
    pub fn settles(&self, depth: u8, window: Window) -> Option<i32> {
        let is_at_least = self.value > self.window.alpha;
        let is_at_most = self.value < self.window.beta;
        let is_enough = (is_at_least || self.value <= window.alpha)
            && (is_at_most || self.value >= window.beta);
        (self.depth >= depth && is_enough).then_some(self.value)
    }
}

/// A new entry replaces whichever had its place.
#[derive(Debug)]
pub struct Table(Vec<Option<Entry>>);

impl Table {
    pub fn new() -> Self {
        Self(vec![None; ENTRIES])
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        self.0[place(key)].filter(|entry| entry.key == key)
    }

    pub fn insert(&mut self, entry: Entry) {
        self.0[place(entry.key)] = Some(entry);
    }
}

const fn place(key: u64) -> usize {
    (key >> (u64::BITS - ENTRIES.ilog2())) as usize
}
