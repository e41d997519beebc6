//! Password hashes, which get a bounded share of the processor.

use std::num::NonZero;
use std::thread;
use std::time::Duration;

use crate::arcade::{PoolOptions, Workers};
use crate::error::{Error, Result};
use crate::sync::Waker;
use crate::text::phrase;

/// Enough for a whole school to log in at the bell. Beyond it, a login is refused at once.
const MOST_WAITING: usize = 1024;
const IDLE_LIMIT: Duration = Duration::from_secs(3);

pub(crate) struct Hashers(Workers);

impl Hashers {
    pub(super) fn new() -> Self {
        let most_threads =
            thread::available_parallelism().map_or(1, NonZero::get).div_ceil(2).min(4);
        let idle_limit = Some(IDLE_LIMIT);
        Self(Workers::new(PoolOptions { most_threads, idle_limit, is_low_priority: true }))
    }

    /// Does `work` in its turn, and waits for it.
    pub fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        if self.0.backlog() >= MOST_WAITING {
            return Err(phrase!("limit-logins-waiting", limit = MOST_WAITING).into());
        }
        self.0.start(&Waker::none(), |_| work()).wait().unwrap_or_else(|| Err(Error::cancelled()))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, RwLock};

    use super::*;

    #[test]
    fn hashing_has_a_bounded_queue() {
        let (hashers, gate) = (Hashers::new(), Arc::new(RwLock::new(())));
        let closed = gate.write().unwrap();
        for _ in 0..MOST_WAITING + 4 {
            let gate = Arc::clone(&gate);
            hashers.0.detach(move || drop(gate.read()));
        }
        let refusal = hashers.run(|| Ok(())).unwrap_err();
        assert!(refusal.to_string().contains("1024 logins"), "{refusal}");
        drop(closed);
    }
}
