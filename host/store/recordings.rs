//! The recordings of finished matches and of crashes, and how many of them stay.

use std::fs;
use std::path::PathBuf;

use rusqlite::{Connection, ToSql, params};

use super::reports::TABLE_LENGTH;
use super::schema::rows;
use super::{GameKey, MatchId, PlayerId, Store, remove_all_but_newest};
use crate::catalog::Game;
use crate::error::{Error, Result};
use crate::files::paths_in;
use crate::platform;
use crate::recording::Recording;

pub(super) const EXTENSION: &str = "rec";

/// For each game, besides those that a high-score table or a history shows.
pub(super) const RECENT_RECORDINGS: u16 = 100;
pub(super) const MOST_CRASHES: usize = 10;

impl Store {
    pub fn recording(&self, id: MatchId) -> PathBuf {
        self.folder.join(format!("recordings/{id}.{EXTENSION}"))
    }

    /// Exports a recording of a fault, and says where it is. It replaces any earlier one of match `id`.
    pub fn keep_crash(&self, game: &Game, id: MatchId, recording: &Recording) -> Result<PathBuf> {
        let folder = self.folder.join("crashes");
        let path = folder.join(format!("{}-{id}.{EXTENSION}", game.id()));
        platform::create_private_folder(&folder).map_err(Error::writing(&folder))?;
        recording.export(game.bytes(), &path)?;
        let others = paths_in(&folder).filter(|other| *other != path);
        remove_all_but_newest(others.collect(), MOST_CRASHES - 1);
        Ok(path)
    }

    pub(super) fn remove_recordings(&self, ids: &[MatchId]) {
        for &id in ids {
            let _ = fs::remove_file(self.recording(id));
        }
    }
}

/// Marks as gone the recordings that the new result with this `id` has pushed out of the recent ones, a
/// history or a high-score table, unless another of those still has them. Returns them.
pub(super) fn forget_displaced(
    database: &Connection,
    game: &GameKey,
    id: i64,
) -> rusqlite::Result<Vec<MatchId>> {
    let first = |sql, parameters: &[&dyn ToSql]| {
        rows(database, sql, parameters, |row| row.get::<_, i64>(0))
    };
    let mut displaced = first(
        "SELECT id FROM results WHERE game = ? AND component IS NOT NULL ORDER BY id DESC LIMIT 1 OFFSET ?",
        params![game, RECENT_RECORDINGS],
    )?;
    let sql = "SELECT player, score_table FROM seats WHERE result = ?";
    let seats: Vec<(PlayerId, Option<String>)> = rows(database, sql, [id], |row| row.try_into())?;
    for (player, table) in &seats {
        displaced.extend(first(
            "SELECT DISTINCT result FROM seats WHERE player = ? AND game = ? ORDER BY result DESC LIMIT 1 OFFSET ?",
            params![player, game, TABLE_LENGTH],
        )?);
        displaced.extend(first(
            "SELECT result FROM seats WHERE game = ? AND score_table = ?
             ORDER BY sort_key, result, seat LIMIT ? OFFSET ?",
            params![game, table, seats.len() as i64, TABLE_LENGTH],
        )?);
    }
    displaced.into_iter().filter_map(|id| forget_unless_shown(database, id).transpose()).collect()
}

/// Marks the recording of a result as gone, if it is not recent and no report shows it, and returns it.
pub(super) fn forget_unless_shown(
    database: &Connection,
    id: i64,
) -> rusqlite::Result<Option<MatchId>> {
    let sql = "
        UPDATE results AS old SET component = NULL
        WHERE id = ?1 AND component IS NOT NULL
          AND id <= (SELECT id FROM results WHERE game = old.game AND component IS NOT NULL
                     ORDER BY id DESC LIMIT 1 OFFSET ?2)
          AND NOT EXISTS (
            SELECT 1 FROM seats AS own WHERE own.result = ?1 AND (
                ?1 IN (SELECT DISTINCT result FROM seats WHERE player = own.player AND game = own.game
                       ORDER BY result DESC LIMIT ?3)
             OR ?1 IN (SELECT result FROM seats WHERE game = own.game AND score_table = own.score_table
                       ORDER BY sort_key, result, seat LIMIT ?3)))
        RETURNING match_id";
    Ok(rows(database, sql, params![id, RECENT_RECORDINGS, TABLE_LENGTH], |row| row.get(0))?.pop())
}
