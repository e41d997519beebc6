//! The wall-clock backstop, for work that fuel does not measure, such as calls to the host.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::thread::{self, Thread};
use std::time::Duration;

use wasmtime::Engine;

const BEAT_MILLISECONDS: u64 = 100;

/// Advances the engine's epoch while guests are being called, and sleeps when they are not.
///
/// It counts beats and not elapsed time, so a suspended process does not blame its game.
pub(super) struct Watchdog {
    shared: Arc<Shared>,
    thread: Thread,
}

#[derive(Default)]
struct Shared {
    calls: AtomicUsize,
    awake: AtomicBool,
    stopped: AtomicBool,
}

impl Watchdog {
    pub fn start(engine: Engine) -> io::Result<Self> {
        let shared = Arc::<Shared>::default();
        let theirs = Arc::clone(&shared);
        let thread =
            thread::Builder::new().name("watchdog".into()).spawn(move || theirs.run(&engine))?;
        Ok(Self { shared, thread: thread.thread().clone() })
    }

    /// The epoch deadline that allows a call at least this long.
    pub fn beats(milliseconds: u64) -> u64 {
        milliseconds.div_ceil(BEAT_MILLISECONDS) + 1
    }

    pub fn watch<T>(&self, call: impl FnOnce() -> T) -> T {
        self.shared.calls.fetch_add(1, SeqCst);
        if !self.shared.awake.load(SeqCst) {
            self.thread.unpark();
        }
        let result = call();
        self.shared.calls.fetch_sub(1, SeqCst);
        result
    }
}

impl Shared {
    fn run(&self, engine: &Engine) {
        while !self.stopped.load(SeqCst) {
            // A call that begins after this store unparks us; one that began before is counted below.
            self.awake.store(false, SeqCst);
            if self.calls.load(SeqCst) == 0 {
                thread::park();
            }
            self.awake.store(true, SeqCst);
            thread::sleep(Duration::from_millis(BEAT_MILLISECONDS));
            engine.increment_epoch();
        }
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        self.shared.stopped.store(true, SeqCst);
        self.thread.unpark();
    }
}
