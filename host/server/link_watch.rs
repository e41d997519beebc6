//! Notices a connection that has stalled without closing, as a phone's does on a weak network.
//!
//! The client is sent probes, which it answers in order. When the answers stop, the link has stalled. When it moves
//! again, all that was typed meanwhile arrives at once, so input counts again only after the answer to a new probe.

use std::time::{Duration, Instant};

const PROBE_EVERY: Duration = Duration::from_millis(300);
/// How long a match runs on after the last sign of its player.
const LONGEST_SILENCE: Duration = Duration::from_secs(1);

pub(super) struct LinkWatch {
    pub is_needed: bool,
    asked: u64,
    answered: u64,
    last_probe: Instant,
    /// When the first probe went out that nothing has followed.
    waiting_since: Option<Instant>,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Alive,
    Silent,
    /// Stale input is arriving, until this many probes have been answered.
    Draining(u64),
}

impl LinkWatch {
    /// The client has just been sent a first probe. One that does not answer it is never watched.
    pub fn new(now: Instant) -> Self {
        Self {
            is_needed: false,
            asked: 1,
            answered: 0,
            last_probe: now,
            waiting_since: None,
            state: State::Alive,
        }
    }

    pub fn has_answered(&self) -> bool {
        self.answered > 0
    }

    pub fn is_stalled(&self) -> bool {
        self.state != State::Alive
    }

    /// Something has come from the client.
    pub fn hear(&mut self, is_answer: bool) {
        self.answered += u64::from(is_answer);
        self.waiting_since = None;
        self.state = match self.state {
            State::Silent => State::Draining(self.asked + 1),
            State::Draining(until) if self.answered >= until => State::Alive,
            same => same,
        };
    }

    /// Lets time pass. Returns true if a probe is to be sent now.
    pub fn advance(&mut self, now: Instant) -> bool {
        if self.stall_at().is_some_and(|at| at <= now) {
            self.state = State::Silent;
        }
        let is_due = match self.state {
            State::Draining(until) => self.asked < until,
            _ => self.probe_at().is_some_and(|at| at <= now),
        };
        if is_due {
            self.asked += 1;
            self.last_probe = now;
            self.waiting_since.get_or_insert(now);
        }
        is_due
    }

    pub fn wake_at(&self) -> Option<Instant> {
        self.probe_at().into_iter().chain(self.stall_at()).min()
    }

    fn is_watching(&self) -> bool {
        self.is_needed && self.has_answered() && self.state == State::Alive
    }

    fn probe_at(&self) -> Option<Instant> {
        self.is_watching().then(|| self.last_probe + PROBE_EVERY)
    }

    /// Time counts from a probe and not from the last sign, so a server that was itself busy blames nobody.
    fn stall_at(&self) -> Option<Instant> {
        self.waiting_since
            .filter(|_| self.is_watching())
            .map(|since| since + LONGEST_SILENCE - PROBE_EVERY)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs for 5 s on a link with this round trip that passes nothing during `gap`. Returns when it counted as stalled.
    fn stalled_during(round_trip: u64, gap: std::ops::Range<u64>) -> Option<(u64, u64)> {
        let start = Instant::now();
        let (mut watch, mut answers, mut stalled) =
            (LinkWatch::new(start), vec![round_trip], Vec::new());
        watch.is_needed = true;
        for time in 0..5000 {
            for _ in answers.extract_if(.., |at| *at <= time && !gap.contains(&time)) {
                watch.hear(true);
            }
            if watch.advance(start + Duration::from_millis(time)) {
                answers.push(time + round_trip);
            }
            stalled.extend(watch.is_stalled().then_some(time));
        }
        stalled.first().copied().zip(stalled.last().copied())
    }

    #[test]
    fn a_gap_counts_within_a_second_and_until_a_fresh_answer() {
        assert_eq!(stalled_during(50, 1000..3000), Some((1900, 3049)));
    }

    #[test]
    fn a_slow_link_and_a_short_gap_do_not() {
        assert_eq!([stalled_during(600, 0..0), stalled_during(50, 1000..1800)], [None; 2]);
    }
}
