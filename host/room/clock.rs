//! Turns real time into ticks.

use std::time::{Duration, Instant};

/// After a stall, a game catches up by at most this much, instead of running every missed tick.
const LONGEST_LAG: Duration = Duration::from_millis(250);

/// How often it is asked does not change how many ticks are due.
pub(crate) struct Clock {
    period: Duration,
    /// When the next tick is due. `None` while stopped.
    next: Option<Instant>,
    /// How many ticks are taken together.
    batch: u32,
}

impl Clock {
    /// A stopped clock.
    pub fn new(ticks_a_second: u16) -> Self {
        Self {
            period: Duration::from_secs(1) / u32::from(ticks_a_second.max(1)),
            next: None,
            batch: 1,
        }
    }

    /// If it is running already, nothing changes.
    pub fn start(&mut self, now: Instant) {
        self.next.get_or_insert(now + self.period);
    }

    pub fn stop(&mut self) {
        self.next = None;
    }

    /// Has it wake only for the last of the next `ticks`. Sleeping until then is no stall.
    pub(super) fn sleep_through(&mut self, ticks: u32) {
        self.batch = ticks.max(1);
    }

    /// Counts off the ticks that are due, up to one batch.
    pub fn take_due(&mut self, now: Instant) -> u32 {
        let Some(next) = self.next.filter(|next| *next <= now) else { return 0 };
        let late = (now - next).min(LONGEST_LAG + self.period * (self.batch - 1));
        let due = self.batch.min(1 + self.ticks_in(late));
        self.next = Some(now - late + self.period * due);
        due
    }

    pub fn wake_at(&self) -> Option<Instant> {
        self.next.map(|next| next + self.period * (self.batch - 1))
    }

    pub(super) fn ticks_in(&self, duration: Duration) -> u32 {
        (duration.as_nanos() / self.period.as_nanos()).try_into().unwrap_or(u32::MAX)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks_in_ten_seconds(asked_every: Duration, batch: u32) -> u32 {
        let (start, mut clock) = (Instant::now(), Clock::new(50));
        clock.start(start);
        clock.sleep_through(batch);
        let times = (1..)
            .map(|step| asked_every * step)
            .take_while(|time| *time <= Duration::from_secs(10));
        let mut all_due = |now| {
            std::iter::repeat_with(|| clock.take_due(now)).take_while(|&due| due > 0).sum::<u32>()
        };
        times.map(|time| all_due(start + time)).sum()
    }

    #[test]
    fn speed_does_not_depend_on_how_often_it_is_asked() {
        for microseconds in [50, 20_000, 125_000] {
            assert_eq!(ticks_in_ten_seconds(Duration::from_micros(microseconds), 1), 500);
        }
        assert_eq!(ticks_in_ten_seconds(Duration::from_secs(2), 100), 500, "sleeping loses none");
    }

    #[test]
    fn time_lost_to_a_stall_or_a_stop_is_not_made_up() {
        assert_eq!(ticks_in_ten_seconds(Duration::from_secs(10), 1), 13);
        let (start, mut clock) = (Instant::now(), Clock::new(50));
        clock.start(start);
        clock.stop();
        assert_eq!((clock.take_due(start + Duration::from_secs(1)), clock.wake_at()), (0, None));
    }
}
