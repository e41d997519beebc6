//! Holds a stream of things to so many a second, after a first burst.

use std::time::{Duration, Instant};

const BURST: Duration = Duration::from_secs(1);

pub(super) struct RateLimit {
    cost: Duration,
    /// When all that has been let through would have come, at the steady rate.
    paid_until: Instant,
}

impl RateLimit {
    pub fn new(per_second: u64, now: Instant) -> Self {
        Self { cost: Duration::from_nanos(1_000_000_000 / per_second.max(1)), paid_until: now }
    }

    /// When the next may pass, if not at once.
    pub fn held_until(&self, now: Instant) -> Option<Instant> {
        let ahead = self.paid_until.saturating_duration_since(now) + self.cost;
        (ahead > BURST).then(|| now + (ahead - BURST))
    }

    pub fn count(&mut self, things: u32, now: Instant) {
        self.paid_until = self.paid_until.max(now) + self.cost * things;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_passes_at_once_and_the_rest_at_the_rate() {
        let start = Instant::now();
        let (mut limit, mut now) = (RateLimit::new(200, start), start);
        let times: Vec<_> = (0..600)
            .map(|_| {
                now = limit.held_until(now).unwrap_or(now);
                limit.count(1, now);
                (now - start).as_millis()
            })
            .collect();
        assert_eq!([times[199], times[200], times[599]], [0, 5, 2000]);
    }
}
