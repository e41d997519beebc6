//! Loads a thing once, however many ask for it at a time.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, TryLockError, Weak};
use std::thread;
use std::time::Duration;

use crate::error::Result;
use crate::progress::Progress;
use crate::sync::lock;

/// How often a load that waits for another looks whether it was cancelled.
const CHECK_EVERY: Duration = Duration::from_millis(10);

/// Its lock is held while the thing is being loaded.
type Slot<T> = Arc<Mutex<Weak<T>>>;

/// Things by key, each loaded for as long as anyone has it.
pub(super) struct Shared<K, T>(Mutex<HashMap<K, Slot<T>>>);

impl<K, T> Default for Shared<K, T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + Hash, T> Shared<K, T> {
    pub fn get_or_load(
        &self,
        key: K,
        progress: &Progress,
        load: impl FnOnce() -> Result<Arc<T>>,
    ) -> Result<Arc<T>> {
        let slot = self.slot(key);
        let mut loaded = lock_unless_cancelled(&slot, progress)?;
        let thing = loaded.upgrade().map_or_else(load, Ok)?;
        *loaded = Arc::downgrade(&thing);
        Ok(thing)
    }

    fn slot(&self, key: K) -> Slot<T> {
        let mut slots = lock(&self.0);
        slots.retain(|_, slot| Arc::strong_count(slot) > 1 || lock(slot).strong_count() > 0);
        Arc::clone(slots.entry(key).or_default())
    }
}

/// Waits for a lock that another may hold throughout a compilation.
pub(super) fn lock_unless_cancelled<'a, T>(
    mutex: &'a Mutex<T>,
    progress: &Progress,
) -> Result<MutexGuard<'a, T>> {
    loop {
        match mutex.try_lock() {
            Ok(guard) => return Ok(guard),
            Err(TryLockError::Poisoned(poisoned)) => return Ok(poisoned.into_inner()),
            Err(TryLockError::WouldBlock) => {
                progress.check().map(|()| thread::sleep(CHECK_EVERY))?
            }
        }
    }
}
