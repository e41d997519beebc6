use std::path::PathBuf;

use crate::catalog::{Catalog, Game, Loader, Origin};
use crate::config::{Change, Config};
use crate::error::{Error, Kind, Result};
use crate::paths::Paths;
use crate::platform;
use crate::progress::Progress;
use crate::sandbox::Compiler;
use crate::text::{Language, phrase, shell_word};

/// What every command and front end works with: the user's files, settings and games.
pub(crate) struct Host {
    pub paths: Paths,
    pub config: Config,
    pub loader: Loader,
    pub catalog: Catalog,
    /// The language in force, which the command line may have chosen over the settings.
    pub language: Language,
    /// The path of the last game that was loaded by one.
    loose_path: String,
}

impl Host {
    /// `folders` hold games, besides the user's own games folder.
    pub fn open(
        paths: Paths,
        config: Config,
        folders: &[PathBuf],
        language: Language,
    ) -> Result<Self> {
        if let Some(missing) = folders.iter().find(|folder| !folder.is_dir()) {
            return Err(Error::usage(phrase!("no-such-folder", path = missing)));
        }
        let program = platform::own_executable().map_err(|error| {
            Error::new(
                Kind::Environment,
                phrase!("sandbox-unavailable", reason = error.to_string()),
            )
        })?;
        Ok(Self::with_compiler(paths, config, folders, language, Compiler::Child(program)))
    }

    pub fn with_compiler(
        paths: Paths,
        config: Config,
        folders: &[PathBuf],
        language: Language,
        compiler: Compiler,
    ) -> Self {
        let loader = Loader::with(config.limits, paths.cache.clone(), compiler);
        let folders = std::iter::once(&paths.games).chain(folders).cloned().collect();
        let catalog = Catalog::open(loader.clone(), folders);
        Self { paths, config, loader, catalog, language, loose_path: String::new() }
    }

    /// Loads the game with this id or path.
    pub fn game(&mut self, name: &str) -> Result<Game> {
        let source = self.catalog.locate(name)?;
        if source.origin() == Origin::Loose {
            self.loose_path = name.into();
        }
        self.loader.load(&source, &Progress::default()).map_err(|error| error.about(name))
    }

    /// The command that opens `game` in line mode.
    pub fn line_command(&self, game: &Game) -> String {
        let name = if game.origin() == Origin::Loose { &self.loose_path } else { game.id() };
        let mut command = format!("ficha play {} --lines", shell_word(name));
        if game.origin() == Origin::Installed {
            for folder in self.catalog.folders().iter().filter(|&each| *each != self.paths.games) {
                command += &format!(" --games {}", shell_word(&folder.to_string_lossy()));
            }
        }
        command
    }

    /// Changes a setting. On an error it holds all the same, until the program ends.
    pub fn change(&mut self, change: &Change) -> Result<()> {
        if let Change::Language(language) = change {
            self.language = *language;
        }
        self.config.change(change, &self.paths.config)
    }
}
