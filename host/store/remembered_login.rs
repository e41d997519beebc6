//! The account that the full screen logs in to by itself on this machine.
//!
//! It is a file of its own, so that a start without one need not open the database.

use std::fs;
use std::path::PathBuf;

use rusqlite::OptionalExtension;

use super::{Account, Store};
use crate::error::{Error, Result};
use crate::files;

/// More than an account's id takes.
const LONGEST_FILE: u64 = 64;

impl Store {
    /// `None` too if the account is gone, or cannot be read.
    pub fn remembered_account(&self) -> Option<Account> {
        let bytes = files::read_limited(&self.remembered_login(), LONGEST_FILE).ok()??;
        let id: i64 = str::from_utf8(&bytes).ok()?.trim().parse().ok()?;
        let sql = "SELECT id, name, joined FROM accounts WHERE id = ?";
        self.read(|database| database.query_row(sql, [id], Account::read).optional()).ok()?
    }

    /// With `None`, nobody is remembered.
    pub fn remember_account(&self, account: Option<&Account>) -> Result<()> {
        let path = self.remembered_login();
        let done = match account {
            Some(account) => {
                files::replace(&path, format!("{}\n", account.id).as_bytes()).map(drop)
            }
            None if path.exists() => fs::remove_file(&path),
            None => Ok(()),
        };
        done.map_err(Error::writing(&path))
    }

    fn remembered_login(&self) -> PathBuf {
        self.folder.join("remembered-login")
    }
}
