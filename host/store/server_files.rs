//! What a server keeps in the data folder about itself: its lock and its clock.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Store;
use crate::error::{Error, Result};
use crate::files;
use crate::text::Phrase;

/// The server's clock, as it was last written. Both times are in seconds.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct ClockReading {
    /// The time that only passes while a server runs.
    pub server: i64,
    /// Since 1970.
    pub real: i64,
}

impl Store {
    /// Takes the data folder for one server, until the file is closed. If another has it, the error is `refusal`.
    pub fn claim_for_server(&self, refusal: Phrase) -> Result<File> {
        let file = self.lock_file("server.lock").map_err(Error::writing(&self.folder))?;
        match file.try_lock() {
            Ok(()) => Ok(file),
            Err(TryLockError::WouldBlock) => Err(refusal.into()),
            Err(TryLockError::Error(error)) => Err(Error::writing(&self.folder)(error)),
        }
    }

    pub fn clock_reading(&self) -> Option<ClockReading> {
        serde_json::from_slice(&fs::read(self.clock_file()).ok()?).ok()
    }

    /// A reading that is lost only makes the time for which the server was down seem longer.
    pub fn keep_clock_reading(&self, reading: ClockReading) {
        let json = serde_json::json!(reading).to_string();
        let _ = files::replace_quickly(&self.clock_file(), json.as_bytes());
    }

    fn clock_file(&self) -> PathBuf {
        self.folder.join("server-clock")
    }
}
