//! What the host keeps for one instance.

use wasmtime_wasi::{WasiCtxView, WasiView};

use super::Limits;
use super::budget::ResourceBudget;
use super::limits::size;
use super::log::Log;
use super::wasi::SealedWasi;

pub(super) struct State {
    pub log: Log,
    pub wasi: SealedWasi,
    pub budget: ResourceBudget,
}

impl State {
    pub fn new(limits: &Limits, most_instances: usize, seed: u64, tick_rate: u16) -> Self {
        let log = Log::new(size(limits.log_kib.saturating_mul(1024)));
        let wasi = SealedWasi::new(&log, seed, tick_rate, Limits::bytes(limits.transfer_mib));
        let budget = ResourceBudget::new(size(Limits::bytes(limits.memory_mib)), most_instances);
        Self { log, wasi, budget }
    }
}

impl WasiView for State {
    fn ctx(&mut self) -> WasiCtxView<'_> {
        self.wasi.view()
    }
}
