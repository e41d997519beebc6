use std::borrow::Cow;
use std::collections::{HashMap, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, TryLockError};
use std::time::Duration;
use std::{fmt, thread};

use super::description::Description;
use super::game::WeakGame;
use super::source::plain_file;
use super::{Game, Origin, Source};
use crate::cache::Cache;
use crate::error::{Error, Result};
use crate::files;
use crate::hash::ContentHash;
use crate::progress::Progress;
use crate::sandbox::{Compiler, Limits, Sandbox};
use crate::sync::lock;
use crate::text::phrase;

/// How often a load that waits for another of the same game looks whether it was cancelled.
const CHECK_EVERY: Duration = Duration::from_millis(10);

/// Its lock is held while the game is being loaded.
type Slot = Arc<Mutex<WeakGame>>;

/// Turns components into [`Game`]s. Bundled, dropped-in and recorded ones all come through here.
#[derive(Clone)]
pub struct Loader {
    sandbox: Arc<Sandbox>,
    cache: Cache,
    /// So that a game is loaded once, however many ask for it.
    games: Arc<Mutex<HashMap<(ContentHash, Origin), Slot>>>,
    recent: Arc<Mutex<RecentGames>>,
}

/// The games last loaded, the newest first, which stay so while nobody has them.
#[derive(Default)]
struct RecentGames {
    games: VecDeque<Game>,
    most: usize,
}

impl Loader {
    /// A loader with the default limits, which keeps compiled code in the folder `cache`.
    ///
    /// It compiles in this process, which no limit bounds, so give it only components that you trust.
    /// The `ficha` command compiles in a child process instead.
    pub fn new(cache: impl Into<PathBuf>) -> Self {
        Self::with(Limits::default(), cache.into(), Compiler::Here)
    }

    /// Loads the component, or the core module, at `path`.
    pub fn open(&self, path: impl AsRef<Path>) -> Result<Game> {
        self.load(&Source::Loose(path.as_ref().into()), &Progress::default())
    }

    pub(crate) fn with(limits: Limits, cache: PathBuf, compiler: Compiler) -> Self {
        let cache = Cache::new(cache);
        Self {
            sandbox: Arc::new(Sandbox::new(limits, cache.clone(), compiler)),
            cache,
            games: Arc::default(),
            recent: Arc::default(),
        }
    }

    pub(crate) fn keep_loaded(&self, games: usize) {
        lock(&self.recent).most = games;
    }

    /// Limits what all matches together may take.
    pub(crate) fn set_memory_budget(&self, bytes: u64) {
        self.sandbox.memory.set_budget(bytes);
    }

    pub(crate) fn limits(&self) -> &Limits {
        self.sandbox.limits()
    }

    pub(super) fn cache(&self) -> &Cache {
        &self.cache
    }

    /// An error does not name the source; see [`Error::about`].
    pub(crate) fn load(&self, source: &Source, progress: &Progress) -> Result<Game> {
        let bytes = match source {
            Source::Bundled(bundled) => Cow::Borrowed(bundled.bytes),
            Source::Installed(path) | Source::Loose(path) => {
                plain_file(path)?;
                let limit = Limits::bytes(self.limits().component_mib);
                let bytes = files::read_limited(path, limit).map_err(Error::unreadable)?;
                Cow::Owned(bytes.ok_or_else(|| self.too_large())?)
            }
        };
        self.load_bytes(bytes, source.origin(), progress)
    }

    pub(crate) fn load_bytes(
        &self,
        bytes: Cow<'static, [u8]>,
        origin: Origin,
        progress: &Progress,
    ) -> Result<Game> {
        if bytes.len() as u64 > Limits::bytes(self.limits().component_mib) {
            return Err(self.too_large());
        }
        let hash = ContentHash::of(&bytes);
        let slot = self.slot(hash, origin);
        let mut loaded = loop {
            match slot.try_lock() {
                Ok(loaded) => break loaded,
                Err(TryLockError::Poisoned(poisoned)) => break poisoned.into_inner(),
                Err(TryLockError::WouldBlock) => {
                    progress.check().map(|()| thread::sleep(CHECK_EVERY))?
                }
            }
        };
        if let Some(game) = loaded.upgrade() {
            return Ok(game);
        }
        let mut program = self.sandbox.load(&bytes, hash, progress)?;
        let description = Description::of(&mut program)?;
        let game = Game::new(program, description, bytes, hash, origin);
        *loaded = WeakGame::of(&game);
        let RecentGames { games, most } = &mut *lock(&self.recent);
        games.push_front(game.clone());
        games.truncate(*most);
        Ok(game)
    }

    fn slot(&self, hash: ContentHash, origin: Origin) -> Slot {
        let mut games = lock(&self.games);
        games.retain(|_, slot| Arc::strong_count(slot) > 1 || lock(slot).upgrade().is_some());
        Arc::clone(games.entry((hash, origin)).or_default())
    }

    fn too_large(&self) -> Error {
        phrase!("load-too-large", limit = self.limits().component_mib).into()
    }
}

impl fmt::Debug for Loader {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Loader").field("cache", &self.cache).finish_non_exhaustive()
    }
}
