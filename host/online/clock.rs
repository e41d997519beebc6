//! The server's clock, which stands still while no server runs. So downtime is charged to nobody.

use std::time::{Duration, Instant};

use crate::store::{self, ClockReading, Store};

#[derive(Clone, Copy)]
pub(super) struct ServerClock {
    started: Instant,
    at_start: i64,
    /// Since the last server stopped. `None` if that has left no reading.
    pub downtime: Option<Duration>,
}

impl ServerClock {
    /// Goes on from where the last server stopped.
    pub fn resume(store: &Store) -> Self {
        let (last, real) = (store.clock_reading(), store::now());
        let downtime = last.map(|last| Duration::from_secs(real.abs_diff(last.real)));
        Self { started: Instant::now(), at_start: last.map_or(real, |last| last.server), downtime }
    }

    /// In seconds.
    pub fn now(&self) -> i64 {
        self.at_start.saturating_add_unsigned(self.started.elapsed().as_secs())
    }

    /// How long ago `time` was.
    pub fn since(&self, time: i64) -> Duration {
        Duration::from_secs(self.now().saturating_sub(time).try_into().unwrap_or(0))
    }

    pub fn keep(&self, store: &Store) {
        store.keep_clock_reading(ClockReading { server: self.now(), real: store::now() });
    }
}
