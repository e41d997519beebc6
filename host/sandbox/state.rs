//! What the host keeps for one instance.

use std::sync::Arc;

use wasmtime_wasi::{WasiCtxView, WasiView};

use super::budget::ResourceBudget;
use super::limits::size;
use super::log::Log;
use super::source::SourceState;
use super::wasi::SealedWasi;
use super::{Limits, Machine};

pub(super) struct State {
    pub log: Log,
    pub wasi: SealedWasi,
    pub budget: ResourceBudget,
    pub source: SourceState,
}

impl State {
    pub fn new(machine: &Machine, most_instances: usize, seed: u64, tick_rate: u16) -> Self {
        let Machine { limits, memory, .. } = machine;
        let log = Log::new(size(limits.log_kib.saturating_mul(1024)));
        let wasi = SealedWasi::new(&log, seed, tick_rate, Limits::bytes(limits.transfer_mib));
        let most_memory = size(Limits::bytes(limits.memory_mib));
        let budget = ResourceBudget::new(most_memory, most_instances, Arc::clone(memory));
        Self { source: SourceState::new(&log), log, wasi, budget }
    }
}

impl WasiView for State {
    fn ctx(&mut self) -> WasiCtxView<'_> {
        self.wasi.view()
    }
}
