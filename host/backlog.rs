//! Writes that have failed, as on a full disk, and are tried again until they work.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use tracing::{info, warn};

use crate::error::{Kind, Result};
use crate::sync::lock;

/// The pause before a failed write is tried again.
pub(crate) const RETRY_AFTER: Duration = Duration::from_secs(1);

/// Clones share one backlog. It has a thread only while a write is waiting.
#[derive(Clone, Default)]
pub(crate) struct Backlog(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    by_subject: HashMap<String, Arc<Mutex<Queue>>>,
    has_thread: bool,
}

#[derive(Default)]
struct Queue {
    writes: VecDeque<Box<dyn FnMut() -> Result<()> + Send>>,
    has_failed: bool,
}

impl Backlog {
    /// Does `write` now. If the machine is at fault, it returns the error and keeps `write` to try again.
    ///
    /// `subject` names what is written, such as `match 3f`, for the log. Writes with one subject run one
    /// at a time and in order, so an old value never replaces a newer one.
    pub fn write(
        &self,
        subject: &str,
        write: impl FnMut() -> Result<()> + Send + 'static,
    ) -> Result<()> {
        let queue = Arc::clone(lock(&self.0).by_subject.entry(subject.into()).or_default());
        lock(&queue).writes.push_back(Box::new(write));
        self.drain(subject, queue)
    }

    /// Tries every waiting write once more. Call it before the program ends.
    pub fn flush(&self) {
        let waiting = lock(&self.0).by_subject.clone();
        for (subject, queue) in waiting {
            let _ = self.drain(&subject, queue);
        }
    }

    /// The subjects of the writes that are waiting.
    pub fn subjects(&self) -> Vec<String> {
        lock(&self.0).by_subject.keys().cloned().collect()
    }

    fn drain(&self, subject: &str, queue: Arc<Mutex<Queue>>) -> Result<()> {
        let written = lock(&queue).drain(subject);
        let mut state = lock(&self.0);
        // The map and this call hold one reference each. A third means that another thread is using the queue.
        let is_done = Arc::strong_count(&queue) == 2 && lock(&queue).writes.is_empty();
        drop(queue);
        if is_done {
            state.by_subject.remove(subject);
        } else if written.is_err() && !state.has_thread {
            let backlog = self.clone();
            let thread = thread::Builder::new().name("backlog".into());
            state.has_thread = thread.spawn(move || backlog.retry_until_empty()).is_ok();
        }
        written
    }

    fn retry_until_empty(&self) {
        loop {
            thread::sleep(RETRY_AFTER);
            self.flush();
            let mut state = lock(&self.0);
            if state.by_subject.is_empty() {
                state.has_thread = false;
                return;
            }
        }
    }
}

impl Queue {
    /// Returns what came of the last write that it tried.
    fn drain(&mut self, subject: &str) -> Result<()> {
        let mut written = Ok(());
        while let Some(write) = self.writes.front_mut() {
            written = write();
            match &written {
                Err(error) if error.kind() == Kind::Environment => {
                    if !std::mem::replace(&mut self.has_failed, true) {
                        warn!(subject, "not written, and will be tried again: {error}");
                    }
                    return written;
                }
                Err(error) => warn!(subject, "not written: {error}"),
                Ok(()) => {}
            }
            self.writes.pop_front();
        }
        if std::mem::take(&mut self.has_failed) {
            info!(subject, "written after a delay");
        }
        written
    }
}

#[cfg(test)]
mod tests {
    use std::io;
    use std::path::Path;
    use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

    use ficha_test_support::wait_until;

    use super::*;
    use crate::error::Error;

    #[test]
    fn failed_writes_are_made_later_in_order_and_hold_up_no_other_subject() {
        let (backlog, is_full) = (Backlog::default(), Arc::new(AtomicBool::new(true)));
        let written = Arc::new(Mutex::new(Vec::new()));
        let write = |subject: &str, number: u8, needs_space: bool| {
            let (is_full, written) = (Arc::clone(&is_full), Arc::clone(&written));
            backlog.write(subject, move || {
                if needs_space && is_full.load(SeqCst) {
                    return Err(Error::writing(Path::new("x"))(io::ErrorKind::StorageFull.into()));
                }
                lock(&written).push(number);
                Ok(())
            })
        };
        assert!(write("theme", 1, true).is_err() && write("theme", 2, false).is_err());
        assert_eq!(write("language", 3, false), Ok(()));
        is_full.store(false, SeqCst);
        wait_until("all is written", || backlog.subjects().is_empty());
        assert_eq!(*lock(&written), [3, 1, 2]);
    }

    #[test]
    fn a_write_that_can_never_work_is_not_kept() {
        let backlog = Backlog::default();
        assert!(backlog.write("theme", || Err(Error::cancelled())).is_err());
        assert_eq!(backlog.subjects(), [""; 0]);
    }
}
