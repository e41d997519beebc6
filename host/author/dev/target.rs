//! What `ficha dev` plays: a project that it builds, a source file, or a component that something else builds.

use std::path::{Path, PathBuf};

use crate::author::project::{BuildFailure, Project};
use crate::catalog::{Game, Loader, Source, file_meant_by, is_game_file};
use crate::error::{Error, Kind, Result};
use crate::progress::Progress;
use crate::text::phrase;
use crate::watch::FolderWatcher;

#[derive(Clone, Debug)]
pub(crate) enum DevTarget {
    Project(Project),
    File(PathBuf),
}

impl DevTarget {
    pub fn open(path: &Path) -> Result<Self> {
        let path = &file_meant_by(path);
        if path.is_dir() || !is_game_file(path) {
            return Project::open(path).map(Self::Project);
        }
        dunce::canonicalize(path).map(Self::File).map_err(Error::reading(path))
    }

    pub(super) fn load(&self, loader: &Loader, progress: &Progress) -> Result<Game, BuildFailure> {
        match self {
            Self::Project(project) => project.build(loader, progress),
            Self::File(path) => Ok(loader.load(&Source::Loose(path.clone()), progress)?),
        }
    }

    /// Calls `changed`, on a thread of its own, whenever there is something new to load.
    pub(super) fn watch(&self, changed: impl Fn() + Send + 'static) -> Result<FolderWatcher> {
        let file = match self {
            Self::Project(project) => return project.watch(changed),
            Self::File(path) => path.clone(),
        };
        // Tools replace the file, or remove its whole folder first, so the folder above is watched too.
        let folders: Vec<_> = file.ancestors().skip(1).take(2).map(PathBuf::from).collect();
        FolderWatcher::start(move || folders.clone(), move |path| file.starts_with(path), changed)
            .map_err(|error| {
                Error::new(
                    Kind::Environment,
                    phrase!("project-cannot-watch", reason = error.to_string()),
                )
            })
    }
}
