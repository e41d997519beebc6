//! Editions of a game's rules, each with tables of its own, and how much each game is played.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::time::{Duration, SystemTime};

use rusqlite::{Connection, params};

use super::schema::rows;
use super::{GameKey, MatchRecord, PlayerId, Store};
use crate::contract::Mode;
use crate::error::Result;

/// What the tables of a mode are known by: its id, and from the second edition on as in `classic@2`.
pub(super) fn tables_id(mode: &str, edition: u32) -> String {
    if edition == 1 { mode.into() } else { format!("{mode}@{edition}") }
}

pub(super) fn count(database: &Connection, record: &MatchRecord) -> rusqlite::Result<()> {
    let sql = "INSERT INTO editions (game, mode, edition, matches) VALUES (?, ?, ?, 1)
               ON CONFLICT DO UPDATE SET matches = matches + 1";
    let values = params![record.game, record.metadata.mode, record.edition];
    database.prepare_cached(sql)?.execute(values).map(drop)
}

impl Store {
    /// The editions of `mode` that have results, but for its own. The latest comes first.
    pub fn other_editions(&self, game: &GameKey, mode: &Mode) -> Result<Vec<u32>> {
        let sql = "SELECT edition FROM editions WHERE game = ? AND mode = ? AND edition != ? ORDER BY 1 DESC";
        self.read(|database| {
            rows(database, sql, params![game, mode.id, mode.edition], |row| row.get(0))
        })
    }

    /// Every game that has a result, the one with the most first.
    pub fn most_played(&self) -> Result<Vec<GameKey>> {
        let sql = "SELECT game FROM editions GROUP BY game ORDER BY sum(matches) DESC";
        self.read(|database| rows(database, sql, [], |row| row.get(0)))
    }

    /// The games of which `player` has a result or a save, the one last played first.
    pub fn last_played(&self, player: PlayerId) -> Result<Vec<GameKey>> {
        let sql = "SELECT ended, game FROM results
                   WHERE id IN (SELECT max(result) FROM seats WHERE player = ? GROUP BY game) ORDER BY id DESC";
        let read = |row: &rusqlite::Row<'_>| {
            let ended = Duration::from_secs(row.get::<_, i64>(0)?.unsigned_abs());
            Ok((
                SystemTime::UNIX_EPOCH.checked_add(ended).unwrap_or(SystemTime::UNIX_EPOCH),
                row.get(1)?,
            ))
        };
        let mut games: Vec<(_, GameKey)> =
            self.read(|database| rows(database, sql, [player], read))?;
        games.extend(self.games_last_saved(player).unwrap_or_default());
        games.sort_by_key(|(played, _)| Reverse(*played));
        let mut seen = HashSet::new();
        Ok(games
            .into_iter()
            .map(|(_, game)| game)
            .filter(|game| seen.insert(game.clone()))
            .collect())
    }
}
