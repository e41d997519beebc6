//! The memory, tables and handles that one instance may have.

use std::sync::Arc;

use wasmtime::ResourceLimiter;

use super::memory::MemoryPool;

// A Python game has a few tables and 10,000 table entries.
const MOST_MEMORIES: usize = 16;
const MOST_TABLES: usize = 64;
pub(super) const MOST_TABLE_ENTRIES: usize = 1_000_000;
pub(super) const MOST_HANDLES: usize = 4096;

/// Counts all memories together, where wasmtime's own limiter would cap each by itself.
///
/// Growth beyond a limit traps instead of failing, so that the fault can name the limit.
pub(super) struct ResourceBudget {
    most_memory: usize,
    most_instances: usize,
    pub memory: usize,
    table_entries: usize,
    pool: Arc<MemoryPool>,
}

impl ResourceBudget {
    pub fn new(most_memory: usize, most_instances: usize, pool: Arc<MemoryPool>) -> Self {
        Self { most_memory, most_instances, memory: 0, table_entries: 0, pool }
    }
}

impl Drop for ResourceBudget {
    fn drop(&mut self) {
        self.pool.give_back(self.memory as u64);
    }
}

#[derive(Debug)]
pub(super) enum LimitExceeded {
    Memory,
    Tables,
    Transfer,
}

impl ResourceLimiter for ResourceBudget {
    fn memory_growing(
        &mut self,
        from: usize,
        to: usize,
        own_most: Option<usize>,
    ) -> wasmtime::Result<bool> {
        let mut grown = self.memory;
        let is_allowed =
            grow(&mut grown, self.most_memory, (from, to), own_most, LimitExceeded::Memory)?;
        if !self.pool.take((grown - self.memory) as u64) {
            return Err(wasmtime::OutOfMemory::new(to).into());
        }
        self.memory = grown;
        Ok(is_allowed)
    }

    fn table_growing(
        &mut self,
        from: usize,
        to: usize,
        own_most: Option<usize>,
    ) -> wasmtime::Result<bool> {
        grow(
            &mut self.table_entries,
            MOST_TABLE_ENTRIES,
            (from, to),
            own_most,
            LimitExceeded::Tables,
        )
    }

    /// A game that was told of a refusal by the system would play differently from its recording.
    fn memory_grow_failed(&mut self, error: wasmtime::Error) -> wasmtime::Result<()> {
        if is_refused_memory(&error) { Err(error) } else { Ok(()) }
    }

    fn instances(&self) -> usize {
        self.most_instances
    }

    fn tables(&self) -> usize {
        MOST_TABLES
    }

    fn memories(&self) -> usize {
        MOST_MEMORIES
    }
}

/// Whether the system, and not a limit of ours, refused memory.
pub(super) fn is_refused_memory(error: &wasmtime::Error) -> bool {
    // The system's error has another type on each platform, but always displays so.
    error.is::<wasmtime::OutOfMemory>() || error.root_cause().to_string().contains("(os error ")
}

fn grow(
    total: &mut usize,
    most: usize,
    (from, to): (usize, usize),
    own_most: Option<usize>,
    exceeded: LimitExceeded,
) -> wasmtime::Result<bool> {
    if own_most.is_some_and(|own_most| to > own_most) {
        return Ok(false);
    }
    let grown = total.saturating_add(to.saturating_sub(from));
    if grown > most {
        return Err(exceeded.into());
    }
    *total = grown;
    Ok(true)
}

impl std::fmt::Display for LimitExceeded {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "over the limit: {self:?}")
    }
}

impl std::error::Error for LimitExceeded {}
