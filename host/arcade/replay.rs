//! Finding a recording and the component that made it.

use std::path::PathBuf;

use crate::catalog::{Game, Loader, Origin};
use crate::error::{Error, Result};
use crate::files;
use crate::hash::ContentHash;
use crate::progress::Progress;
use crate::recording::Recording;
use crate::sandbox::Limits;
use crate::store::{Challenge, MatchId, PlayerId, Secrecy, Store};
use crate::text::phrase;

/// In a folder of recordings, such as a tournament's, this file has the game of them all.
pub(crate) const SHARED_COMPONENT: &str = "game.wasm";

/// A recording that is yet to be opened: slow work, which can be done on any thread.
pub(crate) struct Replay {
    store: Store,
    path: PathBuf,
    pub stored: Option<StoredRecording>,
    /// The game whose lobby it was chosen in.
    current: Option<Game>,
    origin: Origin,
}

/// The recording of a finished match in the data folder.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StoredRecording {
    pub id: MatchId,
    /// Not while its seed is a server's secret, nor if its game's author allows no copies.
    pub may_export: bool,
}

impl Replay {
    /// An exported file, or one from the data folder.
    pub fn of_file(store: Store, path: PathBuf) -> Self {
        Self { store, path, stored: None, current: None, origin: Origin::Loose }
    }

    /// A finished match, for `viewer`. `current` is the game whose lobby it was chosen in.
    pub fn of(store: &Store, id: MatchId, current: Option<Game>, viewer: PlayerId) -> Result<Self> {
        let path = Some(store.recording(id)).filter(|path| path.exists());
        let path = path.ok_or_else(|| phrase!("report-no-recording"))?;
        let secrecy = store.secrecy(id, Challenge::today(true), Some(viewer))?;
        if secrecy == Secrecy::Hidden {
            return Err(phrase!("daily-replay-hidden").into());
        }
        let (origin, may_copy) = whose(store, id)?;
        let stored =
            Some(StoredRecording { id, may_export: may_copy && secrecy == Secrecy::Public });
        Ok(Self { store: store.clone(), path, stored, current, origin })
    }

    /// The id of a finished match's game, and the match as a file that plays anywhere.
    pub fn export(store: &Store, id: MatchId, limits: &Limits) -> Result<(String, Vec<u8>)> {
        if store.secrecy(id, Challenge::today(true), None)? != Secrecy::Public {
            return Err(phrase!("daily-replay-hidden").into());
        }
        if !whose(store, id)?.1 {
            return Err(phrase!("download-not-offered").into());
        }
        let path = store.recording(id);
        let recording = Recording::read(&path, limits)?;
        let bytes = recording.to_bytes(&store.component_of(&recording, limits)?);
        Ok((recording.game, bytes.map_err(Error::reading(&path))?))
    }

    pub fn open(self, loader: &Loader, progress: &Progress) -> Result<(Game, Recording)> {
        let recording = Recording::read(&self.path, loader.limits())?;
        let game = match &self.current {
            Some(current) => game_of(&recording, current, &self.store, loader, progress),
            None => (self.store.component_of(&recording, loader.limits()))
                .or_else(|missing| {
                    self.component_beside(&recording, loader.limits()).ok_or(missing)
                })
                .and_then(|bytes| loader.load_bytes(bytes.into(), self.origin, progress)),
        };
        let game = game.map_err(|error| error.about(&self.path))?;
        Ok((game, Recording { component: None, ..recording }))
    }

    fn component_beside(&self, recording: &Recording, limits: &Limits) -> Option<Vec<u8>> {
        let path = self.path.with_file_name(SHARED_COMPONENT);
        let bytes = files::read_limited(&path, Limits::bytes(limits.component_mib)).ok()??;
        (ContentHash::of(&bytes) == recording.component_hash).then_some(bytes)
    }
}

/// The origin of a finished match's game, and whether that may be copied.
fn whose(store: &Store, id: MatchId) -> Result<(Origin, bool)> {
    let game = store.stored_match(id)?.ok_or_else(|| phrase!("report-no-recording"))?.game;
    let origin = store.origin_of(&game);
    Ok((origin.clone(), store.may_copy(&origin, game.parts().1)))
}

/// The very component that made `recording`. It takes the origin of `current`, under which it was stored.
pub(crate) fn game_of(
    recording: &Recording,
    current: &Game,
    store: &Store,
    loader: &Loader,
    progress: &Progress,
) -> Result<Game> {
    if current.hash() == recording.component_hash {
        return Ok(current.clone());
    }
    let bytes = store.component_of(recording, loader.limits())?;
    loader.load_bytes(bytes.into(), current.origin(), progress)
}
