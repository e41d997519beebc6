//! How a call into a guest can go wrong, in words that name the limit.

use wasmtime::component::ResourceTableError;
use wasmtime::{GcHeapOutOfMemory, Trap};

use super::budget::{LimitExceeded, MOST_HANDLES, MOST_TABLE_ENTRIES, is_refused_memory};
use super::{Call, Limits, crash};
use crate::error::{Error, Kind};
use crate::text::{Phrase, phrase};

/// The end of a guest, which must not be called again.
#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub call: Call,
    pub cause: Phrase,
    /// [`Kind::Fault`], unless the system is to blame.
    pub kind: Kind,
    /// Whether it aborted or trapped, and passed no limit.
    pub is_crash: bool,
    /// Whether `cause` speaks of a game's source, and can stand by itself.
    pub(super) is_in_source: bool,
    pub(super) backtrace: Vec<String>,
}

impl Fault {
    fn new(call: Call, cause: Phrase, kind: Kind) -> Self {
        Self { call, cause, kind, is_crash: false, is_in_source: false, backtrace: Vec::new() }
    }

    /// As [`nonsense`](Self::nonsense), for an author who may not have heard of the contract.
    pub(super) fn in_source(call: Call, error: Phrase) -> Self {
        Self { is_in_source: true, ..Self::new(call, error, Kind::Fault) }
    }

    /// Whether the call ran out of fuel or time.
    pub(super) fn is_overdue(&self) -> bool {
        ["fault-fuel", "fault-bot-fuel", "fault-time"].into_iter().any(|id| self.cause.is(id))
    }

    pub(super) fn nonsense(call: Call, error: Phrase) -> Self {
        Self::new(call, phrase!("fault-nonsense", error = error), Kind::Fault)
    }

    /// `words` has the arguments `call` and `cause`, which this fills in.
    pub fn into_error(self, words: Phrase) -> Error {
        let words = words.with("call", self.call.name()).with("cause", self.cause);
        Error::new(self.kind, words).with_backtrace(self.backtrace)
    }

    /// Why a game cannot be loaded. An author knows nothing of the call in which a file is first read.
    pub fn into_load_error(self) -> Error {
        if !self.is_in_source {
            return self.into_error(phrase!("load-fault"));
        }
        Error::new(self.kind, self.cause).with_backtrace(self.backtrace)
    }

    /// `logged` is what the guest wrote during the call, where a panic leaves its message.
    pub(super) fn trap(
        call: Call,
        error: &wasmtime::Error,
        limits: &Limits,
        logged: &[String],
    ) -> Self {
        if is_refused_memory(error) {
            return Self::new(call, phrase!("fault-system-memory"), Kind::Environment);
        }
        let limit = limit_passed(call, error, limits);
        Self {
            call,
            kind: Kind::Fault,
            is_crash: limit.is_none(),
            is_in_source: false,
            cause: limit.unwrap_or_else(|| crash::cause(error, logged)),
            backtrace: crash::backtrace(error, logged),
        }
    }
}

fn limit_passed(call: Call, error: &wasmtime::Error, limits: &Limits) -> Option<Phrase> {
    let too_much_data = || phrase!("fault-transfer", limit = limits.transfer_mib);
    if let Some(exceeded) = error.downcast_ref::<LimitExceeded>() {
        return Some(match exceeded {
            LimitExceeded::Memory => phrase!("fault-memory", limit = limits.memory_mib),
            LimitExceeded::Tables => phrase!("fault-tables", limit = MOST_TABLE_ENTRIES),
            LimitExceeded::Transfer => too_much_data(),
        });
    }
    if let Some(ResourceTableError::Full) = error.downcast_ref() {
        return Some(phrase!("fault-handles", limit = MOST_HANDLES));
    }
    // The collector hides the limiter's own error.
    if error.is::<GcHeapOutOfMemory<()>>() {
        return Some(phrase!("fault-memory", limit = limits.memory_mib));
    }
    // wasmtime has no public types for the last two, so tests pin their wording.
    let reason = error.root_cause().to_string();
    match error.downcast_ref::<Trap>() {
        Some(Trap::OutOfFuel) if call == Call::Choose => {
            Some(phrase!("fault-bot-fuel", limit = limits.fuel))
        }
        Some(Trap::OutOfFuel) => Some(phrase!("fault-fuel", limit = limits.fuel)),
        Some(Trap::Interrupt) => Some(phrase!("fault-time", limit = limits.call_milliseconds)),
        Some(Trap::StackOverflow) => Some(phrase!("fault-stack")),
        _ if reason.contains("fuel allocated for hostcalls") => Some(too_much_data()),
        _ if reason.contains("resource limit exceeded") => {
            Some(phrase!("fault-parts", reason = reason))
        }
        _ => None,
    }
}
