//! One instance of a component, and the limits around each call into it.

mod bot;
mod extras;
mod thinking;

use std::sync::Arc;

use wasmtime::Store;

use super::budget::MOST_HANDLES;
use super::exports::Exports;
use super::limits::size;
use super::state::State;
use super::watchdog::Watchdog;
use super::{Call, Fault, Limits, Machine, Program};
use crate::contract::{Input, Manifest, Plan, Seat, Setup, StartError, Verdict, View, validate};
use crate::text::{Language, Phrase};

/// A trap poisons the whole store, so each guest has its own.
pub(crate) struct Guest {
    limited: LimitedStore,
    exports: Box<dyn Exports>,
    seats: usize,
}

struct LimitedStore {
    machine: Arc<Machine>,
    store: Store<State>,
    usage: Usage,
}

/// What a guest has used, to set beside the limits.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Usage {
    last_fuel: [u64; Call::ALL.len()],
    peak_fuel: [u64; Call::ALL.len()],
    pub total_fuel: u64,
    /// Bytes. Memories never shrink, so this is also the peak.
    pub memory: usize,
}

impl Usage {
    pub fn last_fuel(&self, call: Call) -> u64 {
        self.last_fuel[call as usize]
    }

    pub fn peak_fuel(&self, call: Call) -> u64 {
        self.peak_fuel[call as usize]
    }
}

impl Guest {
    pub(super) fn new(program: &Program, seed: u64, tick_rate: u16) -> Result<Self, Fault> {
        let machine = Arc::clone(&program.machine);
        let mut state = State::new(&machine, program.most_instances, seed, tick_rate);
        state.wasi.clock_origin = program.clock_origin;
        state.source.files.clone_from(&program.files);
        state.source.is_private = program.is_source_private;
        let mut store = Store::new(&machine.engine, state);
        store.limiter(|state| &mut state.budget);
        store.epoch_deadline_callback(|mut store| Ok(store.data_mut().source.at_deadline()));
        store.set_hostcall_fuel(size(Limits::bytes(machine.limits.transfer_mib)));
        store.set_max_component_handles(MOST_HANDLES);
        let mut limited = LimitedStore { machine, store, usage: Usage::default() };
        let exports = limited.call(Call::Instantiate, |store| program.linked.instantiate(store))?;
        Ok(Self { limited, exports, seats: 0 })
    }

    pub fn describe(&mut self, language: Language) -> Result<Manifest, Fault> {
        let call = Call::Describe;
        let manifest =
            self.limited.call(call, |store| self.exports.describe(store, language.tag()))?;
        validate::manifest(&manifest).map_err(|error| self.limited.nonsense(call, error))?;
        Ok(manifest)
    }

    pub fn start(&mut self, setup: &Setup) -> Result<Result<(), StartError>, Fault> {
        self.seats = setup.players.len();
        self.restore(setup)?;
        self.limited.call(Call::Start, |store| self.exports.start(store, setup))
    }

    pub fn input(&mut self, seat: Seat, input: &Input) -> Result<Verdict, Fault> {
        self.limited.call(Call::Input, |store| self.exports.input(store, seat, input))
    }

    pub fn tick(&mut self, steps: u32) -> Result<(), Fault> {
        self.limited.store.data_mut().wasi.ticks += u64::from(steps);
        self.limited.call(Call::Tick, |store| self.exports.tick(store, steps))
    }

    pub fn view(&mut self, seat: Option<Seat>, language: Language) -> Result<View, Fault> {
        let view = self
            .limited
            .call(Call::View, |store| self.exports.view(store, seat, language.tag()))?;
        validate::view(&view, self.seats)
            .map_err(|error| self.limited.nonsense(Call::View, error))?;
        Ok(view)
    }

    pub fn suggest(&mut self, seat: Seat, strength: u8, seed: u64) -> Result<Plan, Fault> {
        let call = Call::Suggest;
        let plan =
            self.limited.call(call, |store| self.exports.suggest(store, seat, strength, seed))?;
        validate::plan(&plan).map_err(|error| self.limited.nonsense(call, error))?;
        Ok(plan)
    }

    /// The last of what it logged, safe to print.
    pub fn log(&self) -> Vec<String> {
        self.limited.store.data().log.lines_since(0)
    }

    /// As [`log`](Self::log), but of the last `bytes` alone.
    pub fn log_end(&self, bytes: u64) -> Vec<String> {
        let log = &self.limited.store.data().log;
        log.lines_since(log.written().saturating_sub(bytes))
    }

    pub fn usage(&self) -> Usage {
        Usage { memory: self.limited.store.data().budget.memory, ..self.limited.usage }
    }

    /// Takes the place of `earlier`, and goes on counting from what that had used.
    pub fn succeed(&mut self, earlier: &Self) {
        self.limited.usage = earlier.limited.usage;
    }
}

impl LimitedStore {
    /// The fault of an answer that breaks the contract.
    fn nonsense(&self, call: Call, error: Phrase) -> Fault {
        let source = &self.store.data().source;
        match source.files {
            Some(_) => source.blame(Fault::in_source(call, error)),
            None => Fault::nonsense(call, error),
        }
    }

    fn call<T>(
        &mut self,
        call: Call,
        run: impl FnOnce(&mut Store<State>) -> wasmtime::Result<T>,
    ) -> Result<T, Fault> {
        let limits = self.machine.limits;
        self.call_within(call, &limits, run)
    }

    fn call_within<T>(
        &mut self,
        call: Call,
        limits: &Limits,
        run: impl FnOnce(&mut Store<State>) -> wasmtime::Result<T>,
    ) -> Result<T, Fault> {
        let (watchdog, store, given) = (&self.machine.watchdog, &mut self.store, limits.fuel);
        let log_mark = store.data().log.written();
        store.data_mut().wasi.begin_call(call.changes_no_state());
        store.data_mut().source.begin_call(call, given);
        store.set_epoch_deadline(Watchdog::epochs(limits.call_milliseconds));
        let result = store.set_fuel(given).and_then(|()| watchdog.watch(|| run(store)));

        let fuel = given.saturating_sub(store.get_fuel().unwrap_or(0));
        self.usage.last_fuel[call as usize] = fuel;
        self.usage.total_fuel = self.usage.total_fuel.saturating_add(fuel);
        self.usage.peak_fuel[call as usize] = fuel.max(self.usage.peak_fuel(call));
        let State { log, source, .. } = store.data();
        let result = source.overdue.map_or(result, |limit| Err(limit.into()));
        result.map_err(|error| {
            source.blame(Fault::trap(call, &error, limits, &log.lines_since(log_mark)))
        })
    }
}
