//! The settings of a server's players, as the text that `config.toml` would have.

use rusqlite::{Connection, OptionalExtension, params};

use super::{PlayerId, Store};
use crate::error::Result;

impl Store {
    pub fn preferences(&self, player: PlayerId) -> Result<Option<String>> {
        self.read(|database| stored(database, player))
    }

    /// Replaces the stored text with what `change` makes of it. That is one transaction, so a change from
    /// another of the player's connections is never lost.
    pub fn change_preferences(
        &self,
        player: PlayerId,
        change: impl FnOnce(Option<String>) -> Result<String>,
    ) -> Result<()> {
        self.write(|database| match change(stored(database, player)?) {
            Ok(toml) => {
                let sql = "INSERT INTO preferences (player, toml) VALUES (?1, ?2)
                           ON CONFLICT DO UPDATE SET toml = ?2";
                database.execute(sql, params![player, toml]).map(|_| Ok(()))
            }
            Err(refusal) => Ok(Err(refusal)),
        })?
    }
}

fn stored(database: &Connection, player: PlayerId) -> rusqlite::Result<Option<String>> {
    let sql = "SELECT toml FROM preferences WHERE player = ?";
    database.prepare_cached(sql)?.query_row([player], |row| row.get(0)).optional()
}
