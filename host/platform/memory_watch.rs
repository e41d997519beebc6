//! A memory limit for systems that do not apply `RLIMIT_DATA` to all allocations.

use std::time::Duration;
use std::{io, process, thread};

const CHECK_EVERY: Duration = Duration::from_millis(10);

/// Ends this process once more than `bytes` of it are in memory.
pub(super) fn limit_memory(bytes: u64) -> io::Result<()> {
    let watch = move || {
        while memory_stats::memory_stats().is_none_or(|used| used.physical_mem as u64 <= bytes) {
            thread::sleep(CHECK_EVERY);
        }
        process::exit(1)
    };
    thread::Builder::new().name("memory".into()).spawn(watch).map(drop)
}
