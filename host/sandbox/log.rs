use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::text::clean_line;

/// The last of what a guest wrote to its log, stdout and stderr.
#[derive(Clone)]
pub(super) struct Log(Arc<Mutex<Tail>>);

struct Tail {
    bytes: VecDeque<u8>,
    capacity: usize,
    written: u64,
    is_closed: bool,
}

impl Log {
    pub fn new(capacity: usize) -> Self {
        Self(Arc::new(Mutex::new(Tail {
            bytes: VecDeque::new(),
            capacity,
            written: 0,
            is_closed: false,
        })))
    }

    pub fn write(&self, bytes: &[u8]) {
        let mut tail = self.lock();
        if tail.is_closed {
            return;
        }
        tail.written += bytes.len() as u64;
        let kept = &bytes[bytes.len().saturating_sub(tail.capacity)..];
        let excess = (tail.bytes.len() + kept.len()).saturating_sub(tail.capacity);
        tail.bytes.drain(..excess);
        tail.bytes.extend(kept);
    }

    /// Later writes are dropped.
    pub fn close(&self) {
        self.lock().is_closed = true;
    }

    /// A mark for [`lines_since`](Self::lines_since).
    pub fn written(&self) -> u64 {
        self.lock().written
    }

    /// The lines written since `mark` that are still kept, safe to print.
    pub fn lines_since(&self, mark: u64) -> Vec<String> {
        let mut tail = self.lock();
        let wanted = super::limits::size(tail.written.saturating_sub(mark));
        let bytes = tail.bytes.make_contiguous();
        let text = String::from_utf8_lossy(&bytes[bytes.len().saturating_sub(wanted)..]);
        text.lines().map(clean_line).collect()
    }

    fn lock(&self) -> MutexGuard<'_, Tail> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_tail_is_kept_and_it_is_cleaned() {
        let log = Log::new(8);
        log.write(b"a flood of words\n");
        let mark = log.written();
        log.write(b"\x1bc\n");
        assert_eq!(log.lines_since(0), ["ords", "\u{fffd}c"]);
        assert_eq!(log.lines_since(mark), ["\u{fffd}c"]);
    }
}
