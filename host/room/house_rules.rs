//! Who may pause, hint, rewind, restart or resign, and what makes a match practice.

use crate::play::Match;
use crate::store::{Challenge, SaveMetadata};
use crate::text::{Phrase, phrase};

/// What a client may ask of a room, besides sending input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Pause,
    Hint,
    Rewind,
    Restart,
    Resign,
}

pub(super) struct HouseRules {
    is_between_accounts: bool,
    has_hints: bool,
    is_shared: bool,
    pub challenge: Option<Challenge>,
    pub is_practice: bool,
}

impl HouseRules {
    pub fn new(played: &Match, stored: Option<&SaveMetadata>, is_practice: bool) -> Self {
        Self {
            is_between_accounts: stored.is_some_and(SaveMetadata::is_duel),
            challenge: stored.and_then(|metadata| metadata.challenge),
            is_shared: played.setup().people().count() > 1,
            has_hints: played.rules().top_strength().is_some()
                && !played.rules().is_advised_at_random,
            is_practice,
        }
    }

    pub fn is_duel(&self) -> bool {
        self.is_between_accounts
    }

    /// Whether it is the try at a daily challenge that counts.
    pub fn is_first_try(&self) -> bool {
        self.challenge.is_some() && !self.is_practice
    }

    /// A hint or a rewind makes the match practice, which does not rank. Returns whether it ranked until now.
    pub fn note_help(&mut self) -> bool {
        !std::mem::replace(&mut self.is_practice, true)
    }

    /// Why `request` cannot be granted. `plays_alone` is whether the client holds every person's seat.
    pub fn refusal(
        &self,
        request: Request,
        plays_alone: bool,
        has_seat: bool,
        is_over: bool,
    ) -> Option<Phrase> {
        let is_served = self.challenge.is_some_and(|challenge| challenge.is_served);
        match request {
            Request::Resign => {
                let is_shared = self.is_shared || !plays_alone;
                (is_over || !has_seat || !is_shared).then(|| phrase!("nothing-to-resign"))
            }
            _ if !plays_alone => Some(phrase!("not-in-a-shared-match")),
            Request::Pause => None,
            Request::Restart if is_over => None,
            _ if self.is_between_accounts => Some(phrase!("not-in-a-duel")),
            // One key must not cost the day's only try. A server shows the day's match in that try alone.
            Request::Hint | Request::Rewind if self.is_first_try() && (!is_over || is_served) => {
                Some(phrase!("not-in-a-first-try"))
            }
            Request::Hint if !self.has_hints => Some(phrase!("no-hints")),
            Request::Hint | Request::Rewind | Request::Restart => None,
        }
    }
}
