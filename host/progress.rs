use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};

use crate::error::{Error, Result};

/// Shared between slow work and whoever waits for it: how far it is, and whether to go on.
#[derive(Clone, Debug, Default)]
pub(crate) struct Progress(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    percent: AtomicU8,
    cancelled: AtomicBool,
}

impl Progress {
    pub fn report(&self, done: u64, total: u64) {
        self.0.percent.store((done.min(total) * 100 / total.max(1)) as u8, Relaxed);
    }

    /// Stays 0 for work that cannot tell how far it is.
    pub fn percent(&self) -> u8 {
        self.0.percent.load(Relaxed)
    }

    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    /// Fails once cancelled.
    pub fn check(&self) -> Result<()> {
        if self.0.cancelled.load(Relaxed) { Err(Error::cancelled()) } else { Ok(()) }
    }
}
