//! What the host keeps for one instance.

use wasmtime::ResourceLimiter;

use super::Limits;
use super::limits::size;
use super::log::Log;
use super::wasi::SealedWasi;

// A Python game has a few tables and 10,000 table entries.
const MOST_MEMORIES: usize = 16;
const MOST_TABLES: usize = 64;
pub(super) const MOST_TABLE_ENTRIES: usize = 1_000_000;
pub(super) const MOST_HANDLES: usize = 4096;

pub(super) struct State {
    pub log: Log,
    pub wasi: SealedWasi,
    pub allowance: Allowance,
}

impl State {
    pub fn new(limits: &Limits, most_instances: usize, seed: u64, tick_rate: u16) -> Self {
        let log = Log::new(size(limits.log_kib.saturating_mul(1024)));
        let wasi = SealedWasi::new(&log, seed, tick_rate, Limits::bytes(limits.transfer_mib));
        let most_memory = size(Limits::bytes(limits.memory_mib));
        let allowance = Allowance { most_memory, most_instances, memory: 0, table_entries: 0 };
        Self { log, wasi, allowance }
    }
}

/// Counts all memories together, where wasmtime's own limiter would cap each by itself.
///
/// Growth beyond a limit traps instead of failing, so that the fault can name the limit.
pub(super) struct Allowance {
    most_memory: usize,
    most_instances: usize,
    pub memory: usize,
    table_entries: usize,
}

#[derive(Debug)]
pub(super) enum Overdrawn {
    Memory,
    Tables,
    Transfer,
}

impl ResourceLimiter for Allowance {
    fn memory_growing(
        &mut self,
        from: usize,
        to: usize,
        own_most: Option<usize>,
    ) -> wasmtime::Result<bool> {
        grow(&mut self.memory, self.most_memory, (from, to), own_most, Overdrawn::Memory)
    }

    fn table_growing(
        &mut self,
        from: usize,
        to: usize,
        own_most: Option<usize>,
    ) -> wasmtime::Result<bool> {
        grow(&mut self.table_entries, MOST_TABLE_ENTRIES, (from, to), own_most, Overdrawn::Tables)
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

fn grow(
    total: &mut usize,
    most: usize,
    (from, to): (usize, usize),
    own_most: Option<usize>,
    overdrawn: Overdrawn,
) -> wasmtime::Result<bool> {
    if own_most.is_some_and(|own_most| to > own_most) {
        return Ok(false);
    }
    let grown = total.saturating_add(to.saturating_sub(from));
    if grown > most {
        return Err(overdrawn.into());
    }
    *total = grown;
    Ok(true)
}

impl std::fmt::Display for Overdrawn {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "over the limit: {self:?}")
    }
}

impl std::error::Error for Overdrawn {}
