use std::time::{Duration, Instant};

/// After a stall, a game catches up by at most this much, instead of racing to a player's death.
const LONGEST_DEBT: Duration = Duration::from_millis(250);

/// Turns real time into fixed steps. Events, however many, do not change how many are due.
pub(super) struct Clock {
    period: Duration,
    /// `None` while stopped.
    next: Option<Instant>,
}

impl Clock {
    /// A stopped clock.
    pub fn new(ticks_a_second: u16) -> Self {
        Self { period: Duration::from_secs(1) / u32::from(ticks_a_second.max(1)), next: None }
    }

    /// Starts it if it was stopped, or stops it.
    pub fn run_if(&mut self, running: bool, now: Instant) {
        self.next = running.then(|| self.next.unwrap_or(now + self.period));
    }

    /// Counts off the steps that are due, up to `most`.
    pub fn take_due(&mut self, now: Instant, most: u32) -> u32 {
        let Some(next) = self.next.as_mut().filter(|next| **next <= now) else { return 0 };
        let late = (now - *next).min(LONGEST_DEBT);
        let due = most.min(1 + (late.as_nanos() / self.period.as_nanos()) as u32);
        *next = now - late + self.period * due;
        due
    }

    pub fn next(&self) -> Option<Instant> {
        self.next
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks_in_ten_seconds(asked_every: Duration) -> u32 {
        let (start, mut clock) = (Instant::now(), Clock::new(50));
        clock.run_if(true, start);
        let times = (1..)
            .map(|step| asked_every * step)
            .take_while(|time| *time <= Duration::from_secs(10));
        times.map(|time| clock.take_due(start + time, u32::MAX)).sum()
    }

    #[test]
    fn speed_does_not_depend_on_how_often_it_is_asked() {
        for microseconds in [50, 20_000, 125_000] {
            assert_eq!(ticks_in_ten_seconds(Duration::from_micros(microseconds)), 500);
        }
    }

    #[test]
    fn time_lost_to_a_stall_or_a_stop_is_not_made_up() {
        assert_eq!(ticks_in_ten_seconds(Duration::from_secs(10)), 13);
        let (start, mut clock) = (Instant::now(), Clock::new(50));
        clock.run_if(true, start);
        clock.run_if(false, start);
        assert_eq!(
            (clock.take_due(start + Duration::from_secs(1), u32::MAX), clock.next()),
            (0, None)
        );
    }
}
