//! Accounts, which all games share.

use rusqlite::{OptionalExtension, Row, params};

use super::recordings::forget_unless_shown;
use super::schema::rows;
use super::{MatchId, Name, Password, PlayerId, Store, now};
use crate::error::{Error, Result};
use crate::sandbox::Limits;
use crate::text::{clean_line, phrase};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Account {
    pub id: PlayerId,
    pub name: String,
    /// Seconds since 1970.
    pub joined: i64,
}

impl Account {
    /// From a row that begins with `id, name, joined`.
    pub(super) fn read(row: &Row<'_>) -> rusqlite::Result<Self> {
        let name = clean_line(row.get::<_, String>(1)?);
        Ok(Self { id: row.get(0)?, name, joined: row.get(2)? })
    }
}

impl Store {
    /// Fails unless a new account could have this name.
    pub fn check_free(&self, name: &Name) -> Result<()> {
        if name.is_reserved() {
            return Err(phrase!("username-reserved", name = name.as_str()).into());
        }
        self.find_account(name)?.map_or(Ok(()), |_| Err(taken(name)))
    }

    pub fn create_account(&self, name: &Name, password: &Password) -> Result<Account> {
        password.check_new()?;
        self.check_free(name)?;
        let hash = password.hash()?;
        let account = Account { id: PlayerId::fresh(), name: name.as_str().into(), joined: now() };
        let added = self.write(|database| {
            database.execute(
                "INSERT INTO accounts (id, name, folded_name, password_hash, joined)
                 VALUES (?, ?, ?, ?, ?) ON CONFLICT (folded_name) DO NOTHING",
                params![account.id, account.name, name.folded(), hash, account.joined],
            )
        })?;
        match added {
            0 => Err(taken(name)),
            _ => Ok(account),
        }
    }

    pub fn account_named(&self, name: &Name) -> Result<Account> {
        self.find_account(name)?.ok_or_else(|| unknown(name.as_str()))
    }

    pub fn find_account(&self, name: &Name) -> Result<Option<Account>> {
        self.read(|database| {
            let sql = "SELECT id, name, joined FROM accounts WHERE folded_name = ?";
            database.query_row(sql, [name.folded()], Account::read).optional()
        })
    }

    /// Whether the account is still there: another host may have deleted it.
    pub fn has_account(&self, account: &Account) -> Result<bool> {
        Ok(self.password_hash(account)?.is_some())
    }

    pub fn check_password(&self, account: &Account, password: &Password) -> Result<()> {
        match self.password_hash(account)? {
            Some(hash) if password.matches(&hash)? => Ok(()),
            Some(_) => Err(phrase!("password-wrong").into()),
            None => Err(unknown(&account.name)),
        }
    }

    pub fn set_password(&self, account: &Account, password: &Password) -> Result<()> {
        let hash = password.hash()?;
        let sql = "UPDATE accounts SET password_hash = ? WHERE id = ?";
        match self.write(|database| database.execute(sql, params![hash, account.id]))? {
            0 => Err(unknown(&account.name)),
            _ => Ok(()),
        }
    }

    /// Removes the account and all that is only its own. Matches against others stay in their history.
    pub fn delete_account(&self, account: &Account, limits: &Limits) -> Result<()> {
        self.write(|database| {
            let sql = "DELETE FROM seats WHERE player = ? RETURNING result";
            let mut forgotten = Vec::<MatchId>::new();
            for result in rows(database, sql, [account.id], |row| row.get::<_, i64>(0))? {
                let sql = "DELETE FROM results
                           WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM seats WHERE result = ?1)
                           RETURNING match_id";
                forgotten.extend(rows(database, sql, [result], |row| row.get::<_, MatchId>(0))?);
                forgotten.extend(forget_unless_shown(database, result)?);
            }
            database.execute("DELETE FROM choices WHERE player = ?", [account.id])?;
            database.execute("DELETE FROM preferences WHERE player = ?", [account.id])?;
            database.execute("DELETE FROM progress WHERE player = ?", [account.id])?;
            database.execute("DELETE FROM tries WHERE player = ?", [account.id])?;
            database.execute("DELETE FROM accounts WHERE id = ?", [account.id])?;
            // Before the commit, so that a kill cannot leave files that no account can delete.
            self.remove_recordings(&forgotten);
            self.discard_saves_of(account, limits);
            Ok(())
        })
    }

    fn password_hash(&self, account: &Account) -> Result<Option<String>> {
        let sql = "SELECT password_hash FROM accounts WHERE id = ?";
        self.read(|database| database.query_row(sql, [account.id], |row| row.get(0)).optional())
    }
}

fn unknown(name: &str) -> Error {
    phrase!("username-unknown", name = name).into()
}

fn taken(name: &Name) -> Error {
    phrase!("username-taken", name = name.as_str()).into()
}
