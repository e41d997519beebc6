//! The memory that all instances have together. Only a server limits it.

use std::sync::{Arc, Condvar, Mutex};

use crate::error::{Error, Kind, Result};
use crate::files::MIB;
use crate::sync::{lock, wait_while};
use crate::text::phrase;

/// Matches that run may grow past the budget, to this many times as much.
const CEILING: u64 = 2;

#[derive(Default)]
pub(crate) struct MemoryPool {
    state: Mutex<State>,
    one_has_started: Condvar,
}

#[derive(Default)]
struct State {
    budget: Option<u64>,
    /// By instances' memories.
    used: u64,
    /// For matches that are starting, and have yet to show what they need.
    reserved: u64,
}

/// A match that is starting. Drop it once the match has its memory.
pub(crate) struct Starting {
    pool: Arc<MemoryPool>,
    reserved: u64,
}

impl MemoryPool {
    pub fn set_budget(&self, bytes: u64) {
        lock(&self.state).budget = Some(bytes);
    }

    /// Lets a match start that may take up to `most` bytes, unless the budget is used up. If the others that
    /// are starting might use it up, it waits for them.
    pub(super) fn admit(self: &Arc<Self>, most: u64) -> Result<Starting> {
        let must_wait = |State { budget, used, reserved }: &mut State| {
            budget.is_some_and(|budget| *reserved > 0 && used.saturating_add(*reserved) >= budget)
        };
        let mut state = wait_while(&self.one_has_started, lock(&self.state), None, must_wait);
        let mut reserved = 0;
        if let Some(budget) = state.budget {
            // The process has more than its games' memories: their code, timelines and connections.
            let resident = memory_stats::memory_stats().map_or(0, |all| all.physical_mem as u64);
            if state.used > 0 && state.used.max(resident) >= budget {
                tracing::warn!(memory_mib = budget / MIB, "a match was refused for lack of memory");
                return Err(Error::new(Kind::Environment, phrase!("limit-memory")));
            }
            reserved = most.min(budget);
        }
        state.reserved += reserved;
        Ok(Starting { pool: Arc::clone(self), reserved })
    }

    /// Returns whether there was room.
    pub(super) fn take(&self, bytes: u64) -> bool {
        let mut state = lock(&self.state);
        let used = state.used + bytes;
        let has_room = state.budget.is_none_or(|budget| used <= budget.saturating_mul(CEILING));
        if has_room {
            state.used = used;
        }
        has_room
    }

    pub(super) fn give_back(&self, bytes: u64) {
        lock(&self.state).used -= bytes;
    }
}

impl Drop for Starting {
    fn drop(&mut self) {
        lock(&self.pool.state).reserved -= self.reserved;
        self.pool.one_has_started.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn past_the_budget_no_match_starts_and_past_the_ceiling_none_grows() {
        const BUDGET: u64 = 1 << 50;
        let pool = Arc::new(MemoryPool::default());
        pool.set_budget(BUDGET);
        assert!(pool.take(BUDGET - 1) && pool.admit(MIB).is_ok());
        assert!(pool.take(1) && pool.admit(MIB).is_err());
        assert!(pool.take(BUDGET) && !pool.take(1));
        pool.give_back(BUDGET + 1);
        assert!(pool.admit(MIB).is_ok());
    }
}
