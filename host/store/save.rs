//! One unfinished match: a journal and a ticket. The host that plays it holds a lock on the ticket.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::ticket::Ticket;
use super::{MatchId, SaveMetadata};
use crate::contract::Setup;
use crate::error::{Error, Kind, Result};
use crate::platform;
use crate::play::Timeline;
use crate::recording::{Ending, Journal, Recording};
use crate::sandbox::Limits;
use crate::text::phrase;

pub(super) const TICKET: &str = "ticket";
/// The ticket of a save that is no longer offered. It still says whose the journal is.
pub(super) const WITHDRAWN: &str = "withdrawn";

/// A save as it lies on disk.
#[derive(Clone, Debug)]
pub(crate) struct Saved {
    pub id: MatchId,
    pub metadata: SaveMetadata,
    pub last_played: Timestamp,
    pub(super) journal: PathBuf,
}

/// A save that this host alone is playing.
pub(crate) struct Save {
    pub id: MatchId,
    pub(super) path: PathBuf,
    metadata: SaveMetadata,
    /// `None` until it is written, and after an error.
    journal: Option<Journal>,
    ticket: File,
}

impl Saved {
    /// Whether it is worth a Continue. A damaged one is, so that its owner hears what became of it, and so is
    /// any first try at a challenge, as there is no other.
    pub fn has_begun(&self, limits: &Limits) -> bool {
        match self.read(limits) {
            Ok(recording) if self.metadata.challenge.is_some() && !recording.practice => true,
            Ok(recording) => Save::is_worth_keeping(&recording.setup, &recording.timeline),
            Err(_) => self.journal.exists(),
        }
    }

    /// True if its match has ended, so that only storing the result is left.
    pub fn is_finished(&self, limits: &Limits) -> bool {
        let ending = self.read(limits).map(|recording| recording.ending);
        matches!(ending, Ok(Some(Ending::Outcome(_))))
    }

    /// True if a host is playing it.
    pub(super) fn is_claimed(&self) -> bool {
        platform::is_claimed(&self.journal.with_extension(TICKET))
    }

    pub fn read(&self, limits: &Limits) -> Result<Recording> {
        Recording::read(&self.journal, limits)
    }

    /// Its players' names, if they can be read.
    pub fn names(&self, limits: &Limits) -> Vec<String> {
        let players = self.read(limits).map(|recording| recording.setup.players);
        players.into_iter().flatten().map(|player| player.name).collect()
    }

    /// Takes the save for this host.
    pub fn claim(&self) -> Result<Save> {
        let path = self.journal.with_extension(TICKET);
        let claimed = platform::claim_file(&path).map_err(Error::reading(&path))?;
        Ok(self
            .held_by(claimed.ok_or_else(|| Error::new(Kind::Environment, phrase!("save-in-use")))?))
    }

    /// Removes it, unless a host is playing it.
    pub fn discard(&self) {
        if let Ok(save) = self.claim() {
            save.discard();
        }
    }

    /// Writes its ticket, which must be missing, and takes the save for this host.
    pub(super) fn create(&self) -> io::Result<Save> {
        let path = self.journal.with_extension(TICKET);
        let save = self.held_by(platform::create_claimed_file(&path)?);
        save.date(self.last_played).inspect_err(|_| _ = fs::remove_file(path))?;
        Ok(save)
    }

    fn held_by(&self, ticket: File) -> Save {
        let (path, metadata) = (self.journal.clone(), self.metadata.clone());
        Save { id: self.id, path, metadata, journal: None, ticket }
    }
}

impl Save {
    /// Whether a person has done anything in the match.
    pub fn is_worth_keeping(setup: &Setup, timeline: &Timeline) -> bool {
        timeline.events_from(0).any(|event| !setup.is_computer(event.seat))
    }

    pub fn read(&self, limits: &Limits) -> Result<Recording> {
        Recording::read(&self.path, limits)
    }

    /// Replaces what it holds, whole or not at all.
    pub fn write(&mut self, recording: &Recording) -> Result<()> {
        self.journal = None;
        self.journal = Some(Journal::create(&self.path, recording)?);
        Ok(())
    }

    /// Adds to the journal, and returns whether that worked. After a failure the file keeps what it had, and
    /// takes no more until it is written whole again.
    pub fn append(&mut self, add: impl FnOnce(&mut Journal) -> Result<()>) -> bool {
        self.journal.take_if(|journal| add(journal).is_err());
        self.journal.is_some()
    }

    /// Brings it up to the end of `recording`, and waits for the disk. Returns its size.
    pub fn finish(&mut self, recording: &Recording, ending: &Ending) -> Result<u64> {
        let appended = self.journal.take().map(|each| each.finish(&recording.timeline, ending));
        if !matches!(appended, Some(Ok(()))) {
            Journal::create(&self.path, recording)?;
        }
        Ok(fs::metadata(&self.path).map_err(Error::reading(&self.path))?.len())
    }

    /// Makes it the latest save. If that fails, only the order of saves suffers.
    pub fn mark_played(&self) {
        let _ = self.date(Timestamp::now());
    }

    pub(super) fn date(&self, played: Timestamp) -> io::Result<()> {
        Ticket::new(self.metadata.clone(), played).write(&self.ticket)
    }

    /// Stops offering it, and leaves its journal for whoever wants to look into it.
    pub fn withdraw(self) {
        withdraw(&self.path);
    }

    pub fn discard(self) {
        remove(&self.path);
    }
}

pub(super) fn withdraw(journal: &Path) {
    let (ticket, withdrawn) = (journal.with_extension(TICKET), journal.with_extension(WITHDRAWN));
    let _ = fs::rename(ticket, &withdrawn)
        .or_else(|_| platform::create_private_file(&withdrawn).map(drop));
}

/// The journal goes first, as one without a ticket would be taken for a save to mend.
pub(super) fn remove(journal: &Path) {
    for path in [journal.into(), journal.with_extension(TICKET), journal.with_extension(WITHDRAWN)]
    {
        let _ = fs::remove_file(path);
    }
}
