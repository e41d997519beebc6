//! Who may pause, hint, rewind or restart, and what makes a match practice.

use crate::contract::Mode;
use crate::text::{Phrase, phrase};

/// What a client may ask of a room, besides sending input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Pause,
    Hint,
    Rewind,
    Restart,
}

pub(super) struct HouseRules {
    is_between_accounts: bool,
    has_hints: bool,
    pub is_practice: bool,
}

impl HouseRules {
    pub fn new(mode: &Mode, accounts: usize, is_practice: bool) -> Self {
        Self {
            is_between_accounts: accounts > 1,
            has_hints: mode.top_strength().is_some(),
            is_practice,
        }
    }

    /// A hint or a rewind makes the match practice, which does not rank. Returns whether it ranked until now.
    pub fn note_help(&mut self) -> bool {
        !std::mem::replace(&mut self.is_practice, true)
    }

    /// Why `request` cannot be granted. `plays_alone` is whether the client holds every person's seat.
    pub fn refusal(&self, request: Request, plays_alone: bool, is_over: bool) -> Option<Phrase> {
        match request {
            _ if !plays_alone => Some(phrase!("not-in-a-shared-match")),
            Request::Pause => None,
            Request::Restart if is_over => None,
            _ if self.is_between_accounts => Some(phrase!("not-in-a-duel")),
            Request::Hint if !self.has_hints => Some(phrase!("no-hints")),
            Request::Hint | Request::Rewind | Request::Restart => None,
        }
    }
}
