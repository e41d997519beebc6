//! The settings of a server's players, as the text that `config.toml` would have.

use rusqlite::{OptionalExtension, params};

use super::{PlayerId, Store};
use crate::error::Result;

impl Store {
    pub fn preferences(&self, player: PlayerId) -> Result<Option<String>> {
        let sql = "SELECT toml FROM preferences WHERE player = ?";
        self.read(|database| database.query_row(sql, [player], |row| row.get(0)).optional())
    }

    pub fn set_preferences(&self, player: PlayerId, toml: &str) -> Result<()> {
        let sql = "REPLACE INTO preferences (player, toml) VALUES (?, ?)";
        self.write(|database| database.execute(sql, params![player, toml])).map(drop)
    }
}
