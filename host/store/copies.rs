//! Copies of the database: making one that is whole, and keeping one for each of the last few days.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::Zoned;
use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};

use super::Store;
use super::connection::{self, Journal};
use super::schema::{DatabaseError, check_integrity};
use crate::error::{Error, Result};
use crate::{files, platform};

pub(super) const DAILY_COPIES: usize = 5;

pub(crate) struct DailyCopy {
    pub path: PathBuf,
    /// As in `2026-12-30`.
    pub date: String,
}

impl Store {
    /// Copies the database, unless that has been done today. A damaged one is not copied, so it never
    /// displaces a good copy.
    pub fn make_daily_copy(&self) -> Result<()> {
        let folder = self.copies_folder();
        let (path, draft) =
            (folder.join(format!("{}.db", Zoned::now().date())), folder.join(files::DRAFT));
        if path.exists() {
            return Ok(());
        }
        let copy = || -> Result<(), DatabaseError> {
            let _only_copier = self.lock_file("copies.lock").and_then(files::locked)?;
            let _ = fs::remove_file(&draft);
            copy_database(&self.connect_to_read()?, &draft)?;
            fs::rename(&draft, &path)?;
            platform::sync_folder(&folder);
            Ok(())
        };
        if let Err(error) = copy() {
            let _ = fs::remove_file(&draft);
            return Err(self.explain_copying(&error, &path));
        }
        for old in self.daily_copies().iter().rev().skip(DAILY_COPIES) {
            let _ = fs::remove_file(&old.path);
        }
        Ok(())
    }

    /// The oldest first.
    pub fn daily_copies(&self) -> Vec<DailyCopy> {
        let read = |path: PathBuf| {
            let date = path.file_name()?.to_str()?.strip_suffix(".db")?.to_owned();
            date.parse::<jiff::civil::Date>().is_ok().then_some(DailyCopy { path, date })
        };
        let mut copies: Vec<_> = files::paths_in(&self.copies_folder()).filter_map(read).collect();
        copies.sort_by(|one, other| one.date.cmp(&other.date));
        copies
    }

    /// Damage is the database's, and any other failure is most likely the copy's.
    pub(super) fn explain_copying(&self, error: &DatabaseError, copy: &Path) -> Error {
        match error {
            DatabaseError::Damaged | DatabaseError::Newer(_) => self.explain(error),
            _ => error.about(copy),
        }
    }

    fn copies_folder(&self) -> PathBuf {
        self.folder.join("copies")
    }
}

/// Copies what `source` sees into a new file, and checks every page of that.
pub(super) fn copy_database(source: &Connection, target: &Path) -> Result<(), DatabaseError> {
    const ALL_PAGES: i32 = -1;
    let mut copy = connection::open(target, Duration::ZERO)?;
    if Backup::new(source, &mut copy)?.step(ALL_PAGES)? != StepResult::Done {
        let busy = rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_BUSY);
        return Err(rusqlite::Error::SqliteFailure(busy, None).into());
    }
    // The copy has taken its source's kind of journal.
    drop(copy);
    let copy = connection::open(target, Duration::ZERO)?;
    connection::try_journal(&copy, Journal::Rollback);
    check_integrity(&copy)
}
