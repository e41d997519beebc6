//! The recordings of finished matches and of crashes, and how many of them stay.

use std::fs;
use std::path::PathBuf;

use rusqlite::{Connection, params};

use super::database::rows;
use super::reports::TABLE_LENGTH;
use super::{GameKey, MatchId, Store, remove_all_but_newest};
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

/// Marks as gone the recordings that are past the cap and that no report shows, and returns them.
pub(super) fn forget_old_recordings(
    database: &Connection,
    game: &GameKey,
) -> rusqlite::Result<Vec<MatchId>> {
    let sql = "
        UPDATE results SET component = NULL
        WHERE id IN (SELECT id FROM results WHERE game = ?1 AND component IS NOT NULL
                     ORDER BY id DESC LIMIT -1 OFFSET ?2)
        AND NOT EXISTS (
            SELECT 1 FROM seats AS own WHERE own.result = results.id AND (
                own.result IN (SELECT DISTINCT result FROM seats
                               WHERE player = own.player AND game = ?1
                               ORDER BY result DESC LIMIT ?3)
                OR own.result IN (SELECT result FROM seats
                                  WHERE game = ?1 AND score_table = own.score_table
                                  ORDER BY sort_key, result, seat LIMIT ?3)))
        RETURNING match_id";
    rows(database, sql, params![game, RECENT_RECORDINGS, TABLE_LENGTH], |row| row.get(0))
}
