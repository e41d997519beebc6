//! The settings that each player has chosen in each game.

use rusqlite::{Connection, params};

use super::schema::rows;
use super::{GameKey, PlayerId, Store};
use crate::error::Result;

impl Store {
    /// Ids and values as `--set` takes them. The game may have changed since, so some may not fit it.
    pub fn choices(&self, game: &GameKey, player: PlayerId) -> Result<Vec<(String, String)>> {
        self.read(|database| choices(database, game, player))
    }

    /// After an error, the choice waits in the backlog.
    pub fn choose(&self, game: &GameKey, player: PlayerId, id: &str, value: &str) -> Result<()> {
        let (store, game, id, value) =
            (self.clone(), game.clone(), id.to_owned(), value.to_owned());
        self.backlog.write(&format!("choices of {player}"), move || {
            store.write(|database| choose(database, &game, player, &id, &value))
        })
    }
}

pub(super) fn choose(
    database: &Connection,
    game: &GameKey,
    player: PlayerId,
    id: &str,
    value: &str,
) -> rusqlite::Result<()> {
    let sql = "REPLACE INTO choices (game, player, setting, value) VALUES (?, ?, ?, ?)";
    database.execute(sql, params![game, player, id, value]).map(drop)
}

pub(super) fn choices(
    database: &Connection,
    game: &GameKey,
    player: PlayerId,
) -> rusqlite::Result<Vec<(String, String)>> {
    let sql = "SELECT setting, value FROM choices WHERE game = ? AND player = ?";
    rows(database, sql, params![game, player], |row| row.try_into())
}
