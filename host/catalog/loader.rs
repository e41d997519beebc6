use std::borrow::Cow;
use std::collections::VecDeque;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::loaded::{Component, Loaded, Role};
use super::runtime::{Runtime, Runtimes};
use super::shared::Shared;
use super::{Game, GameFile, Origin, Plugin, Publisher, Source, SourceLanguage};
use crate::cache::Cache;
use crate::error::{Error, Result};
use crate::hash::ContentHash;
use crate::progress::Progress;
use crate::sandbox::{Compiler, Joined, Limits, Program, Sandbox, SourceFiles};
use crate::sync::lock;
use crate::text::phrase;

/// Turns components and source files into [`Game`]s and bots. Bundled, dropped-in and recorded ones all come through here.
#[derive(Clone)]
pub struct Loader {
    sandbox: Arc<Sandbox>,
    cache: Cache,
    runtimes: Arc<Runtimes>,
    games: Arc<Shared<(ContentHash, Origin), Loaded>>,
    recent: Arc<Mutex<RecentGames>>,
}

/// The games last loaded, the newest first, which stay so while nobody has them.
#[derive(Default)]
struct RecentGames {
    games: VecDeque<Arc<Loaded>>,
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

    /// Loads the component, the core module, or the `.js` or `.py` file at `path`.
    pub fn open(&self, path: impl AsRef<Path>) -> Result<Game> {
        self.load(&Source::Loose(path.as_ref().into()), &Progress::default())
    }

    pub(crate) fn with(limits: Limits, cache: PathBuf, compiler: Compiler) -> Self {
        let cache = Cache::new(cache);
        let sandbox = Arc::new(Sandbox::new(limits, cache.clone(), compiler));
        Self {
            runtimes: Arc::new(Runtimes::new(Arc::clone(&sandbox), cache.clone())),
            sandbox,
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
        self.load_plugin(source, progress)?.into_game()
    }

    /// As [`load`](Self::load), for what may be a bot.
    pub(crate) fn load_plugin(&self, source: &Source, progress: &Progress) -> Result<Plugin> {
        match source {
            Source::Bundled(bundled) => {
                self.load_component(bundled.bytes.into(), Origin::Bundled, progress)
            }
            Source::Installed(path) | Source::Loose(path) | Source::Published(path, _) => {
                self.load_file(GameFile::read(path, self.limits())?, source.origin(), progress)
            }
        }
    }

    pub(crate) fn load_file(
        &self,
        file: GameFile,
        origin: Origin,
        progress: &Progress,
    ) -> Result<Plugin> {
        match file.language() {
            Some(language) => {
                let text = file.text()?;
                self.load_source(language, vec![(file.name, text)], origin, progress)
            }
            None => self.load_component(file.bytes.into(), origin, progress),
        }
    }

    /// Does the work that all games in `language` share, which the first time takes many seconds.
    pub(crate) fn prepare(&self, language: SourceLanguage, progress: &Progress) -> Result<()> {
        self.runtimes.current(language, progress).map(drop)
    }

    /// The game that a recording's component is.
    pub(crate) fn load_bytes(
        &self,
        bytes: Cow<'static, [u8]>,
        origin: Origin,
        progress: &Progress,
    ) -> Result<Game> {
        self.load_component(bytes, origin, progress)?.into_game()
    }

    pub(crate) fn load_component(
        &self,
        bytes: Cow<'static, [u8]>,
        origin: Origin,
        progress: &Progress,
    ) -> Result<Plugin> {
        if bytes.len() as u64 > Limits::bytes(self.limits().component_mib) {
            return Err(self.too_large());
        }
        if let Some((Joined { runtime, tail }, files)) = Joined::split(&bytes) {
            let runtime = self.runtimes.given(runtime, progress)?;
            return self.load_joined(runtime, tail.into(), files, origin, progress);
        }
        let hash = ContentHash::of(&bytes);
        self.load_once(hash, origin, progress, || {
            Ok((self.sandbox.load(&bytes, hash, progress)?, Component::Whole(bytes)))
        })
    }

    pub(crate) fn load_source(
        &self,
        language: SourceLanguage,
        files: SourceFiles,
        origin: Origin,
        progress: &Progress,
    ) -> Result<Plugin> {
        let runtime = self.runtimes.current(language, progress)?;
        // A save is loaded as one component, so the two together must be within the limit on those.
        let fits = |tail: &Vec<u8>| {
            let size = Joined { runtime: &runtime.bytes, tail }.len();
            size as u64 <= Limits::bytes(self.limits().component_mib)
        };
        let tail = Joined::tail_for(&runtime.bytes, &files)
            .filter(fits)
            .ok_or_else(|| self.too_large())?;
        self.load_joined(runtime, tail, files, origin, progress)
    }

    fn load_joined(
        &self,
        runtime: Arc<Runtime>,
        tail: Vec<u8>,
        files: SourceFiles,
        origin: Origin,
        progress: &Progress,
    ) -> Result<Plugin> {
        let hash = Joined { runtime: &runtime.bytes, tail: &tail }.hash();
        self.load_once(hash, origin, progress, || {
            Ok((runtime.program.with_files(files), Component::Source { runtime, tail }))
        })
    }

    /// Runs `compile` and asks what it is, unless it is loaded already.
    fn load_once(
        &self,
        hash: ContentHash,
        origin: Origin,
        progress: &Progress,
        compile: impl FnOnce() -> Result<(Program, Component)>,
    ) -> Result<Plugin> {
        let key = (hash, origin.clone());
        let load = || {
            let (mut program, component) = compile()?;
            program.is_source_private = origin.publisher().is_some_and(Publisher::is_account);
            let role = Role::of(&mut program, &origin)?;
            let loaded = Arc::new(Loaded { program, role, component, hash, origin });
            let RecentGames { games, most } = &mut *lock(&self.recent);
            games.push_front(Arc::clone(&loaded));
            games.truncate(*most);
            Ok(loaded)
        };
        self.games.get_or_load(key, progress, load).map(Plugin::of)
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
