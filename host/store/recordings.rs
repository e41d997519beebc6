//! The recordings of finished matches, which stay within a disk budget, and those of crashes.

use std::fs;
use std::path::PathBuf;

use rusqlite::{Connection, OptionalExtension, params};

use super::schema::{has_table, rows};
use super::{Account, MatchId, Store, remove_all_but_newest};
use crate::catalog::Game;
use crate::error::{Error, Result};
use crate::files::paths_in;
use crate::platform;
use crate::recording::Recording;

pub(super) const EXTENSION: &str = "rec";
pub(super) const MOST_CRASHES: usize = 10;

/// A file takes whole blocks of the disk, and most recordings are smaller than one.
const BLOCK: u64 = 4096;

/// A recording that has been given up to stay within the budget.
pub(super) struct GivenUp {
    pub id: MatchId,
    pub is_of_account: bool,
}

impl Store {
    pub fn recording(&self, id: MatchId) -> PathBuf {
        self.folder.join(format!("recordings/{id}.{EXTENSION}"))
    }

    /// Exports a recording of a fault, and says where it is. It replaces any earlier one of match `id`.
    pub fn keep_crash(&self, game: &Game, id: MatchId, recording: &Recording) -> Result<PathBuf> {
        let folder = self.folder.join("crashes");
        let path = folder.join(format!("{}-{id}.{EXTENSION}", game.id()));
        platform::create_private_folder(&folder).map_err(Error::writing(&folder))?;
        recording.export(&game.bytes(), &path)?;
        let others = paths_in(&folder).filter(|other| *other != path);
        remove_all_but_newest(others.collect(), MOST_CRASHES - 1);
        Ok(path)
    }

    /// How many of the account's recordings have been given up since the last call.
    pub fn take_lost_recordings(&self, account: &Account) -> Result<Option<u32>> {
        let sql = "SELECT 1 FROM lost_recordings WHERE account = ?";
        // Most have lost none, and a write would wait for the disk.
        let has_lost = self.read(|database| {
            Ok(has_table(database, "lost_recordings")?
                && database.prepare_cached(sql)?.exists([account.id])?)
        })?;
        if !has_lost {
            return Ok(None);
        }
        let sql = "DELETE FROM lost_recordings WHERE account = ? RETURNING count";
        self.write(|database| database.query_row(sql, [account.id], |row| row.get(0)).optional())
    }

    /// Counts the recording of a new result, and gives up old ones until all fit the budget: those without an
    /// account in them first. The caller removes their files once the transaction has ended.
    pub(super) fn add_recording(
        &self,
        database: &Connection,
        result: i64,
        bytes: u64,
    ) -> rusqlite::Result<Vec<GivenUp>> {
        let sql = "INSERT INTO recordings (result, of_account, bytes)
                   VALUES (?1, EXISTS (SELECT 1 FROM seats WHERE result = ?1 AND player > 0), ?2)";
        database.prepare_cached(sql)?.execute([result, on_disk(bytes)])?;
        self.measure_migrated(database)?;
        let mut is_over =
            database.prepare_cached("SELECT 1 FROM recordings_total WHERE bytes > ?")?;
        let budget = i64::try_from(self.recordings_budget).unwrap_or(i64::MAX);
        let mut given_up = Vec::new();
        while is_over.exists([budget])?
            && let Some(oldest) = give_up_oldest(database, result)?
        {
            given_up.push(oldest);
        }
        Ok(given_up)
    }

    pub(super) fn remove_recording(&self, id: MatchId) {
        let _ = fs::remove_file(self.recording(id));
    }

    /// The migration that made the table could not see the files.
    fn measure_migrated(&self, database: &Connection) -> rusqlite::Result<()> {
        let sql = "SELECT result, match_id FROM recordings JOIN results ON id = result WHERE bytes IS NULL";
        let unmeasured: Vec<(i64, MatchId)> = rows(database, sql, [], |row| row.try_into())?;
        for (result, id) in unmeasured {
            let bytes = fs::metadata(self.recording(id)).map_or(0, |file| file.len());
            let sql = "UPDATE recordings SET bytes = ? WHERE result = ?";
            database.prepare_cached(sql)?.execute([on_disk(bytes), result])?;
        }
        Ok(())
    }
}

/// `spared` is the result that has just been stored, whose players may be about to watch it.
fn give_up_oldest(database: &Connection, spared: i64) -> rusqlite::Result<Option<GivenUp>> {
    let sql = "DELETE FROM recordings WHERE result =
                   (SELECT result FROM recordings WHERE result != ? ORDER BY of_account, result LIMIT 1)
               RETURNING result, of_account";
    let oldest: Option<(i64, bool)> = rows(database, sql, [spared], |row| row.try_into())?.pop();
    let Some((result, is_of_account)) = oldest else { return Ok(None) };
    let sql = "INSERT INTO lost_recordings (account, count)
               SELECT id, 1 FROM accounts WHERE id IN (SELECT player FROM seats WHERE result = ?)
               ON CONFLICT DO UPDATE SET count = count + 1";
    database.prepare_cached(sql)?.execute([result])?;
    let sql = "UPDATE results SET component = NULL WHERE id = ? RETURNING match_id";
    let id = database.prepare_cached(sql)?.query_row(params![result], |row| row.get(0))?;
    Ok(Some(GivenUp { id, is_of_account }))
}

fn on_disk(bytes: u64) -> i64 {
    bytes.next_multiple_of(BLOCK).cast_signed()
}
