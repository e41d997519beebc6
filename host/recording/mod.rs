//! Matches as files. The format is in `docs/recordings.md`.

mod journal;
mod read;
#[cfg(test)]
mod tests;
mod wire;
mod write;

use std::path::Path;
use std::{fs, io};

pub(crate) use journal::Journal;

use crate::catalog::Game;
use crate::contract::{Outcome, Setup};
use crate::error::{Error, Result};
use crate::files;
use crate::files::resolved;
use crate::hash::ContentHash;
use crate::play::{Match, Timeline};
use crate::progress::Progress;
use crate::sandbox::Limits;
use crate::text::{Language, phrase};
use write::Writer;

/// All that is needed to play a match again, given its component.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Recording {
    /// The game's id.
    pub game: String,
    pub component_hash: ContentHash,
    pub setup: Setup,
    pub timeline: Timeline,
    /// Whether it was rewound or hinted, and so does not rank.
    pub practice: bool,
    pub ending: Option<Ending>,
    /// An exported file holds its component; a save leaves it to the store.
    pub component: Option<Vec<u8>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ending {
    /// With its summary in English.
    Outcome(Outcome),
    /// The game trapped or passed a limit, with this message in English.
    Fault(String),
}

impl Ending {
    /// How the match has ended, if it has.
    pub fn of(played: &mut Match) -> Option<Self> {
        match played.view(None, Language::English) {
            Ok(view) => view.outcome.clone().map(Self::Outcome),
            Err(error) => Some(Self::Fault(error.to_string())),
        }
    }
}

impl Recording {
    /// The match as it stands.
    pub fn of(played: &mut Match, practice: bool) -> Self {
        Self { ending: Ending::of(played), ..Self::unfinished(played, practice) }
    }

    /// The match as it stands, without asking whether it has ended.
    pub fn unfinished(played: &Match, practice: bool) -> Self {
        let timeline = played.timeline().clone();
        Self { timeline, practice, ..Self::unstarted(played.game(), played.setup()) }
    }

    /// A match in which nothing has happened.
    pub fn unstarted(game: &Game, setup: &Setup) -> Self {
        Self {
            game: game.id().into(),
            component_hash: game.hash(),
            setup: setup.clone(),
            timeline: Timeline::default(),
            practice: false,
            ending: None,
            component: None,
        }
    }

    /// Reads an exported file, which must be whole, or a save, which may have lost its tail.
    pub fn read(path: &Path, limits: &Limits) -> Result<Self> {
        let limit = limits.recording_mib;
        let bytes =
            files::read_limited(path, Limits::bytes(limit)).map_err(Error::reading(path))?;
        let decoded = bytes
            .ok_or(read::Flaw::TooLarge)
            .and_then(|bytes| read::decode(&bytes, Limits::bytes(limit)));
        decoded.map_err(|flaw| Error::new(flaw.kind(), flaw.explain(limit)).about(path))
    }

    /// As [`read`](Self::read), for what may be another kind of file. That gives `None`.
    pub fn in_bytes(bytes: &[u8], limits: &Limits) -> Result<Option<Self>> {
        let limit = limits.recording_mib;
        let decoded =
            bytes.starts_with(wire::MAGIC).then(|| read::decode(bytes, Limits::bytes(limit)));
        decoded.transpose().map_err(|flaw| Error::new(flaw.kind(), flaw.explain(limit)))
    }

    /// Writes a file that holds `component` too, and so plays anywhere.
    pub fn export(&self, component: &[u8], path: &Path) -> Result<()> {
        let bytes = self.to_bytes(component).map_err(Error::writing(path))?;
        // A link, a pipe or a device is written through, never replaced.
        let written = match fs::metadata(path) {
            Ok(existing) if !existing.is_file() => fs::write(path, bytes),
            _ => {
                let target = resolved(path);
                files::replace_in_existing_folder(&target, &bytes).map(drop)
            }
        };
        written.map_err(Error::writing(path))
    }

    /// What [`export`](Self::export) writes.
    pub fn to_bytes(&self, component: &[u8]) -> io::Result<Vec<u8>> {
        Writer::export(self, component)
    }

    /// As a save is written, without its component.
    pub fn to_bytes_alone(&self) -> io::Result<Vec<u8>> {
        Writer::begin(wire::SAVE, self)?.take()
    }

    /// Plays it to its end. A recording of a fault ends in that fault, so it is an error.
    pub fn play(&self, game: &Game, progress: &Progress) -> Result<Match> {
        let mut played =
            Match::replay(game, &self.setup, &self.timeline, self.timeline.end(), progress)?;
        if let Some(Ending::Fault(_)) = self.ending {
            // It may have been one viewer's view that trapped.
            for seat in self.setup.viewers() {
                Language::ALL
                    .into_iter()
                    .try_for_each(|language| played.view(seat, language).map(drop))?;
            }
        }
        Ok(played)
    }

    /// Fails unless `played`, having followed this recording, has ended as recorded.
    pub fn verify(&self, played: &mut Match) -> Result<()> {
        let describe = |ending: &Option<Ending>| match ending {
            None => phrase!("ending-none"),
            Some(Ending::Fault(message)) => phrase!("verbatim", text = message),
            Some(Ending::Outcome(outcome)) => phrase!("verbatim", text = outcome.describe()),
        };
        match Ending::of(played) {
            replayed if replayed == self.ending => Ok(()),
            replayed => Err(phrase!(
                "recording-differs",
                recorded = describe(&self.ending),
                replayed = describe(&replayed)
            )
            .into()),
        }
    }
}
