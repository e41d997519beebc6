//! Unfinished matches. Each is a journal, and a metadata file that says whose it is.
//!
//! They are plain files, so starting a match never waits for the database. The metadata is written once and
//! never replaced, which lets the host that plays the match hold a lock on it.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::recordings::EXTENSION;
use super::{GameKey, MatchId, PlayerId, Store, modified};
use crate::catalog::Game;
use crate::contract::Setup;
use crate::error::{Error, Result};
use crate::files::paths_in;
use crate::play::Timeline;
use crate::recording::{Ending, Journal, Recording};
use crate::sandbox::Limits;
use crate::text::phrase;
use crate::{files, platform};

const METADATA_EXTENSION: &str = "ticket";
/// The metadata of a save that is no longer offered. It still says whose the journal is.
const WITHDRAWN_EXTENSION: &str = "withdrawn";
const LONGEST_METADATA: u64 = 4096;

/// For each player in each mode.
pub(super) const MOST_SAVES: usize = 5;

/// What the host knows of a match beyond its recording.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SaveMetadata {
    pub mode: String,
    /// The component's hash.
    pub component: String,
    /// By seat, with `None` for the computer.
    pub players: Vec<Option<PlayerId>>,
    pub win_points: u16,
}

/// A save as it lies on disk.
#[derive(Clone, Debug)]
pub(crate) struct Saved {
    pub id: MatchId,
    pub metadata: SaveMetadata,
    pub last_played: SystemTime,
    journal: PathBuf,
}

/// A save that this host alone is playing.
pub(crate) struct Save {
    pub id: MatchId,
    path: PathBuf,
    /// `None` until it is written, and after an error.
    journal: Option<Journal>,
    _lock: File,
}

impl SaveMetadata {
    /// Who is offered Continue: the first person.
    pub fn owner(&self) -> PlayerId {
        self.players.iter().flatten().next().copied().unwrap_or(PlayerId::GUEST)
    }
}

impl Store {
    /// The saves of a game that no host is playing, the latest first.
    pub fn saves(&self, game: &GameKey) -> Vec<Saved> {
        let mut saves = saves_in(&self.saves_folder().join(&game.0), METADATA_EXTENSION);
        saves.retain(Saved::is_free);
        saves.sort_by_key(|saved| Reverse(saved.last_played));
        saves
    }

    /// Starts saving the match of `recording`.
    pub fn begin_save(
        &self,
        game: &Game,
        metadata: &SaveMetadata,
        recording: &Recording,
        limits: &Limits,
    ) -> Result<Save> {
        let key = GameKey::of(game);
        self.prune_saves(&key, metadata, limits);
        let (folder, id) = (self.saves_folder().join(key.0), MatchId::fresh());
        let path = folder.join(format!("{id}.{EXTENSION}"));
        let lock = platform::create_private_folder(&folder)
            .and_then(|()| write_metadata(metadata, &metadata_path(&path)))
            .map_err(Error::writing(&folder))?;
        let mut save = Save { id, path, journal: None, _lock: lock };
        match self.keep_component(game).and_then(|()| save.write(recording)) {
            Ok(()) => Ok(save),
            Err(error) => {
                save.discard();
                Err(error)
            }
        }
    }

    /// Makes a save, whose result is stored, a recording. One that is not whole is of no more use, and one
    /// that cannot be moved stays, for Continue to try again.
    pub fn archive(&self, save: Save, is_whole: bool) {
        let target = self.recording(save.id);
        let folder = || target.parent().map_or(Ok(()), platform::create_private_folder);
        if !is_whole || folder().and_then(|()| fs::rename(&save.path, &target)).is_ok() {
            save.discard();
        }
    }

    pub(super) fn all_saves(&self) -> Vec<Saved> {
        self.saves_with(METADATA_EXTENSION).collect()
    }

    pub(super) fn discard_saves_of(&self, owner: PlayerId) {
        let is_theirs = |saved: &Saved| saved.metadata.owner() == owner;
        self.saves_with(METADATA_EXTENSION).filter(is_theirs).for_each(|saved| discard(&saved));
        for saved in self.saves_with(WITHDRAWN_EXTENSION).filter(is_theirs) {
            remove(&saved.journal, WITHDRAWN_EXTENSION);
        }
    }

    /// The saves of every game whose metadata files have this extension.
    fn saves_with(&self, extension: &str) -> impl Iterator<Item = Saved> {
        let games = paths_in(&self.saves_folder()).flat_map(|origin| paths_in(&origin));
        games.flat_map(move |folder| saves_in(&folder, extension))
    }

