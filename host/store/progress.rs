//! What each game has kept for each player.

use rusqlite::{Connection, params};

use super::schema::rows;
use super::{GameKey, PlayerId, Store};
use crate::error::Result;

/// [`PlayerId::is_for_one_visit`] in SQL. Unless `?1` is null, it is that player alone.
const VISITOR: &str =
    "player BETWEEN ifnull(?1, -9223372036854775807) AND ifnull(?1, -1) AND player % 2 = -1";

impl Store {
    /// Empty for a new player. It comes from a game and is not clean, so it is only for that game.
    pub fn progress(&self, game: &GameKey, player: PlayerId) -> Result<String> {
        let sql = "SELECT progress FROM progress WHERE player = ? AND game = ?";
        let found =
            self.read(|database| rows(database, sql, params![player, game], |row| row.get(0)));
        Ok(found?.pop().unwrap_or_default())
    }

    /// Removes the progress of a guest whose one visit is over, or with `None` of all such guests.
    pub fn discard_visit_progress(&self, guest: Option<PlayerId>) -> Result<()> {
        // Most have none, and a write would wait for the disk.
        let sql = format!("SELECT 1 FROM progress WHERE {VISITOR}");
        if self.read(|database| database.prepare_cached(&sql)?.exists([guest]))? {
            self.write(|database| {
                database.execute(&format!("DELETE FROM progress WHERE {VISITOR}"), [guest])
            })?;
        }
        Ok(())
    }
}

pub(super) fn keep(
    database: &Connection,
    game: &GameKey,
    player: PlayerId,
    progress: &str,
) -> rusqlite::Result<()> {
    let sql = "REPLACE INTO progress (player, game, progress) VALUES (?, ?, ?)";
    database.prepare_cached(sql)?.execute(params![player, game, progress]).map(drop)
}
