//! One person: who they are, and their language, theme and keys.

mod config;

use std::path::PathBuf;

pub(crate) use config::{
    Change, Config, Control, Keymap, REPEAT_DELAYS, REPEAT_INTERVALS, Repeat, Scope,
};

use crate::catalog::Game;
use crate::contract::Mode;
use crate::error::Result;
use crate::store::{Account, PlayerId};
use crate::text::Language;

#[derive(Clone)]
pub(crate) struct Player {
    /// `None` for a guest.
    pub account: Option<Account>,
    /// The language in force, which the command line may have chosen over the settings.
    pub language: Language,
    pub config: Config,
    config_path: PathBuf,
}

impl Player {
    /// A guest whose settings are kept in the file at `config_path`.
    pub fn new(config: Config, config_path: PathBuf, language: Language) -> Self {
        Self { account: None, language, config, config_path }
    }

    pub fn id(&self) -> PlayerId {
        self.account.as_ref().map_or(PlayerId::GUEST, |account| account.id)
    }

    pub fn keymap(&self, game: &Game, mode: &Mode) -> Keymap {
        Keymap::new(&self.config, game.id(), mode)
    }

    /// Changes a setting. On an error it holds all the same, until the program ends.
    pub fn change(&mut self, change: &Change) -> Result<()> {
        if let Change::Language(language) = change {
            self.language = *language;
        }
        self.config.change(change, &self.config_path)
    }
}
