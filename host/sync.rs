//! What threads use to work together.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// Wakes a sleeping front end from another thread.
#[derive(Clone)]
pub(crate) struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Arc::new(wake))
    }

    /// For a front end that never sleeps.
    pub fn none() -> Self {
        Self::new(|| {})
    }

    pub fn wake(&self) {
        self.0();
    }
}

/// A panic has been reported where it happened, so it is not passed on to whoever locks next.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Sleeps while `condition` holds, for no longer than `limit`.
pub(crate) fn wait_while<'a, T>(
    changed: &Condvar,
    guard: MutexGuard<'a, T>,
    limit: Option<Duration>,
    condition: impl FnMut(&mut T) -> bool,
) -> MutexGuard<'a, T> {
    match limit {
        Some(limit) => {
            changed
                .wait_timeout_while(guard, limit, condition)
                .unwrap_or_else(PoisonError::into_inner)
                .0
        }
        None => changed.wait_while(guard, condition).unwrap_or_else(PoisonError::into_inner),
    }
}

/// The time that is left until `deadline`, if there is one.
pub(crate) fn time_until(deadline: Option<Instant>) -> Option<Duration> {
    deadline.map(|at| at.saturating_duration_since(Instant::now()))
}

/// The soonest of several times, any of which may be never.
pub(crate) fn soonest(times: impl IntoIterator<Item = Option<Instant>>) -> Option<Instant> {
    times.into_iter().flatten().min()
}
