//! A session's wait for its visitor, which also ends the visit when they are dismissed or idle.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::link::{Arrival, Link};
use crate::online::Visit;
use crate::sync::soonest;
use crate::text::phrase;

pub(super) struct Input {
    pub link: Arc<Link>,
    pub visit: Visit,
    last_heard: Instant,
}

impl Input {
    pub fn new(link: &Arc<Link>, visit: &Visit) -> Self {
        Self { link: Arc::clone(link), visit: visit.clone(), last_heard: Instant::now() }
    }

    /// As [`Link::receive`], though it may return early with nothing. `None` once the visit is over.
    pub fn receive(&mut self, deadline: Option<Instant>, wants_input: bool) -> Option<Arrival> {
        let seconds = self.visit.online.settings.idle_seconds;
        let idle_since = self.visit.outside_match_since().map(|since| since.max(self.last_heard));
        let idle_at = idle_since.map(|since| since + Duration::from_secs(seconds));
        if idle_at.is_some_and(|at| at <= Instant::now()) {
            self.visit.dismiss(phrase!("limit-idle", seconds = seconds));
        }
        if self.is_over() {
            return None;
        }
        let arrival = self.link.receive(soonest([deadline, idle_at]), wants_input);
        if !arrival.bytes.is_empty() || !arrival.inputs.is_empty() {
            self.last_heard = Instant::now();
        }
        Some(arrival).filter(|arrival| !arrival.is_hung_up)
    }

    pub fn is_over(&self) -> bool {
        self.visit.farewell().is_some()
    }
}
