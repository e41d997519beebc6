use std::env;
use std::io::{self, IsTerminal, Write};

use super::Shared;
use crate::catalog::Game;
use crate::config::Config;
use crate::error::{Error, Result};
use crate::host::Host;
use crate::look::Look;
use crate::paths::Paths;
use crate::progress::{self, Progress};
use crate::text::Language;

/// What the flags, the settings and the environment add up to, for every command.
pub(super) struct Context {
    shared: Shared,
    /// The defaults until [`host`](Self::host) has read the file.
    config: Config,
}

impl Context {
    pub fn new(shared: Shared) -> Self {
        Self { shared, config: Config::default() }
    }

    pub fn host(&mut self) -> Result<Host> {
        let paths = Paths::from_environment()?;
        self.config = Config::read(&paths.config)?;
        Host::open(paths, self.config.clone(), &self.shared.games, self.language())
    }

    pub fn language(&self) -> Language {
        self.shared.lang.or(self.config.language).unwrap_or_else(locale_language)
    }

    /// What standard output can show.
    pub fn look(&self) -> Look {
        let ascii = self.shared.ascii || self.config.ascii;
        Look::detect(variable, io::stdout().is_terminal(), ascii, self.config.theme)
    }

    pub fn fold(&self, text: &str) -> String {
        self.look().charset.fold(text).into_owned()
    }

    /// Prints a line for people. Unlike `println!`, it survives a closed pipe.
    pub fn print(&self, line: &str) -> Result<()> {
        print_exactly(&self.fold(line))
    }

    pub fn complain(&self, error: &Error) {
        let _ = writeln!(io::stderr(), "ficha: {}", self.fold(&error.message(self.language())));
    }

    /// Loads the game with this id or path.
    pub fn game(&self, host: &mut Host, name: &str) -> Result<Game> {
        self.attend(|_| host.game(name))
    }

    /// Does work that may be slow, such as compiling, and meanwhile tells a person that it goes on.
    pub fn attend<T: Send>(&self, work: impl FnOnce(&Progress) -> T + Send) -> T {
        if !io::stderr().is_terminal() {
            return work(&Progress::default());
        }
        progress::attend(work, |news| {
            _ = writeln!(io::stderr(), "{}", self.fold(&news.say(self.language())))
        })
    }
}

/// Prints a line for programs, at once.
pub(super) fn print_exactly(line: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    writeln!(stdout, "{line}").and_then(|()| stdout.flush()).map_err(Error::console)
}

/// Whether a person is there to use the full screen.
pub(super) fn has_screen() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && variable("TERM").as_deref() != Some("dumb")
}

pub(super) fn locale_language() -> Language {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    locale.and_then(|locale| Language::from_tag(&locale)).unwrap_or_default()
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}
