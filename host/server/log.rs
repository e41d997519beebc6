//! The server's log, on standard error. A reader that has stopped costs lines, and never holds up a player.

use std::io::{self, Write};
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::Duration;

use tracing::Level;

use crate::error::{Error, Result};
use crate::platform;

const MOST_WAITING: usize = 4096;
const FLUSH_TIMEOUT: Duration = Duration::from_secs(1);

/// Dropping it waits a moment for the last lines to be written.
pub(super) struct Log(Queue);

#[derive(Clone)]
struct Queue(SyncSender<Entry>);

enum Entry {
    Line(Vec<u8>),
    /// It is dropped once all before it is written.
    Mark {
        _reached: mpsc::Sender<()>,
    },
}

impl Log {
    pub fn start() -> Result<Self> {
        let (sender, entries) = mpsc::sync_channel(MOST_WAITING);
        let write_all = move || {
            for entry in entries {
                if let Entry::Line(line) = entry {
                    let _ = platform::stderr().write_all(&line);
                }
            }
        };
        thread::Builder::new().name("log".into()).spawn(write_all).map_err(Error::no_thread)?;
        let queue = Queue(sender.clone());
        let log = tracing_subscriber::fmt().with_max_level(Level::INFO).with_target(false);
        // A program that uses this library may have a log of its own already.
        let _ = log.with_writer(move || queue.clone()).try_init();
        Ok(Self(Queue(sender)))
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        let (_reached, written) = mpsc::channel();
        let _ = self.0.0.try_send(Entry::Mark { _reached });
        let _ = written.recv_timeout(FLUSH_TIMEOUT);
    }
}

impl Write for Queue {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let _ = self.0.try_send(Entry::Line(line.into()));
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
