//! The writes that turn a finished match's save into a result and a recording.
//!
//! The journal is finished first and moved last, so wherever the host is killed, resuming the save completes
//! this. Whatever fails waits in the backlog.

use std::sync::{Arc, mpsc};

use super::finished_match::FinishedMatch;
use super::saving::{SaveContext, SaveFile};
use crate::error::{Error, Result};
use crate::recording::{Ending, Recording};
use crate::store::{MatchRecord, Save};
use crate::text::Phrase;

/// A result that is in the database.
pub(super) struct Filed {
    pub record: MatchRecord,
    /// Why a player's progress is left as it was.
    pub warning: Option<Phrase>,
    pub has_recording: bool,
}

struct Filing {
    finished: Arc<FinishedMatch>,
    context: SaveContext,
    file: SaveFile,
    /// `None` once it is stored.
    record: Option<MatchRecord>,
    stored: mpsc::Sender<(MatchRecord, Option<Phrase>)>,
}

/// After an error, the result is stored later.
pub(super) fn file(
    finished: &Arc<FinishedMatch>,
    context: &SaveContext,
    file: SaveFile,
) -> Result<Filed> {
    let ((stored, receiver), id) = (mpsc::channel(), file.id);
    let record = Some(finished.record(id, context.metadata.clone()));
    let mut filing =
        Filing { finished: Arc::clone(finished), context: context.clone(), file, record, stored };
    let written = context.store.backlog.write(&id.subject(), move || filing.attempt());
    let has_recording = written.is_ok();
    let (record, warning) =
        receiver.try_recv().map_err(|_| written.err().unwrap_or_else(Error::cancelled))?;
    Ok(Filed { record, warning, has_recording })
}

impl Filing {
    /// The result does not wait for the journal, as the two may be on different disks.
    fn attempt(&mut self) -> Result<()> {
        let size = self.finish_journal();
        let estimate = self.finished.recording.timeline.size();
        self.store_result(*size.as_ref().unwrap_or(&estimate))?;
        size?;
        self.file.save.iter().try_for_each(|save| self.context.store.archive(save))?;
        self.file.save.take().into_iter().for_each(Save::discard);
        Ok(())
    }

    /// Returns its size.
    fn finish_journal(&mut self) -> Result<u64> {
        let FinishedMatch { game, recording, outcome, .. } = &*self.finished;
        loop {
            match &mut self.file.save {
                Some(save) => return save.finish(recording, &Ending::Outcome(outcome.clone())),
                None => {
                    let unfinished = Recording { ending: None, ..recording.clone() };
                    self.file.write(&self.context, game, &unfinished)?;
                }
            }
        }
    }

    fn store_result(&mut self, recording_bytes: u64) -> Result<()> {
        let FinishedMatch { game, recording, progress, .. } = &*self.finished;
        // It goes round again only when another of the player's matches has just been stored.
        while let Some(record) = &mut self.record {
            let warning;
            (record.carried, warning) =
                progress.on_top_of_stored(game, recording, &self.context)?;
            record.recording_bytes = recording_bytes;
            if self.context.store.record_result(record)? {
                // Nobody listens after the first attempt.
                let _ = self.stored.send((record.clone(), warning));
                self.record = None;
            }
        }
        Ok(())
    }
}
