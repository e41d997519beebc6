//! The very component that made each recording, kept by its hash, so that no update spoils a save.

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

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
            let _no_pruning = self.components_lock().and_then(files::locked_shared)?;
            let is_new = !fs::read(&path).is_ok_and(|kept| kept == game.bytes());
            is_new.then(|| files::replace(&path, game.bytes())).transpose()
        };
        // A server has many saves to read for this, so it prunes in the background.
        if keep().map_err(Error::writing(&path))?.is_some() && !self.is_served() {
            self.prune_components();
        }
        Ok(())
    }

    /// When it cannot tell what is in use, it removes nothing.
    pub fn prune_components(&self) {
        if paths_in(&self.components()).count() <= SPARE_COMPONENTS {
            return;
        }
        let lock = self.components_lock().ok();
        let Some(_lock) = lock.filter(|lock| lock.try_lock().is_ok()) else { return };
        let kept = paths_in(&self.components()).collect::<Vec<_>>();
        // Saves first: a match that ends meanwhile has its result before it loses its save.
        let Some(saved) = self.components_of_saves() else { return };
        let unused = self.read(|database| {
            let mut recorded = database.prepare("SELECT 1 FROM results WHERE component = ?")?;
            let mut unused = Vec::new();
            for path in &kept {
                let hash = path.file_stem().unwrap_or_default().to_string_lossy();
                if !saved.contains(&*hash) && !recorded.exists([&*hash])? {
                    unused.push(path.clone());
                }
            }
            Ok(unused)
        });
        remove_all_but_newest(unused.unwrap_or_default(), SPARE_COMPONENTS);
    }

    pub(super) fn components_lock(&self) -> io::Result<File> {
        self.lock_file("components.lock")
    }

    fn component(&self, hash: ContentHash) -> PathBuf {
        self.components().join(format!("{hash}.wasm"))
    }

    fn components(&self) -> PathBuf {
        self.folder.join("components")
    }
}
