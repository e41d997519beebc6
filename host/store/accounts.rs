//! Accounts, which all games share.

use rusqlite::{OptionalExtension, Row, params};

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

/// Changes whenever an account's password does, and tells nothing about the password.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PasswordStamp(pub(super) i64);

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

    pub fn has_account(&self, id: PlayerId) -> Result<bool> {
        self.read(|database| {
            database.prepare_cached("SELECT 1 FROM accounts WHERE id = ?")?.exists([id])
        })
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

    /// `None` if the account is gone: another host may have deleted it.
    pub fn password_stamp(&self, account: &Account) -> Result<Option<PasswordStamp>> {
        Ok(self.password_hash(account)?.map(|hash| stamp_of(&hash)))
    }

    pub fn check_password(&self, account: &Account, password: &Password) -> Result<PasswordStamp> {
        match self.password_hash(account)? {
            Some(hash) if password.matches(&hash)? => Ok(stamp_of(&hash)),
            Some(_) => Err(phrase!("password-wrong").into()),
            None => Err(unknown(&account.name)),
        }
    }

    /// Also removes every link of the account, but for the one with the fingerprint `spared`, and has this
    /// machine forget its login.
    pub fn set_password(
        &self,
        account: &Account,
        password: &Password,
        spared: Option<&str>,
    ) -> Result<PasswordStamp> {
        let hash = password.hash()?;
        let changed = self.write(|database| {
            let sql = "DELETE FROM links WHERE account = ? AND fingerprint IS NOT ?";
            database.execute(sql, params![account.id, spared])?;
            let sql = "UPDATE accounts SET password_hash = ? WHERE id = ?";
            database.execute(sql, params![hash, account.id])
        })?;
        if changed == 0 {
            return Err(unknown(&account.name));
        }
        if self.remembered_account().as_ref() == Some(account) {
            self.remember_account(None)?;
        }
        Ok(stamp_of(&hash))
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
                let sql = "UPDATE recordings SET of_account = false WHERE result = ?1
                           AND NOT EXISTS (SELECT 1 FROM seats WHERE result = ?1 AND player > 0)";
                database.prepare_cached(sql)?.execute([result])?;
            }
            for table in ["choices", "preferences", "progress", "tries", "lone_totals"] {
                database.execute(&format!("DELETE FROM {table} WHERE player = ?"), [account.id])?;
            }
            let sql = "DELETE FROM wins_over_players WHERE ? IN (player, rival)";
            database.execute(sql, [account.id])?;
            database.execute("DELETE FROM accounts WHERE id = ?", [account.id])?;
            // Before the commit, so that a kill cannot leave files that no account can delete.
            forgotten.into_iter().for_each(|id| self.remove_recording(id));
            self.discard_saves_of(account, limits);
            self.uploads(account).discard_all();
            Ok(())
        })?;
        // Otherwise the log is overwritten in the course of play.
        let _ = self.empty_log();
        Ok(())
    }

    fn password_hash(&self, account: &Account) -> Result<Option<String>> {
        let sql = "SELECT password_hash FROM accounts WHERE id = ?";
        Ok(self.read(|database| rows(database, sql, [account.id], |row| row.get(0)))?.pop())
    }
}

fn stamp_of(hash: &str) -> PasswordStamp {
    let digest = blake3::hash(hash.as_bytes());
    PasswordStamp(digest.as_bytes().first_chunk().copied().map_or(0, i64::from_le_bytes))
}

fn unknown(name: &str) -> Error {
    phrase!("username-unknown", name = name).into()
}

fn taken(name: &Name) -> Error {
    phrase!("username-taken", name = name.as_str()).into()
}
