//! How a call into a guest can go wrong, in words that name the limit.

use wasmtime::Trap;
use wasmtime::component::ResourceTableError;
use wasmtime_wasi::I32Exit;

use super::Limits;
use super::budget::{LimitExceeded, MOST_HANDLES, MOST_TABLE_ENTRIES, is_refused_memory};
use crate::error::Kind;
use crate::text::{Phrase, phrase, shorten};

/// The lines of the log, and the columns of each, that a crash message repeats.
const LAST_WORDS: (usize, usize) = (3, 160);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Call {
    Instantiate,
    Describe,
    Start,
    Input,
    Tick,
    View,
    Suggest,
    QuietTicks,
}

impl Call {
    pub const ALL: [Self; 8] = [
        Self::Instantiate,
        Self::Describe,
        Self::Start,
        Self::Input,
        Self::Tick,
        Self::View,
        Self::Suggest,
        Self::QuietTicks,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Instantiate => "instantiate",
            Self::Describe => "describe",
            Self::Start => "start",
            Self::Input => "input",
            Self::Tick => "tick",
            Self::View => "view",
            Self::Suggest => "suggest",
            Self::QuietTicks => "quiet-ticks",
        }
    }

    pub(super) fn changes_no_state(self) -> bool {
        matches!(self, Self::Describe | Self::View | Self::Suggest | Self::QuietTicks)
    }
}

/// The end of a guest, which must not be called again.
#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub call: Call,
    pub cause: Phrase,
    /// [`Kind::Fault`], unless the system is to blame.
    pub kind: Kind,
}

impl Fault {
    pub(super) fn nonsense(call: Call, error: Phrase) -> Self {
        Self { call, cause: phrase!("fault-nonsense", error = error), kind: Kind::Fault }
    }

    /// `logged` is what the guest wrote during the call, where a panic leaves its message.
    pub(super) fn trap(
        call: Call,
        error: &wasmtime::Error,
        limits: &Limits,
        logged: &[String],
    ) -> Self {
        if is_refused_memory(error) {
            return Self { call, cause: phrase!("fault-system-memory"), kind: Kind::Environment };
        }
        let cause = limit_passed(error, limits).unwrap_or_else(|| crash(error, logged));
        Self { call, cause, kind: Kind::Fault }
    }
}

fn limit_passed(error: &wasmtime::Error, limits: &Limits) -> Option<Phrase> {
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
    // wasmtime has no public types for the last two, so tests pin their wording.
    let reason = error.root_cause().to_string();
    match error.downcast_ref::<Trap>() {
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

fn crash(error: &wasmtime::Error, logged: &[String]) -> Phrase {
    if let Some(I32Exit(status)) = error.downcast_ref() {
        return phrase!("fault-exit", status = *status);
    }
    let (lines, columns) = LAST_WORDS;
    let last = logged[logged.len().saturating_sub(lines)..].iter();
    let last_words: Vec<_> = last.map(|line| shorten(line.trim(), columns)).collect();
    // A panic logs its message and then aborts. Any other trap says more than what was logged before it.
    let aborted = error.downcast_ref() == Some(&Trap::UnreachableCodeReached);
    let reason = if aborted && !last_words.is_empty() {
        last_words.join(" ")
    } else {
        shorten(&error.root_cause().to_string(), lines * columns)
    };
    phrase!("fault-crash", reason = reason.trim_end_matches('.'))
}
