use std::env;
use std::io::{self, IsTerminal, Write};
use std::sync::LazyLock;

use super::GlobalArgs;
use crate::arcade::Arcade;
use crate::catalog::Game;
use crate::config::{Config, ServeSettings};
use crate::error::{Error, Kind, Result};
use crate::look::{Capabilities, Colours, Look, preferred_language};
use crate::paths::Paths;
use crate::platform;
use crate::player::Player;
use crate::progress::{self, Progress};
use crate::sandbox::Compiler;
use crate::store::PlayerId;
use crate::text::{Language, phrase};

/// What the flags, the settings and the environment add up to, for every command.
pub(super) struct Context {
    global: GlobalArgs,
    /// The defaults until [`open`](Self::open) has read the file.
    config: Config,
}

impl Context {
    pub fn new(global: GlobalArgs) -> Self {
        let mut config = Config::default();
        config.player.appearance.ascii = global.ascii;
        Self { global, config }
    }

    /// Reads the settings, and the games folders.
    pub fn open(&mut self) -> Result<Arcade> {
        let paths = Paths::from_environment()?;
        self.config = Config::read(&paths.config)?;
        self.config.player.appearance.ascii |= self.global.ascii;
        if let Some(missing) = self.global.games.iter().find(|folder| !folder.is_dir()) {
            return Err(Error::usage(phrase!("no-such-folder", path = missing)));
        }
        let program = platform::own_executable().map_err(|error| {
            Error::new(
                Kind::Environment,
                phrase!("sandbox-unavailable", reason = error.to_string()),
            )
        })?;
        let (Config { limits, storage, .. }, compiler) = (&self.config, Compiler::Child(program));
        Ok(Arcade::open(paths, *limits, storage.recordings_mib, &self.global.games, compiler))
    }

    /// The person at this terminal.
    pub fn player(&self) -> Player {
        Player::guest(PlayerId::GUEST, self.config.player.clone(), self.language())
    }

    pub fn serve_settings(&self) -> ServeSettings {
        self.config.serve.clone()
    }

    pub fn language(&self) -> Language {
        self.global.lang.or(self.config.player.language).unwrap_or_else(locale_language)
    }

    /// How to print lines on standard output.
    pub fn look(&self) -> Look {
        let look = Look::new(capabilities(), self.config.player.appearance);
        if look.colours == Colours::None || platform::supports_ansi() {
            return look;
        }
        Look { colours: Colours::None, ..look }
    }

    pub fn fold(&self, text: &str) -> String {
        Look::new(capabilities(), self.config.player.appearance).charset.fold(text).into_owned()
    }

    /// Prints a line for people. Unlike `println!`, it survives a closed pipe.
    pub fn print(&self, line: &str) -> Result<()> {
        print_exactly(&self.fold(line))
    }

    pub fn complain(&self, error: &Error) {
        let lines =
            [vec![error.message(self.language())], error.backtrace(self.language())].concat();
        let text = format!("ficha: {}\n", self.fold(&lines.join("\n")));
        let _ = platform::stderr().write_all(text.as_bytes());
    }

    /// Loads the game with this id or path.
    pub fn game(&self, arcade: &Arcade, name: &str) -> Result<Game> {
        self.run_reporting_progress(|_| arcade.game(name))
    }

    /// Loads every game that the catalog does not know yet.
    pub fn learn_games(&self, arcade: &Arcade) -> Result<()> {
        self.run_reporting_progress(|_| {
            arcade.catalog().learn_all();
            Ok(())
        })
    }

    /// Does work that may be slow, such as compiling, and meanwhile tells a person that it goes on.
    pub fn run_reporting_progress<T: Send>(
        &self,
        work: impl FnOnce(&Progress) -> Result<T> + Send,
    ) -> Result<T> {
        if !io::stderr().is_terminal() {
            return work(&Progress::default());
        }
        progress::run_reporting_progress(work, |news| {
            _ = writeln!(platform::stderr(), "{}", self.fold(&news.say(self.language())))
        })
    }
}

/// Prints a line for programs, at once.
pub(super) fn print_exactly(line: &str) -> Result<()> {
    let mut stdout = platform::stdout();
    let printed = stdout.write_all(format!("{line}\n").as_bytes()).and_then(|()| stdout.flush());
    printed.map_err(Error::console)
}

/// What standard output can show.
pub(super) fn capabilities() -> Capabilities {
    static DETECTED: LazyLock<Capabilities> =
        LazyLock::new(|| Capabilities::detect(&variable, io::stdout().is_terminal()));
    *DETECTED
}

/// Whether a person is there to use the full screen.
pub(super) fn has_screen() -> bool {
    platform::has_keyboard() && capabilities().can_move_cursor
}

pub(super) fn locale_language() -> Language {
    preferred_language(&variable, platform::system_languages)
}

/// The name of the locale that says how numbers are written, or nothing.
pub(super) fn system_locale() -> String {
    let named = ["LC_ALL", "LC_NUMERIC", "LANG"].into_iter().find_map(variable);
    named.or_else(|| platform::system_languages().into_iter().next()).unwrap_or_default()
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}
