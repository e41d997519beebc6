//! One person: who they are, and their language, theme and keys.

mod keymap;
mod typing;

pub(crate) use keymap::{Control, Keymap};

use crate::catalog::Game;
use crate::config::{Change, PlayerSettings};
use crate::contract::Mode;
use crate::store::{Account, PasswordStamp, PlayerId};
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
    pub config: PlayerSettings,
}

impl Player {
    pub fn guest(id: PlayerId, config: PlayerSettings, language: Language) -> Self {
        Self { account: None, password: None, guest: id, language, config }
    }

    pub fn id(&self) -> PlayerId {
        self.account.as_ref().map_or(self.guest, |account| account.id)
    }

    pub fn account(&self) -> Option<&Account> {
        self.account.as_ref()
    }

    /// Logs in, or with `None` out.
    pub fn set_login(&mut self, account: Option<Account>, password: Option<PasswordStamp>) {
        self.account = account;
        self.password = password;
    }

    pub fn keymap(&self, game: &Game, mode: &Mode) -> Keymap {
        Keymap::new(&self.config, &game.name(), mode)
    }

    /// Puts a changed setting in force. Storing it is the hosting's job.
    pub fn apply(&mut self, change: Change) {
        if let Change::Language(language) = change {
            self.language = language;
        }
        self.config.apply(change);
    }
}
