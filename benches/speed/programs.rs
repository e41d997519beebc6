//! The programs that are measured side by side, and the way into a match of each.

use std::env;
use std::ops::Range;
use std::process::Command;

use ficha_test_support::keys::ENTER;
use ficha_test_support::{Home, Terminal};

use crate::stopwatch::since_start;

pub struct Program {
    pub name: &'static str,
    /// What its first menu shows once it is whole.
    pub menu: &'static [&'static str],
    /// From there into a match: the keys to type, and what then shows.
    way_in: &'static [(&'static str, &'static str)],
    /// The screen's columns that hold the well, and nothing that changes by itself.
    pub well: Range<u16>,
}

pub const FICHA: Program = Program {
    name: "ficha",
    menu: &["MiniCandyCrash", "Tetris", "Ghosts", "PacMan", "Settings", "Esc quit"],
    way_in: &[("2", "Marathon"), ("3", "Start"), (ENTER, "Hold")],
    well: 28..48,
};

/// ficha, then the one that its targets refer to, then another.
pub const PROGRAMS: [Program; 3] = [
    FICHA,
    Program {
        name: "vitetris",
        menu: &["1-Player Game", "Highscores"],
        way_in: &[(ENTER, "Softdrop"), (ENTER, "PRESS KEY"), (ENTER, "Sum 0001")],
        well: 29..49,
    },
    Program {
        name: "bastet",
        menu: &["Play! (normal version)", "Quit"],
        way_in: &[(ENTER, "Score:")],
        well: 29..49,
    },
];

/// A user who has run ficha before, so that its games are compiled, and who wants no countdown.
pub fn warm_home() -> Home {
    let home = Home::cold();
    home.write("config.toml", "[repeat]\ncountdown_milliseconds = 0");
    home.run(&["list"], "").success();
    home
}

/// The peers' figures, given one for each of [`PROGRAMS`].
pub fn peers(figures: impl IntoIterator<Item = String>) -> String {
    let named =
        PROGRAMS.iter().zip(figures).map(|(peer, figure)| format!("{} {figure}", peer.name));
    named.skip(1).collect::<Vec<_>>().join(", ")
}

/// Programs that use curses ask the terminal to send arrows in another form.
pub fn arrow(terminal: &Terminal, key: &str) -> String {
    if terminal.screen().application_cursor() { key.replace('[', "O") } else { key.into() }
}

impl Program {
    /// Starts it in the same window and environment as every other, with its files in `home`.
    pub fn start(&self, home: &Home) -> Terminal {
        if self.name == FICHA.name {
            return home.terminal(&[]);
        }
        let path = env::split_paths(&env::var_os("PATH").unwrap())
            .map(|folder| folder.join(self.name))
            .find(|path| path.is_file())
            .unwrap_or_else(|| panic!("{} is not on the PATH; use scripts/bench", self.name));
        let mut command = Command::new(path);
        for (name, value) in home.command(&[]).get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command.env("HOME", home.path("")).env("XDG_CONFIG_HOME", home.path(""));
        Terminal::start(&command, 80, 24)
    }

    pub fn at_menu(&self, home: &Home) -> Terminal {
        let mut terminal = self.start(home);
        since_start(&mut terminal, self.menu);
        terminal
    }

    pub fn in_match(&self, home: &Home) -> Terminal {
        // Or ficha would ask about the match that the last run left.
        let _ = std::fs::remove_dir_all(home.path("data/saves"));
        let mut terminal = self.at_menu(home);
        self.way_in.iter().for_each(|(keys, text)| _ = terminal.send(keys).see(text));
        terminal
    }
}
