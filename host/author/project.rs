//! A game's folder, and the component built from it.

use std::borrow::Cow;
use std::cell::Cell;
use std::fs;
use std::path::{Path, PathBuf};

use super::build_file::{self, BuildFile};
use super::sources::{self, DIST};
use super::{modules, python, rust};
use crate::catalog::{Game, Loader, Origin, Plugin, Source, SourceLanguage};
use crate::error::{Error, Result};
use crate::files::publish;
use crate::progress::Progress;
use crate::sandbox::componentize;
use crate::text::phrase;
use crate::toolchain::ToolRunner;
use crate::watch::FolderWatcher;

/// In [`DIST`]: the fingerprint of the sources last built, and the game's id.
const STAMP: &str = ".built";

#[derive(Clone, Debug)]
pub(crate) struct Project {
    /// As it was given, so that messages show short paths.
    folder: PathBuf,
    toolchain: Toolchain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Toolchain {
    /// The command in `ficha.toml`.
    Own,
    Rust,
    Python,
    /// No tool: the runtime takes its source.
    JavaScript,
}

#[derive(Clone, Debug)]
pub(crate) struct BuildFailure {
    pub error: Error,
    /// What the build tool said, safe to print.
    pub output: Vec<String>,
}

impl Project {
    pub fn open(folder: &Path) -> Result<Self> {
        let toolchain = match folder {
            _ if !folder.is_dir() => return Err(phrase!("no-such-folder", path = folder).into()),
            _ if folder.join(build_file::NAME).is_file() => Toolchain::Own,
            _ if folder.join(rust::MANIFEST).is_file() => Toolchain::Rust,
            _ if folder.join(python::MAIN).is_file() => Toolchain::Python,
            _ if folder.join(modules::JAVASCRIPT_MAIN).is_file() => Toolchain::JavaScript,
            _ => {
                let path = std::path::absolute(folder).unwrap_or_else(|_| folder.into());
                return Err(phrase!("project-not-one", path = &path).into());
            }
        };
        Ok(Self { folder: folder.into(), toolchain })
    }

    /// Whether it is in a compiled language.
    pub fn has_build_tool(&self) -> bool {
        matches!(self.toolchain, Toolchain::Own | Toolchain::Rust)
    }

    /// Where the build puts the component of the game or bot `id`.
    pub fn component(&self, id: &str) -> PathBuf {
        component_in(&self.folder, id)
    }

    /// Brings the component up to date and loads it, writing nothing to the terminal. Cancelling
    /// `progress` kills the build tool.
    pub fn build(&self, loader: &Loader, progress: &Progress) -> Result<Game, BuildFailure> {
        let mut tools = ToolRunner::captured(progress);
        let built = self.update(loader, &mut tools).and_then(Plugin::into_game);
        built.map_err(|error| BuildFailure { error, output: tools.into_output() })
    }

    /// Calls `changed`, on a thread of its own, after each save of a source file.
    pub fn watch(&self, changed: impl Fn() + Send + 'static) -> Result<FolderWatcher> {
        if self.toolchain != Toolchain::Own {
            return sources::watch(&self.folder, None, changed);
        }
        // An unknown command may write among the sources, and must not set itself off for ever.
        let folder = self.folder.clone();
        let output = BuildFile::read(&folder).ok().map(|file| file.output);
        let built = output
            .as_deref()
            .and_then(|output| output.parent()?.iter().find(|part| *part != "."))
            .map(PathBuf::from);
        let last = Cell::new(sources::fingerprint(&folder, built.as_deref()));
        sources::watch(&self.folder, built.clone(), move || {
            let now = sources::fingerprint(&folder, built.as_deref());
            if last.replace(now) != now {
                changed();
            }
        })
    }

    /// As [`rebuild`](Self::rebuild), unless the last component is known to be current.
    pub fn update(&self, loader: &Loader, tools: &mut ToolRunner<'_>) -> Result<Plugin> {
        match self.current().map(|path| loader.load_plugin(&Source::Loose(path), tools.progress)) {
            Some(Ok(game)) => Ok(game),
            _ => self.rebuild(loader, tools),
        }
    }

    /// Runs the build tool, loads what it made, and only then replaces the last component.
    pub fn rebuild(&self, loader: &Loader, tools: &mut ToolRunner<'_>) -> Result<Plugin> {
        let fingerprint = self.fingerprint();
        let folder = dunce::canonicalize(&self.folder).map_err(Error::reading(&self.folder))?;
        let progress = tools.progress;
        let load = |built: Vec<u8>| {
            loader.load_component(
                Cow::Owned(componentize(&built)?.into_owned()),
                Origin::Loose,
                progress,
            )
        };
        let game = match self.toolchain {
            Toolchain::Own => load(BuildFile::read(&folder)?.build(&folder, tools)?),
            Toolchain::Rust => load(rust::build(&folder, tools)?),
            Toolchain::Python => load(python::build(&folder, tools)?),
            Toolchain::JavaScript => {
                let files =
                    modules::files(&folder, modules::JAVASCRIPT_MAIN, SourceLanguage::JavaScript)?;
                loader.load_source(SourceLanguage::JavaScript, files, Origin::Loose, progress)
            }
        }?;
        publish(&self.component(game.id()), &game.bytes())?;
        if let Some(fingerprint) = fingerprint {
            let stamp = format!("{fingerprint} {}", game.id());
            publish(&self.folder.join(DIST).join(STAMP), stamp.as_bytes())?;
        }
        Ok(game)
    }

    /// Cargo knows what is current. componentize-py does not, and gives new bytes each time, which
    /// then take seconds to compile.
    fn fingerprint(&self) -> Option<blake3::Hash> {
        (self.toolchain == Toolchain::Python).then(|| sources::fingerprint(&self.folder, None))?
    }

    fn current(&self) -> Option<PathBuf> {
        let stamp = fs::read_to_string(self.folder.join(DIST).join(STAMP)).ok()?;
        let (fingerprint, id) = stamp.split_once(' ')?;
        (self.fingerprint()?.to_hex().as_str() == fingerprint)
            .then(|| component_in(&self.folder, id))
    }
}

/// Where the component of the game `id` goes, if its source is in `folder`.
pub(crate) fn component_in(folder: &Path, id: &str) -> PathBuf {
    folder.strip_prefix(".").unwrap_or(folder).join(DIST).join(format!("{id}.wasm"))
}
