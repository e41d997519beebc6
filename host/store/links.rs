//! The SSH keys and browsers that log in to an account by themselves.
//!
//! A *link* lasts until it is removed. A *login* is that of a browser which is not linked: the server ends it
//! soon after the browser's last page has gone, and it is stored only to outlast a restart.

use rusqlite::{OptionalExtension, Row, params};

use super::schema::rows;
use super::{Account, PasswordStamp, PlayerId, Store};
use crate::error::Result;

/// What the fingerprint of a browser's cookie starts with.
pub(crate) const BROWSER_KEY: &str = "browser:";

/// An SSH key or a browser, with what helps its owner to recognise it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Device {
    pub fingerprint: String,
    /// As in `Chrome, ChromeOS`. It is empty if nothing is known.
    pub name: String,
    /// Where and when it was last used, the latter in seconds since 1970.
    pub address: String,
    pub used: i64,
    /// Who it is while not logged in.
    pub guest: PlayerId,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Login {
    pub account: Account,
    /// The login ends with the password that was given for it.
    pub password: PasswordStamp,
    pub device: Device,
}

/// Links from format 2 have only a fingerprint and a date.
const DEVICE: &str =
    "fingerprint, ifnull(device, ''), ifnull(address, ''), ifnull(used, linked), ifnull(guest, 0)";

impl Device {
    /// From a row that has [`DEVICE`] after an account's three columns.
    fn read(row: &Row<'_>) -> rusqlite::Result<Self> {
        let (fingerprint, name, address) = (row.get(3)?, row.get(4)?, row.get(5)?);
        Ok(Self { fingerprint, name, address, used: row.get(6)?, guest: row.get(7)? })
    }
}

impl Store {
    /// A key has one account at most, so this replaces any other link of it.
    pub fn link(&self, device: &Device, account: &Account) -> Result<()> {
        let sql = "REPLACE INTO links (fingerprint, account, linked, device, address, used, guest)
                   VALUES (?1, ?2, ?5, ?3, ?4, ?5, ?6)";
        let Device { fingerprint, name, address, used, guest } = device;
        let values = params![fingerprint, account.id, name, address, used, guest];
        self.write(|database| database.execute(sql, values)).map(drop)
    }

    /// Notes that the link with this fingerprint has been used, by `device`, whose fingerprint it takes.
    pub fn update_link(&self, linked: &str, device: &Device) -> Result<()> {
        let sql = "UPDATE OR REPLACE links SET fingerprint = ?, device = ?, address = ?, used = ?, guest = ?
                   WHERE fingerprint = ?";
        let Device { fingerprint, name, address, used, guest } = device;
        let values = params![fingerprint, name, address, used, guest, linked];
        self.write(|database| database.execute(sql, values)).map(drop)
    }

    pub fn unlink(&self, fingerprint: &str) -> Result<()> {
        let sql = "DELETE FROM links WHERE fingerprint = ?";
        self.write(|database| database.execute(sql, [fingerprint])).map(drop)
    }

    pub fn link_of(&self, fingerprint: &str) -> Result<Option<(Account, Device)>> {
        let sql = format!(
            "SELECT id, name, joined, {DEVICE} FROM links JOIN accounts ON id = account WHERE fingerprint = ?"
        );
        let read = |row: &Row<'_>| Ok((Account::read(row)?, Device::read(row)?));
        self.read(|database| {
            database.prepare_cached(&sql)?.query_row([fingerprint], read).optional()
        })
    }

    /// True if the browser that is this guest over plain HTTP has a link, under whichever cookie.
    pub fn has_link(&self, guest: PlayerId) -> Result<bool> {
        let sql = "SELECT 1 FROM links WHERE guest = ?";
        self.read(|database| database.prepare_cached(sql)?.exists([guest]))
    }

    /// The oldest first.
    pub fn links(&self, account: &Account) -> Result<Vec<Device>> {
        let sql = format!(
            "SELECT id, name, joined, {DEVICE} FROM links JOIN accounts ON id = account
             WHERE account = ? ORDER BY linked, fingerprint"
        );
        self.read(|database| rows(database, &sql, [account.id], Device::read))
    }

    pub fn logins(&self) -> Result<Vec<Login>> {
        let sql =
            "SELECT id, name, joined, fingerprint, device, address, used, guest, password_stamp
                   FROM logins JOIN accounts ON id = account";
        let read = |row: &Row<'_>| {
            let (account, device) = (Account::read(row)?, Device::read(row)?);
            Ok(Login { account, device, password: PasswordStamp(row.get(8)?) })
        };
        self.read(|database| rows(database, sql, [], read))
    }

    /// It does nothing if the account is gone.
    pub fn keep_login(&self, login: &Login) -> Result<()> {
        let sql = "REPLACE INTO logins (fingerprint, account, password_stamp, device, address, used, guest)
                   SELECT ?, id, ?, ?, ?, ?, ? FROM accounts WHERE id = ?";
        let Device { fingerprint, name, address, used, guest } = &login.device;
        let values =
            params![fingerprint, login.password.0, name, address, used, guest, login.account.id];
        self.write(|database| database.execute(sql, values)).map(drop)
    }

    pub fn forget_login(&self, fingerprint: &str) -> Result<()> {
        let sql = "DELETE FROM logins WHERE fingerprint = ?";
        self.write(|database| database.execute(sql, [fingerprint])).map(drop)
    }
}
