//! The runtimes that play a game from its source, each loaded once for all games.

use std::borrow::Cow;
use std::path::Path;
use std::sync::{Arc, Mutex};

use super::shared::{Shared, lock_unless_cancelled};
use crate::cache::Cache;
use crate::error::Result;
use crate::files;
use crate::hash::ContentHash;
use crate::progress::Progress;
use crate::sandbox::{Limits, Program, Sandbox};
use crate::toolchain::python;

static JAVASCRIPT: &[u8] = include_bytes!("../bundled/runtime-js.wasm");
/// Empty but in a build by `scripts/dist`.
static PYTHON: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/runtime-python.wasm"));

/// A language in which one file is a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SourceLanguage {
    JavaScript,
    Python,
}

impl SourceLanguage {
    pub const ALL: [Self; 2] = [Self::JavaScript, Self::Python];

    /// The language that a file's name says it is in.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|language| extension.eq_ignore_ascii_case(language.extension()))
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::JavaScript => "js",
            Self::Python => "py",
        }
    }
}

pub(crate) struct Runtime {
    pub bytes: Cow<'static, [u8]>,
    pub hash: ContentHash,
    pub(super) program: Program,
}

pub(super) struct Runtimes {
    sandbox: Arc<Sandbox>,
    cache: Cache,
    loaded: Shared<ContentHash, Runtime>,
    /// This ficha's own, by language. They stay loaded, as the next file or the next save will need them.
    current: [Mutex<Option<Arc<Runtime>>>; SourceLanguage::ALL.len()],
}

impl Runtimes {
    pub fn new(sandbox: Arc<Sandbox>, cache: Cache) -> Self {
        Self { sandbox, cache, loaded: Shared::default(), current: Default::default() }
    }

    /// The runtime for a source file.
    pub fn current(&self, language: SourceLanguage, progress: &Progress) -> Result<Arc<Runtime>> {
        let mut current = lock_unless_cancelled(&self.current[language as usize], progress)?;
        if let Some(runtime) = &*current {
            return Ok(Arc::clone(runtime));
        }
        let bytes: Cow<'static, [u8]> = match language {
            SourceLanguage::JavaScript => JAVASCRIPT.into(),
            SourceLanguage::Python if !PYTHON.is_empty() => PYTHON.into(),
            SourceLanguage::Python => self.built_python(progress)?.into(),
        };
        let runtime = self.load(ContentHash::of(&bytes), || bytes, progress)?;
        Ok(Arc::clone(current.insert(runtime)))
    }

    /// The runtime that came inside a component, which may be another release's.
    pub fn given(&self, bytes: &[u8], progress: &Progress) -> Result<Arc<Runtime>> {
        self.load(ContentHash::of(bytes), || bytes.to_vec().into(), progress)
    }

    fn load(
        &self,
        hash: ContentHash,
        bytes: impl FnOnce() -> Cow<'static, [u8]>,
        progress: &Progress,
    ) -> Result<Arc<Runtime>> {
        self.loaded.get_or_load(hash, progress, || {
            let bytes = bytes();
            let program = self.sandbox.load(&bytes, hash, progress)?;
            Ok(Arc::new(Runtime { bytes, hash, program }))
        })
    }

    /// componentize-py gives new bytes each time, so what it made is kept.
    fn built_python(&self, progress: &Progress) -> Result<Vec<u8>> {
        let sources = python::runtime_sources();
        let texts: Vec<_> = sources.iter().map(|(_, text)| text.as_bytes()).collect();
        let name = format!("{}.runtime", ContentHash::of_parts(&texts));
        let limit = Limits::bytes(self.sandbox.limits().component_mib);
        if let Some(kept) = self.cache.get(&name).and_then(|packed| files::inflate(&packed, limit))
        {
            return Ok(kept);
        }
        let built = python::build_runtime(progress)?;
        if let Ok(packed) = files::deflate(&built) {
            self.cache.put(&name, &packed);
        }
        Ok(built)
    }
}
