//! What threads use to work together.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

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
