//! What has happened to a server's players while they were away, kept until they return.

use rusqlite::params;

use super::schema::rows;
use super::{PlayerId, Store};
use crate::error::Result;
use crate::text::{Translated, clean_line};

/// For one player. Beyond this the oldest is dropped.
const MOST_EACH: u8 = 8;
/// For all together, as most guests never return.
const MOST: u32 = 100_000;

impl Store {
    /// After an error it waits in the backlog.
    pub fn keep_news(&self, player: PlayerId, text: Translated<String>) {
        let (store, subject) = (self.clone(), format!("news for {player}"));
        let _ = self.backlog.write(&subject, move || {
            store.write(|database| {
                let insert = "INSERT INTO missed_news (player, text_en, text_es) VALUES (?, ?, ?)";
                database.execute(insert, params![player, text.english, text.spanish])?;
                let oldest = database.last_insert_rowid() - i64::from(MOST);
                database.execute("DELETE FROM missed_news WHERE id <= ?", [oldest])?;
                let trim = "DELETE FROM missed_news WHERE id IN
                                (SELECT id FROM missed_news WHERE player = ? ORDER BY id DESC LIMIT -1 OFFSET ?)";
                database.execute(trim, params![player, MOST_EACH]).map(drop)
            })
        });
    }

    /// The oldest first, and each only once.
    pub fn take_missed_news(&self, player: PlayerId) -> Result<Vec<Translated<String>>> {
        let sql = "SELECT id, text_en, text_es FROM missed_news WHERE player = ? ORDER BY id";
        let found: Vec<(i64, String, String)> =
            self.read(|database| rows(database, sql, [player], |row| row.try_into()))?;
        if let Some((last, ..)) = found.last() {
            // If this fails, they are told again.
            let sql = "DELETE FROM missed_news WHERE player = ? AND id <= ?";
            let _ = self.write(|database| database.execute(sql, params![player, last]));
        }
        let text = |(_, english, spanish)| Translated {
            english: clean_line(english),
            spanish: clean_line(spanish),
        };
        Ok(found.into_iter().map(text).collect())
    }
}
