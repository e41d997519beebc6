//! One person: who they are, and their language, theme and keys.

mod config;

use std::path::PathBuf;

pub(crate) use config::{
    Change, Config, Control, Handling, HandlingTime, Keymap, Scope, ServeSettings, TlsSettings,
};

use crate::backlog::Backlog;
use crate::catalog::Game;
use crate::contract::Mode;
use crate::error::Result;
use crate::store::{Account, PasswordStamp, PlayerId, Store};
use crate::text::Language;

#[derive(Clone)]
pub(crate) struct Player {
    /// `None` for a guest.
    account: Option<Account>,
    /// The login ends when the account's password is no longer this one. `None` until it has been read.
    pub password: Option<PasswordStamp>,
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
    File(PathBuf, Backlog),
    /// The database, where each of a server's players has a text of their own.
    Database { store: Store, text: String, overrides: Overrides },
}

impl Player {
    /// A guest whose settings are kept in the file at `config_path`.
    pub fn new(config: Config, config_path: PathBuf, backlog: Backlog, language: Language) -> Self {
        let settings = SettingsPlace::File(config_path, backlog);
        Self { account: None, password: None, guest: PlayerId::GUEST, language, config, settings }
    }

    /// One of a server's guests. `language` holds unless they have chosen another.
    pub fn visiting(
        store: Store,
        guest: PlayerId,
        language: Language,
        overrides: Overrides,
    ) -> Self {
        let settings = SettingsPlace::Database { store, text: String::new(), overrides };
        let mut player = Self {
            account: None,
            password: None,
            guest,
            language,
            config: Config::default(),
            settings,
        };
        player.load_settings();
        player
    }

    pub fn id(&self) -> PlayerId {
        self.account.as_ref().map_or(self.guest, |account| account.id)
    }

    pub fn account(&self) -> Option<&Account> {
        self.account.as_ref()
    }

    pub fn log_in(&mut self, account: Account, password: Option<PasswordStamp>) {
        (self.account, self.password) = (Some(account), password);
        self.load_settings();
    }

    pub fn log_out(&mut self) {
        (self.account, self.password) = (None, None);
        self.load_settings();
    }

    pub fn keymap(&self, game: &Game, mode: &Mode) -> Keymap {
        Keymap::new(&self.config, game.id(), mode)
    }

    /// Changes a setting. After an error it holds all the same, and waits in the backlog if the machine is at fault.
    pub fn change(&mut self, change: &Change) -> Result<()> {
        if let Change::Language(language) = change {
            self.language = *language;
        }
        self.config.apply(change.clone());
        let (id, change) = (self.id(), change.clone());
        match &mut self.settings {
            SettingsPlace::File(path, backlog) => {
                let path = path.clone();
                backlog.write("settings".into(), move || Config::change_file(&change, &path))
            }
            SettingsPlace::Database { store, text, overrides } => {
                overrides.language.take_if(|_| matches!(change, Change::Language(_)));
                let after = Config::change_text(&change, text)?;
                let before = std::mem::replace(text, after);
                if id.is_for_one_visit() {
                    return Ok(());
                }
                let theirs = store.clone();
                store.backlog.write(format!("settings of {id}"), move || {
                    theirs.change_preferences(id, |stored| {
                        Config::change_text(&change, stored.as_ref().unwrap_or(&before))
                    })
                })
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
