//! One person: who they are, and their language, theme and keys.

mod config;

use std::path::PathBuf;

pub(crate) use config::{
    Change, Config, Control, Handling, HandlingTime, Keymap, Scope, ServeSettings,
};

use crate::catalog::Game;
use crate::contract::Mode;
use crate::error::Result;
use crate::store::{Account, PlayerId, Store};
use crate::text::Language;

#[derive(Clone)]
pub(crate) struct Player {
    /// `None` for a guest.
    account: Option<Account>,
    /// Who they are while not logged in.
    pub guest: PlayerId,
    /// The language in force, which the command line may have chosen over the settings.
    pub language: Language,
    pub config: Config,
    settings: SettingsPlace,
}

/// What a visitor's command line has asked for, over their settings.
#[derive(Clone, Copy, Default)]
pub(crate) struct Overrides {
    pub language: Option<Language>,
    pub ascii: bool,
}

#[derive(Clone)]
enum SettingsPlace {
    /// `config.toml`, for whoever plays on this machine.
    File(PathBuf),
    /// The database, where each of a server's players has a text of their own.
    Database { store: Store, text: String, overrides: Overrides },
}

impl Player {
    /// A guest whose settings are kept in the file at `config_path`.
    pub fn new(config: Config, config_path: PathBuf, language: Language) -> Self {
        let settings = SettingsPlace::File(config_path);
        Self { account: None, guest: PlayerId::GUEST, language, config, settings }
    }

    /// One of a server's guests. `language` holds unless they have chosen another.
    pub fn visiting(
        store: Store,
        guest: PlayerId,
        language: Language,
        overrides: Overrides,
    ) -> Self {
        let settings = SettingsPlace::Database { store, text: String::new(), overrides };
        let mut player =
            Self { account: None, guest, language, config: Config::default(), settings };
        player.load_settings();
        player
    }

    pub fn id(&self) -> PlayerId {
        self.account.as_ref().map_or(self.guest, |account| account.id)
    }

    pub fn account(&self) -> Option<&Account> {
        self.account.as_ref()
    }

    /// Logs in, or with `None` out.
    pub fn set_account(&mut self, account: Option<Account>) {
        self.account = account;
        self.load_settings();
    }

    pub fn keymap(&self, game: &Game, mode: &Mode) -> Keymap {
        Keymap::new(&self.config, game.id(), mode)
    }

    /// Changes a setting. On an error it holds all the same, until the program or the visit ends.
    pub fn change(&mut self, change: &Change) -> Result<()> {
        if let Change::Language(language) = change {
            self.language = *language;
        }
        let id = self.id();
        match &mut self.settings {
            SettingsPlace::File(path) => self.config.change(change, path),
            SettingsPlace::Database { store, text, overrides } => {
                overrides.language.take_if(|_| matches!(change, Change::Language(_)));
                self.config.change_text(change, text)?;
                if id.is_for_one_visit() { Ok(()) } else { store.set_preferences(id, text) }
            }
        }
    }

    /// A server's player who has stored none keeps the settings that are in force.
    fn load_settings(&mut self) {
        let id = self.id();
        let SettingsPlace::Database { store, text, overrides } = &mut self.settings else { return };
        if !id.is_for_one_visit()
            && let Ok(Some(stored)) = store.preferences(id)
            && let Some(config) = Config::of_text(&stored)
        {
            (self.config, *text) = (config, stored);
        }
        self.config.appearance.ascii = overrides.ascii;
        self.language = overrides.language.or(self.config.language).unwrap_or(self.language);
    }
}
