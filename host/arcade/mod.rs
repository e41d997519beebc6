//! What all players share: the games, the store, and the threads for slow work.

mod install;
mod pictures;
mod refresher;
mod replay;
mod uninstall;
mod workers;

use std::path::{Path, PathBuf};
use std::sync::{Arc, MutexGuard, OnceLock};
use std::time::Duration;

pub(crate) use refresher::Subscription;
pub(crate) use replay::{Replay, SHARED_COMPONENT, StoredRecording, game_of};
pub(crate) use workers::{Job, PoolOptions, Workers};

use crate::catalog::{Bot, Catalog, Entry, Game, GameSummary, Loader, Origin};
use crate::error::Result;
use crate::paths::Paths;
use crate::progress::Progress;
use crate::sandbox::{Compiler, Limits};
use crate::store::{GameKey, Store};
use crate::sync::{Waker, lock};
use crate::text::shell_word;
use pictures::Pictures;
use refresher::CatalogRefresher;

/// Enough that games being compiled leave threads for the computer's thinking and for the store.
const LOCAL_WORKERS: PoolOptions =
    PoolOptions { most_threads: 8, idle_limit: None, is_low_priority: false };
/// So many that slow jobs share the processor with quick ones, and do not keep them in the queue.
const SERVER_WORKERS: PoolOptions = PoolOptions {
    most_threads: 128,
    idle_limit: Some(Duration::from_secs(3)),
    is_low_priority: false,
};
/// How many games a server keeps loaded while nobody plays them.
const GAMES_KEPT: usize = 32;

/// Clones share everything.
#[derive(Clone)]
pub(crate) struct Arcade {
    pub paths: Arc<Paths>,
    pub loader: Loader,
    pub store: Store,
    pub workers: Workers,
    /// For the computer's thinking.
    pub thinkers: Workers,
    pub pictures: Arc<Pictures>,
    refresher: Arc<CatalogRefresher>,
    /// The path of the game that the command line named by one.
    loose_path: Arc<OnceLock<String>>,
}

impl Arcade {
    /// `folders` hold games, besides the user's own games folder. It opens no game and no database.
    pub fn open(
        paths: Paths,
        limits: Limits,
        recordings_mib: u64,
        folders: &[PathBuf],
        compiler: Compiler,
    ) -> Self {
        let loader = Loader::with(limits, paths.cache.clone(), compiler);
        let folders = std::iter::once(&paths.games).chain(folders).cloned().collect();
        let store = Store::new(&paths.data, Limits::bytes(recordings_mib));
        let shelves = vec![paths.downloads(), store.uploads_folder()];
        let (catalog, workers) =
            (Catalog::open(loader.clone(), folders, shelves), Workers::new(LOCAL_WORKERS));
        let refresher = CatalogRefresher::new(catalog, loader.clone(), workers.clone(), &paths);
        Self {
            store,
            paths: Arc::new(paths),
            loader,
            thinkers: workers.clone(),
            workers,
            pictures: Arc::default(),
            refresher: Arc::new(refresher),
            loose_path: Arc::default(),
        }
    }

    /// The same arcade, for many players at once. What the store has to tell goes to the log.
    pub fn for_server(self, memory_budget: u64) -> Result<Self> {
        self.loader.keep_loaded(GAMES_KEPT);
        self.loader.set_memory_budget(memory_budget);
        self.store.open_for_server()?;
        Ok(Self {
            workers: Workers::new(SERVER_WORKERS),
            thinkers: Workers::new(PoolOptions { is_low_priority: true, ..SERVER_WORKERS }),
            ..self
        })
    }

    pub fn catalog(&self) -> MutexGuard<'_, Catalog> {
        lock(&self.refresher.catalog)
    }

    /// Keeps the catalog up to date, for as long as the subscription lives.
    pub fn watch_catalog(&self, waker: &Waker) -> Subscription {
        self.refresher.subscribe(waker)
    }

    /// Has every menu show what this process has just changed on a shelf. A new game's `file` is loaded first.
    pub fn refresh_catalog(&self, file: Option<&Path>) {
        self.refresher.refresh(file);
    }

    /// Loads the game with this name or path.
    pub fn game(&self, name: &str) -> Result<Game> {
        let source = self.catalog().locate(name)?;
        if source.origin() == Origin::Loose {
            let _ = self.loose_path.set(name.into());
        }
        self.loader.load(&source, &Progress::default()).map_err(|error| error.about(name))
    }

    /// Loads the game that the menu lists with this name. Unlike [`game`](Self::game), it takes no path.
    pub fn listed_game(&self, name: &str) -> Result<Game> {
        let source = self.catalog().listed(name)?.source.clone();
        self.loader.load(&source, &Progress::default()).map_err(|error| error.about(name))
    }

    /// The listed game that `bot` plays. A bare id is the first game that has it.
    pub fn game_for(&self, bot: &Bot) -> Result<Game> {
        let (catalog, wanted) = (self.catalog(), &bot.profile().game);
        let with_id =
            catalog.entries().iter().filter_map(Entry::summary).find(|game| game.id == *wanted);
        let name = with_id.map_or(wanted, |game| &game.name).clone();
        drop(catalog);
        self.listed_game(&name)
    }

    /// What the menu lists for a game that has results or saves.
    pub fn summary_of(&self, game: &GameKey) -> Option<GameSummary> {
        let (origin, id) = game.parts();
        self.catalog().successor(origin, id).cloned()
    }

    /// The command that opens `game` in line mode.
    pub fn line_command(&self, game: &Game) -> String {
        let path = self.loose_path.get().filter(|_| game.origin() == Origin::Loose);
        let mut command =
            format!("ficha play {} --lines", shell_word(path.unwrap_or(&game.name())));
        if game.origin() == Origin::Installed {
            for folder in self.catalog().folders().iter().filter(|&each| *each != self.paths.games)
            {
                command += &format!(" --games {}", shell_word(&folder.to_string_lossy()));
            }
        }
        command
    }
}
