//! The keys that log in to an account by themselves.

use rusqlite::{OptionalExtension, params};

use super::schema::rows;
use super::{Account, Store, now};
use crate::error::Result;

/// What the fingerprint of a browser's cookie starts with.
pub(crate) const BROWSER_KEY: &str = "browser:";

impl Store {
    /// A key has one account at most, so this replaces any other link of it.
    pub fn link(&self, fingerprint: &str, account: &Account) -> Result<()> {
        let sql = "REPLACE INTO links (fingerprint, account, linked) VALUES (?, ?, ?)";
        self.write(|database| database.execute(sql, params![fingerprint, account.id, now()]))
            .map(drop)
    }

    /// Removes one of the account's links, or with `None` all.
    pub fn unlink(&self, fingerprint: Option<&str>, account: &Account) -> Result<()> {
        let sql = "DELETE FROM links WHERE account = ?1 AND (?2 IS NULL OR fingerprint = ?2)";
        self.write(|database| database.execute(sql, params![account.id, fingerprint])).map(drop)
    }

    pub fn linked_account(&self, fingerprint: &str) -> Result<Option<Account>> {
        let sql = "SELECT id, name, joined FROM links JOIN accounts ON id = account WHERE fingerprint = ?";
        self.read(|database| database.query_row(sql, [fingerprint], Account::read).optional())
    }

    /// Each fingerprint with when it was linked, in seconds since 1970, the oldest first.
    pub fn links(&self, account: &Account) -> Result<Vec<(String, i64)>> {
        let sql =
            "SELECT fingerprint, linked FROM links WHERE account = ? ORDER BY linked, fingerprint";
        self.read(|database| rows(database, sql, [account.id], |row| row.try_into()))
    }
}
