//! What each game has kept for each player.

use rusqlite::{Connection, Row, params};

use super::schema::rows;
use super::{GameKey, PlayerId, Store};
use crate::error::Result;

/// [`PlayerId::is_for_one_visit`] in SQL. Unless `?1` is null, it is that player alone.
const VISITOR: &str =
    "player BETWEEN ifnull(?1, -9223372036854775807) AND ifnull(?1, -1) AND player % 2 = -1";

/// A new player's is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct StoredProgress {
    /// It comes from a game and is not clean, so it is only for that game.
    pub text: String,
    /// The hash of the component that wrote it.
    pub component: String,
}

impl Store {
    pub fn progress(&self, game: &GameKey, player: PlayerId) -> Result<StoredProgress> {
        self.read(|database| stored(database, game, player))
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

pub(super) fn stored(
    database: &Connection,
    game: &GameKey,
    player: PlayerId,
) -> rusqlite::Result<StoredProgress> {
    let sql = "SELECT progress, component FROM progress WHERE player = ? AND game = ?";
    let read = |row: &Row<'_>| Ok(StoredProgress { text: row.get(0)?, component: row.get(1)? });
    Ok(rows(database, sql, params![player, game], read)?.pop().unwrap_or_default())
}

pub(super) fn keep(
    database: &Connection,
    game: &GameKey,
    player: PlayerId,
    text: &str,
    component: &str,
) -> rusqlite::Result<()> {
    let sql = "REPLACE INTO progress (player, game, progress, component) VALUES (?, ?, ?, ?)";
    database.prepare_cached(sql)?.execute(params![player, game, text, component]).map(drop)
}
