//! Work that must not freeze the screen.

use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crate::progress::Progress;
use crate::waker::Waker;

/// Work on a thread of its own, which wakes the screen when done. Dropping it cancels the work.
pub(super) struct Job<T> {
    result: Receiver<T>,
    pub progress: Progress,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(waker: &Waker, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let (sender, result) = mpsc::channel();
        let progress = Progress::default();
        let (waker, theirs) = (waker.clone(), progress.clone());
        thread::spawn(move || {
            if sender.send(work(&theirs)).is_ok() {
                waker.wake();
            }
        });
        Self { result, progress }
    }

    /// The result, the one time that it is ready.
    pub fn poll(&self) -> Option<T> {
        self.result.try_recv().ok()
    }

    /// Waits a moment for the result. Most work is done by then, and keys typed ahead meet its outcome.
    pub fn poll_patiently(&self) -> Option<T> {
        self.result.recv_timeout(Duration::from_millis(120)).ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

/// Takes the result of the job in `slot`, and empties the slot, if it is ready.
pub(super) fn finished<T: Send + 'static>(slot: &mut Option<Job<T>>) -> Option<T> {
    let result = slot.as_ref()?.poll()?;
    *slot = None;
    Some(result)
}
