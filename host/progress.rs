use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::error::{Error, Result};
use crate::text::{Phrase, phrase};

/// How often a front end that prints says that slow work goes on.
pub(crate) const REPORT_EVERY: Duration = Duration::from_secs(2);

/// Shared between slow work and whoever waits for it: how far it is, and whether to go on.
#[derive(Clone, Debug, Default)]
pub(crate) struct Progress(Arc<State>);

#[derive(Debug, Default)]
struct State {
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

/// Does `work` on another thread, for a front end that has nothing else to do. While it lasts, `waiting`
/// is given something to say every two seconds.
pub(crate) fn run_reporting_progress<T: Send>(
    work: impl FnOnce(&Progress) -> Result<T> + Send,
    mut waiting: impl FnMut(Phrase),
) -> Result<T> {
    let (progress, (done, ended)) = (Progress::default(), mpsc::channel::<()>());
    thread::scope(|scope| {
        let worker = thread::Builder::new().spawn_scoped(scope, || {
            let _done = done;
            work(&progress)
        });
        let worker = worker.map_err(Error::no_thread)?;
        let mut waited = Duration::ZERO;
        while ended.recv_timeout(REPORT_EVERY) == Err(RecvTimeoutError::Timeout) {
            waited += REPORT_EVERY;
            waiting(still_working(progress.percent(), waited));
        }
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// What to print while slow work goes on.
pub(crate) fn still_working(percent: u8, waited: Duration) -> Phrase {
    match percent {
        0 => phrase!("still-loading", seconds = waited.as_secs()),
        percent => phrase!("still-working", percent = percent),
    }
}
