//! Spreads wake-ups over time, so that a crowd that is told of one change does not take the processor at once.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use crate::error::{Error, Result};
use crate::sync::Waker;

/// Its thread ends with it and its wakers.
pub(super) struct Pacer(Sender<Arc<Sleeper>>);

struct Sleeper {
    waker: Waker,
    is_queued: AtomicBool,
}

impl Pacer {
    pub fn start(gap: Duration) -> Result<Self> {
        let (sender, queue) = mpsc::channel::<Arc<Sleeper>>();
        let wake_in_turn = move || {
            for sleeper in queue {
                sleeper.is_queued.store(false, SeqCst);
                sleeper.waker.wake();
                thread::sleep(gap);
            }
        };
        thread::Builder::new()
            .name("pacer".into())
            .spawn(wake_in_turn)
            .map_err(Error::no_thread)?;
        Ok(Self(sender))
    }

    /// A waker that calls `waker` in its turn, once for all the calls that it has had by then.
    pub fn pace(&self, waker: &Waker) -> Waker {
        let sleeper = Arc::new(Sleeper { waker: waker.clone(), is_queued: AtomicBool::new(false) });
        let queue = self.0.clone();
        Waker::new(move || {
            if !sleeper.is_queued.swap(true, SeqCst) {
                let _ = queue.send(Arc::clone(&sleeper));
            }
        })
    }
}