    fn prune_saves(&self, game: &GameKey, metadata: &SaveMetadata, limits: &Limits) {
        let of_same_mode = self.saves(game).into_iter().filter(|saved| {
            saved.metadata.owner() == metadata.owner() && saved.metadata.mode == metadata.mode
        });
        let (begun, empty): (Vec<_>, Vec<_>) =
            of_same_mode.partition(|saved| saved.has_begun(limits));
        // The new one may turn out empty, so it does not take the place of any yet.
        empty.iter().chain(begun.iter().skip(MOST_SAVES)).for_each(discard);
    }

    fn saves_folder(&self) -> PathBuf {
        self.folder.join("saves")
    }
}

impl Saved {
    /// Whether it is worth a Continue. A damaged one is, so that its owner hears what became of it.
    pub fn has_begun(&self, limits: &Limits) -> bool {
        match Recording::read(&self.journal, limits) {
            Ok(recording) => Save::is_worth_keeping(&recording.setup, &recording.timeline),
            Err(_) => self.journal.exists(),
        }
    }

    /// Takes the save for this host.
    pub fn claim(&self) -> Result<Save> {
        let path = metadata_path(&self.journal);
        let claimed = platform::claim_file(&path).map_err(Error::reading(&path))?;
        let lock = claimed.ok_or_else(|| phrase!("save-in-use"))?;
        Ok(Save { id: self.id, path: self.journal.clone(), journal: None, _lock: lock })
    }

    fn is_free(&self) -> bool {
        platform::is_unclaimed(&metadata_path(&self.journal))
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

    /// Adds to the journal. After one error it does nothing, and the file keeps what it had.
    pub fn append(&mut self, add: impl FnOnce(&mut Journal) -> Result<()>) -> Result<()> {
        self.journal.as_mut().map_or(Ok(()), add).inspect_err(|_| self.journal = None)
    }

    pub fn is_current(&self) -> bool {
        self.journal.is_some()
    }

    /// Brings it up to the end of `recording`, and waits for the disk.
    pub fn finish(&mut self, recording: &Recording, ending: &Ending) -> Result<()> {
        match self.journal.take().map(|journal| journal.finish(&recording.timeline, ending)) {
            Some(Ok(())) => Ok(()),
            _ => Journal::create(&self.path, recording).map(drop),
        }
    }

    /// Stops offering it, and leaves its journal for whoever wants to look into it.
    pub fn withdraw(self) {
        let (metadata, withdrawn) =
            (metadata_path(&self.path), self.path.with_extension(WITHDRAWN_EXTENSION));
        // On a full disk even a new name may find no room.
        let _ = fs::rename(&metadata, withdrawn).or_else(|_| fs::remove_file(&metadata));
    }

    pub fn discard(self) {
        remove(&self.path, METADATA_EXTENSION);
    }
}

/// Writes a new metadata file, and returns it locked.
fn write_metadata(metadata: &SaveMetadata, path: &Path) -> io::Result<File> {
    let mut file = platform::create_claimed_file(path)?;
    let written = file.write_all(&serde_json::to_vec(metadata)?);
    written.inspect_err(|_| _ = fs::remove_file(path)).map(|()| file)
}

fn saves_in(folder: &Path, extension: &str) -> Vec<Saved> {
    let read = |path: PathBuf| {
        let id = MatchId::parse(path.file_stem()?.to_str()?)?;
        let metadata = serde_json::from_slice(&files::read_limited(&path, LONGEST_METADATA).ok()??);
        let journal = path.with_extension(EXTENSION);
        let last_played = modified(&journal).unwrap_or(SystemTime::UNIX_EPOCH);
        Some(Saved { id, metadata: metadata.ok()?, last_played, journal })
    };
    let has_extension = |path: &PathBuf| path.extension().is_some_and(|end| end == extension);
    paths_in(folder).filter(has_extension).filter_map(read).collect()
}

fn discard(saved: &Saved) {
    if let Ok(save) = saved.claim() {
        save.discard();
    }
}

fn remove(journal: &Path, extension: &str) {
    let _ = fs::remove_file(journal);
    let _ = fs::remove_file(journal.with_extension(extension));
}

fn metadata_path(journal: &Path) -> PathBuf {
    journal.with_extension(METADATA_EXTENSION)
}
