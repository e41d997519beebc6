//! What all players share: the games, the store, and the threads for slow work.

mod refresher;
mod replay;
mod workers;

use std::path::PathBuf;
use std::sync::{Arc, MutexGuard, OnceLock};

pub(crate) use refresher::Subscription;
pub(crate) use replay::{Replay, game_of};
pub(crate) use workers::{Job, Workers};

use crate::catalog::{Catalog, Game, Loader, Origin};
use crate::error::Result;
use crate::paths::Paths;
use crate::progress::Progress;
use crate::sandbox::{Compiler, Limits};
use crate::store::Store;
use crate::sync::{Waker, lock};
use crate::text::shell_word;
use refresher::CatalogRefresher;

/// Enough that games being compiled leave threads for the computer's thinking and for the store.
const MOST_WORKERS: usize = 8;

/// Clones share everything.
#[derive(Clone)]
pub(crate) struct Arcade {
    pub paths: Arc<Paths>,
    pub loader: Loader,
    pub store: Store,
    pub workers: Workers,
    refresher: Arc<CatalogRefresher>,
    /// The path of the game that the command line named by one.
    loose_path: Arc<OnceLock<String>>,
}

impl Arcade {
    /// `folders` hold games, besides the user's own games folder. It opens no game and no database.
    pub fn open(paths: Paths, limits: Limits, folders: &[PathBuf], compiler: Compiler) -> Self {
        let loader = Loader::with(limits, paths.cache.clone(), compiler);
        let folders = std::iter::once(&paths.games).chain(folders).cloned().collect();
        let (catalog, workers) =
            (Catalog::open(loader.clone(), folders), Workers::new(MOST_WORKERS));
        let refresher =
            CatalogRefresher::new(catalog, loader.clone(), workers.clone(), paths.games.clone());
        Self {
            store: Store::new(&paths.data),
            paths: Arc::new(paths),
            loader,
            workers,
            refresher: Arc::new(refresher),
            loose_path: Arc::default(),
        }
    }

    pub fn catalog(&self) -> MutexGuard<'_, Catalog> {
        lock(&self.refresher.catalog)
    }

    /// Keeps the catalog up to date, for as long as the subscription lives.
    pub fn watch_catalog(&self, waker: &Waker) -> Subscription {
        self.refresher.subscribe(waker)
    }

    /// Loads the game with this id or path.
    pub fn game(&self, name: &str) -> Result<Game> {
        let source = self.catalog().locate(name)?;
        if source.origin() == Origin::Loose {
            let _ = self.loose_path.set(name.into());
        }
        self.loader.load(&source, &Progress::default()).map_err(|error| error.about(name))
    }

    /// The command that opens `game` in line mode.
    pub fn line_command(&self, game: &Game) -> String {
        let path = self.loose_path.get().filter(|_| game.origin() == Origin::Loose);
        let mut command =
            format!("ficha play {} --lines", shell_word(path.map_or(game.id(), String::as_str)));
        if game.origin() == Origin::Installed {
            for folder in self.catalog().folders().iter().filter(|&each| *each != self.paths.games)
            {
                command += &format!(" --games {}", shell_word(&folder.to_string_lossy()));
            }
        }
        command
    }
}
