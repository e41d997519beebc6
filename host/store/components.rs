//! The very component that made each recording, kept by its hash, so that no update spoils a save.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

use super::database::rows;
use super::{Store, remove_all_but_newest};
use crate::catalog::Game;
use crate::error::{Error, Result};
use crate::files;
use crate::files::paths_in;
use crate::hash::ContentHash;
use crate::platform;
use crate::recording::Recording;
use crate::sandbox::Limits;
use crate::text::phrase;

/// Components that nothing refers to, kept for the sake of saves that were copied elsewhere.
pub(super) const SPARE_COMPONENTS: usize = 8;

impl Store {
    /// The component of a recording: its own, else the one kept here.
    pub fn component_of(&self, recording: &Recording, limits: &Limits) -> Result<Vec<u8>> {
        let hash = recording.component_hash;
        let kept = || {
            let limit = Limits::bytes(limits.component_mib);
            let bytes = files::read_limited(&self.component(hash), limit).ok()??;
            (ContentHash::of(&bytes) == hash).then_some(bytes)
        };
        let missing = || phrase!("component-missing", game = &recording.game).into();
        recording.component.clone().or_else(kept).ok_or_else(missing)
    }

    /// Whatever refers to the component must be stored first, or another host might prune it.
    pub(super) fn keep_component(&self, game: &Game) -> Result<()> {
        let (folder, path) = (self.components(), self.component(game.hash()));
        let keep = || {
            platform::create_private_folder(&folder)?;
            let no_pruning = platform::folder_lock(&folder)?;
            no_pruning.lock_shared()?;
            let is_new = !fs::read(&path).is_ok_and(|kept| kept == game.bytes());
            is_new.then(|| files::replace(&path, game.bytes())).transpose()
        };
        if keep().map_err(Error::writing(&path))?.is_some() {
            self.prune_components();
        }
        Ok(())
    }

    /// When it cannot tell what is in use, it removes nothing.
    pub(super) fn prune_components(&self) {
        if paths_in(&self.components()).count() <= SPARE_COMPONENTS {
            return;
        }
        let lock = platform::folder_lock(&self.components()).ok();
        let Some(_lock) = lock.filter(|lock| lock.try_lock().is_ok()) else { return };
        let mut kept: Vec<_> = paths_in(&self.components()).collect();
        // Saves first: a match that ends meanwhile has its result before it loses its save.
        let mut used: HashSet<_> =
            self.all_saves().into_iter().map(|saved| saved.metadata.component).collect();
        let sql = "SELECT DISTINCT component FROM results WHERE component IS NOT NULL";
        let Ok(recorded) =
            self.read(|database| rows(database, sql, [], |row| row.get::<_, String>(0)))
        else {
            return;
        };
        used.extend(recorded);
        kept.retain(|path| {
            !used.contains(&*path.file_stem().unwrap_or_default().to_string_lossy())
        });
        remove_all_but_newest(kept, SPARE_COMPONENTS);
    }

    fn component(&self, hash: ContentHash) -> PathBuf {
        self.components().join(format!("{hash}.wasm"))
    }

    fn components(&self) -> PathBuf {
        self.folder.join("components")
    }
}
