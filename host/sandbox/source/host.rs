//! Answers a runtime's imports, and keeps what it says of a mistake.

use std::sync::Arc;

use wasmtime::component::Linker;
use wasmtime::{Result, Trap, UpdateDeadline};

use super::blame::{Frame, Report, blame};
use super::{INTERFACE, SourceFiles};
use crate::sandbox::log::Log;
use crate::sandbox::watchdog::Watchdog;
use crate::sandbox::{Call, Fault};
use crate::text::Translated;

/// A call is overdue once it has this part of its fuel left, which pays for saying where it is.
const RESERVE_DIVISOR: u64 = 20;
/// How long a call may go on past its time limit, to say where it is.
const GRACE_MILLISECONDS: u64 = 400;

/// What the host keeps for an instance of a runtime.
pub(crate) struct SourceState {
    pub files: Option<Arc<SourceFiles>>,
    pub is_private: bool,
    log: Log,
    /// The game's method for each call.
    methods: [Option<Frame>; Call::ALL.len()],
    report: Option<Report>,
    /// `None` in a call that is simply cut off.
    fuel_reserve: Option<u64>,
    is_late: bool,
    /// The limit that the runtime was told of. The call then fails, whatever it does.
    pub overdue: Option<Trap>,
}

impl SourceState {
    pub(in crate::sandbox) fn new(log: &Log) -> Self {
        Self {
            files: None,
            is_private: false,
            log: log.clone(),
            methods: Default::default(),
            report: None,
            fuel_reserve: None,
            is_late: false,
            overdue: None,
        }
    }

    pub fn begin_call(&mut self, call: Call, fuel: u64) {
        // A search is meant to run out of fuel.
        let wants_line = self.files.is_some() && call != Call::Deepen;
        self.fuel_reserve = wants_line.then_some(fuel / RESERVE_DIVISOR);
        self.is_late = false;
        self.report = None;
    }

    /// What becomes of a call that has reached its time limit.
    pub fn at_deadline(&mut self) -> UpdateDeadline {
        if self.fuel_reserve.is_none() || self.is_late {
            return UpdateDeadline::Interrupt;
        }
        self.is_late = true;
        UpdateDeadline::Continue(Watchdog::epochs(GRACE_MILLISECONDS))
    }

    /// `fault`, told by the line of the game's source, if it has any.
    pub fn blame(&self, fault: Fault) -> Fault {
        let Some(files) = &self.files else { return fault };
        let method = self.methods[fault.call as usize].as_ref();
        blame(fault, (files, self.is_private), self.report.as_ref(), method)
    }

    fn check(&mut self, fuel_left: u64) -> bool {
        if self.fuel_reserve.is_some_and(|reserve| fuel_left < reserve) {
            self.overdue.get_or_insert(Trap::OutOfFuel);
        } else if self.is_late {
            self.overdue.get_or_insert(Trap::Interrupt);
        }
        self.overdue.is_some()
    }
}

pub(crate) fn add_to_linker<T>(
    linker: &mut Linker<T>,
    state: fn(&mut T) -> &mut SourceState,
) -> Result<()> {
    let mut host = linker.instance(INTERFACE)?;
    host.func_wrap("files", move |mut store, ()| {
        Ok((state(store.data_mut()).files.as_deref().cloned().unwrap_or_default(),))
    })?;
    host.func_wrap("locate", move |mut store, (name, file, line): (String, String, u32)| {
        if let Some(call) = Call::ALL.into_iter().find(|call| call.name() == name) {
            let method = Frame::new((file, line, String::new()));
            state(store.data_mut()).methods[call as usize] = Some(method);
        }
        Ok(())
    })?;
    host.func_wrap("is-overdue", move |mut store, ()| {
        let fuel_left = store.get_fuel()?;
        Ok((state(store.data_mut()).check(fuel_left),))
    })?;
    host.func_wrap(
        "report",
        move |mut store, (english, spanish, frames): (String, String, Vec<_>)| {
            let state = state(store.data_mut());
            state.report = Some(Report::new(&Translated { english, spanish }, frames));
            // The runtime goes on to log the mistake in English, which would only repeat the fault.
            if state.files.is_some() {
                state.log.close();
            }
            Ok(())
        },
    )
}
