//! The wall-clock backstop, for work that fuel does not measure, such as calls to the host.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::thread::{self, Thread};
use std::time::Duration;

use wasmtime::Engine;

const EPOCH_MILLISECONDS: u64 = 100;
/// Between calls it looks only this often. In play it is then still awake at the next key, which need not wake it.
const DOZE: Duration = Duration::from_millis(450);

/// Advances the engine's epoch while guests are being called, and sleeps when they are not.
///
/// It counts beats and not elapsed time, so a suspended process does not blame its game.
pub(super) struct Watchdog {
    state: Arc<State>,
    thread: Thread,
}

#[derive(Default)]
struct State {
    calls: AtomicUsize,
    /// Whether there has been a call since it last looked.
    was_called: AtomicBool,
    awake: AtomicBool,
    stopped: AtomicBool,
}

impl Watchdog {
    pub fn start(engine: Engine) -> io::Result<Self> {
        let state = Arc::<State>::default();
        let theirs = Arc::clone(&state);
        let thread =
            thread::Builder::new().name("watchdog".into()).spawn(move || theirs.run(&engine))?;
        Ok(Self { state, thread: thread.thread().clone() })
    }

    /// The epoch deadline that allows a call at least this long.
    pub fn epochs(milliseconds: u64) -> u64 {
        milliseconds.div_ceil(EPOCH_MILLISECONDS) + 1
    }

    pub fn watch<T>(&self, call: impl FnOnce() -> T) -> T {
        self.state.calls.fetch_add(1, SeqCst);
        self.state.was_called.store(true, SeqCst);
        if !self.state.awake.load(SeqCst) {
            self.thread.unpark();
        }
        let result = call();
        self.state.calls.fetch_sub(1, SeqCst);
        result
    }
}

impl State {
    fn run(&self, engine: &Engine) {
        while !self.stopped.load(SeqCst) {
            // A call that begins after this store unparks us; one that began before is counted below.
            self.awake.store(false, SeqCst);
            if !self.was_called.swap(false, SeqCst) && self.calls.load(SeqCst) == 0 {
                thread::park();
            }
            self.awake.store(true, SeqCst);
            let is_in_call = self.calls.load(SeqCst) > 0;
            thread::sleep(if is_in_call {
                Duration::from_millis(EPOCH_MILLISECONDS)
            } else {
                DOZE
            });
            engine.increment_epoch();
        }
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        self.state.stopped.store(true, SeqCst);
        self.thread.unpark();
    }
}
