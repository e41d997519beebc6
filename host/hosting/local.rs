//! Play at this machine's own keyboard.

use super::{Hosting, Joining, Remembering};
use crate::arcade::{Arcade, Workers};
use crate::config::{Change, Config};
use crate::error::Result;
use crate::player::Player;
use crate::store::{Account, Challenge, Name, Password, PasswordStamp};

pub(crate) struct Local(pub Arcade);

impl Hosting for Local {
    fn arcade(&self) -> &Arcade {
        &self.0
    }

    fn menu_workers(&self) -> Workers {
        self.0.workers.clone()
    }

    fn reaches_files(&self) -> bool {
        true
    }

    /// Everyone at the machine shares `config.toml`.
    fn store_setting(&self, _: &Player, change: Change) -> Result<()> {
        let path = self.0.paths.config.clone();
        self.0.store.backlog.write("settings", move || Config::change_file(&change, &path))
    }

    fn remembering(&self) -> Remembering {
        Remembering::OnThisMachine
    }

    fn check_password(&self, account: &Account, password: &Password) -> Result<PasswordStamp> {
        self.0.store.check_password(account, password)
    }

    fn create_account(&self, name: &Name, password: &Password) -> Result<Account> {
        self.0.store.create_account(name, password)
    }

    fn change_password(&self, account: &Account, password: &Password) -> Result<PasswordStamp> {
        self.0.store.set_password(account, password, None)
    }

    fn delete_account(&self, account: &Account) -> Result<()> {
        self.0.store.delete_account(account, self.0.loader.limits())
    }

    fn joining(&self) -> Joining {
        Joining::AtThisKeyboard
    }

    fn challenge(&self) -> Challenge {
        Challenge::today(false)
    }
}
