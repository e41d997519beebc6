//! Waiting, on the way out, for all that a terminal still has to send.
//!
//! Releases, clicks and answers may be on their way, and the shell would take them for typing. So the terminal
//! is read until it has answered one more query for its device attributes.

use std::time::{Duration, Instant};

use super::Event;

/// How long to wait for a terminal that has answered before.
const REPLY_TIMEOUT: Duration = Duration::from_secs(2);
/// One that has not answered this long after the first query never will.
const FIRST_REPLY_TIMEOUT: Duration = Duration::from_millis(700);

pub(crate) struct Queries {
    first_at: Instant,
    asked: u32,
    answered: u32,
}

impl Queries {
    pub fn new(has_just_asked: bool) -> Self {
        Self { first_at: Instant::now(), asked: has_just_asked.into(), answered: 0 }
    }

    pub fn has_answered(&self) -> bool {
        self.answered > 0
    }

    pub fn note_asked(&mut self) {
        self.asked += 1;
    }

    pub fn note(&mut self, event: &Event) {
        self.answered += u32::from(event.is_device_attributes());
    }

    /// Calls `ask`, which returns whether it asked, unless no answer would come. Returns how long to wait.
    pub fn ask_again(&mut self, ask: impl FnOnce() -> bool) -> Option<Instant> {
        let deadline = match self.answered {
            0 => Some(self.first_at + FIRST_REPLY_TIMEOUT).filter(|end| Instant::now() < *end)?,
            _ => Instant::now() + REPLY_TIMEOUT,
        };
        self.asked += u32::from(ask());
        Some(deadline)
    }

    /// Whether an answer is still worth waiting for.
    pub fn is_due(&self, deadline: Instant) -> bool {
        self.answered < self.asked && Instant::now() < deadline
    }
}
