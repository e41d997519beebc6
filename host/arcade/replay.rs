//! Finding a recording and the component that made it.

use std::path::PathBuf;

use crate::catalog::{Game, Loader, Origin};
use crate::error::{Error, Result};
use crate::progress::Progress;
use crate::recording::Recording;
use crate::sandbox::Limits;
use crate::store::{MatchId, Store};
use crate::text::phrase;

/// A recording that is yet to be opened: slow work, which can be done on any thread.
pub(crate) struct Replay {
    store: Store,
    path: PathBuf,
    /// `Some` for a stored match.
    pub id: Option<MatchId>,
    /// The game whose lobby it was chosen in.
    current: Option<Game>,
}

impl Replay {
    /// An exported file, or one from the data folder.
    pub fn of_file(store: Store, path: PathBuf) -> Self {
        Self { store, path, id: None, current: None }
    }

    pub fn of(store: &Store, game: Game, recording: Option<MatchId>) -> Result<Self> {
        let path = store.recording(recording.ok_or_else(|| phrase!("report-no-recording"))?);
        Ok(Self { store: store.clone(), path, id: recording, current: Some(game) })
    }

    /// A finished match of any game.
    pub fn of_id(store: &Store, id: MatchId) -> Result<Self> {
        let path = Some(store.recording(id)).filter(|path| path.exists());
        let path = path.ok_or_else(|| phrase!("report-no-recording"))?;
        Ok(Self { store: store.clone(), path, id: Some(id), current: None })
    }

    /// The id of a finished match's game, and the match as a file that plays anywhere.
    pub fn export(store: &Store, id: MatchId, limits: &Limits) -> Result<(String, Vec<u8>)> {
        let Self { path, .. } = Self::of_id(store, id)?;
        let recording = Recording::read(&path, limits)?;
        let bytes = recording.to_bytes(&store.component_of(&recording, limits)?);
        Ok((recording.game, bytes.map_err(Error::reading(&path))?))
    }

    pub fn open(self, loader: &Loader, progress: &Progress) -> Result<(Game, Recording)> {
        let recording = Recording::read(&self.path, loader.limits())?;
        let game = game_of(&recording, self.current.as_ref(), &self.store, loader, progress)
            .map_err(|error| error.about(self.path.display()))?;
        Ok((game, Recording { component: None, ..recording }))
    }
}

/// The very component that made `recording`. It takes the origin of `current`, under which it was stored.
pub(crate) fn game_of(
    recording: &Recording,
    current: Option<&Game>,
    store: &Store,
    loader: &Loader,
    progress: &Progress,
) -> Result<Game> {
    if let Some(game) = current.filter(|game| game.hash() == recording.component_hash) {
        return Ok(game.clone());
    }
    let bytes = store.component_of(recording, loader.limits())?;
    loader.load_bytes(bytes.into(), current.map_or(Origin::Loose, Game::origin), progress)
}
