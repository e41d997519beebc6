//! The 3, 2, 1 before a real-time match starts or goes on.

use std::time::{Duration, Instant};

const STEPS: u8 = 3;

#[derive(Default)]
pub(super) struct Countdown {
    /// Zero if there is none.
    step: Duration,
    /// What it shows, and when that changes, unless it has yet to begin.
    showing: Option<(u8, Option<Instant>)>,
}

impl Countdown {
    pub fn new(length: Duration) -> Self {
        let mut countdown = Self { step: length / u32::from(STEPS), showing: None };
        countdown.reset();
        countdown
    }

    /// Has it begin again at the next [`advance`](Self::advance).
    pub fn reset(&mut self) {
        self.showing = (!self.step.is_zero()).then_some((STEPS, None));
    }

    pub fn cancel(&mut self) {
        self.showing = None;
    }

    pub fn advance(&mut self, now: Instant) {
        while let Some((count, until)) = self.showing {
            self.showing = match until {
                None => Some((count, Some(now + self.step))),
                Some(until) if now < until => return,
                Some(until) => (count > 1).then(|| (count - 1, Some(until + self.step))),
            };
        }
    }

    /// Whether the match has to wait for it.
    pub fn is_due(&self) -> bool {
        self.showing.is_some()
    }

    /// The number to show, while it runs.
    pub fn count(&self) -> Option<u8> {
        self.showing.and_then(|(count, until)| until.map(|_| count))
    }

    pub fn wake_at(&self) -> Option<Instant> {
        self.showing?.1
    }
}
