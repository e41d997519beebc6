//! Keeps pictures from piling up on a slow link, or in a slow terminal.
//!
//! Between ficha and a screen lie buffers that can hold seconds of frames. So the terminal is asked now and then to
//! say when it has taken in what came before. While an answer is later than the quickest one was, no frame is sent.
//! After a late answer only a few may be awaited at once, and one more after each that is on time.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// How much longer than the quickest an answer may take.
const SLACK: Duration = Duration::from_millis(60);
/// A receipt is asked for after so long, or after so many bytes.
const ASK_EVERY: Duration = Duration::from_millis(100);
const ASK_AFTER_BYTES: usize = 4096;
/// An answer that takes longer has been lost.
const PATIENCE: Duration = Duration::from_secs(8);

#[derive(Default)]
pub(crate) struct Receipts {
    /// When each unanswered query was sent.
    awaited: VecDeque<Instant>,
    last_asked: Option<Instant>,
    bytes_since: usize,
    quickest: Option<Duration>,
    /// How many may be awaited. `None` until one has been late.
    window: Option<usize>,
    /// True once the very first has gone unanswered.
    is_deaf: bool,
}

impl Receipts {
    /// A frame of so many `bytes` is about to be sent. Returns true if it should end in a query.
    pub fn wants_one(&mut self, bytes: usize, now: Instant) -> bool {
        self.bytes_since += bytes;
        let is_due = self.bytes_since >= ASK_AFTER_BYTES
            || self.last_asked.is_none_or(|last| now >= last + ASK_EVERY);
        if self.is_deaf || bytes == 0 || !is_due {
            return false;
        }
        self.awaited.push_back(now);
        (self.last_asked, self.bytes_since) = (Some(now), 0);
        true
    }

    pub fn note_answer(&mut self, now: Instant) {
        self.is_deaf = false;
        if let Some(asked) = self.awaited.pop_front() {
            let taken = now.saturating_duration_since(asked);
            let quickest = self.quickest.map_or(taken, |quickest| quickest.min(taken));
            self.quickest = Some(quickest);
            self.window = match taken > quickest + SLACK {
                true => Some((self.awaited.len() / 2).max(1)),
                false => self.window.map(|window| window.saturating_add(1)),
            };
        }
    }

    /// If frames must wait for an answer, the time at which they stop waiting.
    pub fn held_until(&mut self, now: Instant) -> Option<Instant> {
        let oldest = *self.awaited.front()?;
        let patience = if self.quickest.is_some() { PATIENCE } else { PATIENCE / 8 };
        if now >= oldest + patience {
            self.is_deaf = self.quickest.is_none();
            self.awaited.clear();
            return None;
        }
        let is_late = now > oldest + self.quickest.unwrap_or_default() + SLACK;
        (is_late || self.window.is_some_and(|window| self.awaited.len() >= window))
            .then_some(oldest + patience)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Offers a frame of 5,000 bytes 30 times a second for 10 s. Returns how many were sent, and the most milliseconds
    /// by which one was later than the link's round trip.
    fn over_link(bytes_a_second: u64, round_trip: u64) -> (u32, u64) {
        let (start, mut receipts) = (Instant::now(), Receipts::default());
        let (mut answers, mut free_at, mut sent, mut latest) = (VecDeque::new(), 0, 0, 0);
        for time in 0..10_000 {
            let now = start + Duration::from_millis(time);
            while answers.pop_front_if(|at| *at <= time).is_some() {
                receipts.note_answer(now);
            }
            if time % 33 == 0 && receipts.held_until(now).is_none() {
                free_at = time.max(free_at) + 5000 * 1000 / bytes_a_second;
                answers.extend(receipts.wants_one(5000, now).then_some(free_at + round_trip));
                (sent, latest) = (sent + 1, latest.max(free_at - time));
            }
        }
        (sent, latest)
    }

    #[test]
    fn a_distant_terminal_gets_nearly_every_frame() {
        assert!(over_link(10_000_000, 300).0 > 290);
    }

    #[test]
    fn a_narrow_link_gets_fewer_frames_and_none_late() {
        let (sent, latest) = over_link(50_000, 20);
        assert!((80..=105).contains(&sent) && latest < 450, "{sent} frames, {latest} ms");
    }
}
