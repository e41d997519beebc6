//! Finding a recording and the component that made it.

use std::path::PathBuf;

use crate::catalog::{Game, Loader, Origin};
use crate::error::Result;
use crate::progress::Progress;
use crate::recording::Recording;
use crate::store::{MatchId, Store};
use crate::text::phrase;

/// A recording that is yet to be opened: slow work, which can be done on any thread.
pub(crate) struct Replay {
    store: Store,
    path: PathBuf,
    /// The game whose lobby it was chosen in.
    current: Option<Game>,
}

impl Replay {
    /// An exported file, or one from the data folder.
    pub fn of_file(store: Store, path: PathBuf) -> Self {
        Self { store, path, current: None }
    }

    pub fn of(store: &Store, game: Game, recording: Option<MatchId>) -> Result<Self> {
        let path = store.recording(recording.ok_or_else(|| phrase!("report-no-recording"))?);
        Ok(Self { store: store.clone(), path, current: Some(game) })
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
