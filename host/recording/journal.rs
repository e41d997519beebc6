use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::wire::{self, Entry};
use super::write::Writer;
use super::{Ending, Recording};
use crate::error::{Error, Result};
use crate::files;
use crate::play::Timeline;

/// A save that grows with its match. It only ever appends, so whenever the host is killed, the file
/// still reads up to its last whole event.
///
/// After an error, drop it: what it would append next would not follow from what the file holds.
pub(crate) struct Journal {
    path: PathBuf,
    file: File,
    writer: Writer,
}

impl Journal {
    /// Writes `recording` to `path`, replacing what was there whole or not at all.
    pub fn create(path: &Path, recording: &Recording) -> Result<Self> {
        let create = || {
            let mut writer = Writer::begin(wire::SAVE, recording)?;
            let file = files::replace(path, &writer.take()?)?;
            Ok(Self { path: path.into(), file, writer })
        };
        create().map_err(Error::writing(path))
    }

    /// Appends what `timeline` has gained. It does not wait for the disk.
    pub fn catch_up(&mut self, timeline: &Timeline) -> Result<()> {
        if self.writer.reached() == timeline.end() {
            return Ok(());
        }
        self.append(|writer| writer.catch_up(timeline))
    }

    pub fn mark_practice(&mut self) -> Result<()> {
        self.append(|writer| writer.put(&Entry::Practice))
    }

    /// Appends the rest of the match and its ending, and waits for the disk.
    pub fn finish(mut self, timeline: &Timeline, ending: &Ending) -> Result<()> {
        self.append(|writer| writer.catch_up(timeline).and_then(|()| writer.put_ending(ending)))?;
        self.file.sync_data().map_err(Error::writing(&self.path))
    }

    fn append(&mut self, add: impl FnOnce(&mut Writer) -> io::Result<()>) -> Result<()> {
        let bytes = add(&mut self.writer).and_then(|()| self.writer.take());
        bytes.and_then(|bytes| self.file.write_all(&bytes)).map_err(Error::writing(&self.path))
    }
}
