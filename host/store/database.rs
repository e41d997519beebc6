//! Opening the database, bringing it up to date, and what happens when it cannot be used.
//!
//! Each transaction has a connection of its own, which costs little beside the disk. So no host holds
//! on to a file that another has set aside or migrated, and a disk that has room again just works.
//!
//! The journal is a rollback journal: unlike a write-ahead log, it can be read with no writing at all,
//! so logins and reports go on working on a full or read-only disk.

use std::path::PathBuf;
use std::time::Duration;
use std::{fs, io};

use rusqlite::{Connection, ErrorCode, OpenFlags, Params, Row, TransactionBehavior};

use super::{Store, now};
use crate::error::{Error, Kind, Result, reason};
use crate::platform;
use crate::text::phrase;

const FILE_NAME: &str = "ficha.db";

/// The database's `user_version` is how many of these it has had.
const MIGRATIONS: &[&str] = &[include_str!("migrations/1.sql")];

/// How long to wait for another host's transaction.
const BUSY_TIMEOUT: Duration = Duration::from_secs(10);

enum DatabaseError {
    Damaged,
    Newer(usize),
    Files(io::Error),
    Sql(rusqlite::Error),
}

impl Store {
    pub(super) fn read<T>(&self, query: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        self.transact(TransactionBehavior::Deferred, &query)
    }

    /// Makes all of `change` or none of it, and waits for the disk.
    pub(super) fn write<T>(
        &self,
        change: impl Fn(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        self.transact(TransactionBehavior::Immediate, &change)
    }

    fn transact<T>(
        &self,
        behaviour: TransactionBehavior,
        work: &dyn Fn(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        let attempt = || {
            let mut connection = self.connect()?;
            let transaction = connection.transaction_with_behavior(behaviour)?;
            let value = work(&transaction)?;
            transaction.commit()?;
            Ok(value)
        };
        let done = match attempt() {
            Err(DatabaseError::Damaged) => self.start_afresh(attempt),
            done => done,
        };
        done.map_err(|error| self.explain(error))
    }

    fn connect(&self) -> Result<Connection, DatabaseError> {
        let path = self.database();
        if !path.exists() {
            platform::create_private_folder(&self.folder)?;
            match platform::create_private_file(&path) {
                Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error)?,
                _ => {}
            }
        }
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let mut connection = Connection::open_with_flags(path, flags)?;
        connection.busy_timeout(BUSY_TIMEOUT)?;
        connection.execute_batch("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")?;
        migrate(&mut connection, MIGRATIONS)?;
        Ok(connection)
    }

    /// Sets the damaged database aside, and runs `attempt` on a new one.
    fn start_afresh<T>(
        &self,
        attempt: impl Fn() -> Result<T, DatabaseError>,
    ) -> Result<T, DatabaseError> {
        let turn = platform::folder_lock(&self.folder)?;
        turn.lock()?;
        // Another host may have got here first, and its new database must stay.
        match attempt() {
            Err(DatabaseError::Damaged) => {}
            done => return done,
        }
        let prefix = format!("damaged-{}-", now());
        let aside = tempfile::Builder::new().prefix(&prefix).tempdir_in(&self.folder)?.keep();
        for suffix in ["-journal", "-wal", "-shm", ""] {
            let name = format!("{FILE_NAME}{suffix}");
            match fs::rename(self.folder.join(&name), aside.join(&name)) {
                Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error)?,
                _ => {}
            }
        }
        self.announce(phrase!("store-set-aside", path = &aside.join(FILE_NAME)));
        attempt()
    }

    fn explain(&self, error: DatabaseError) -> Error {
        let reason = match error {
            DatabaseError::Damaged => phrase!("store-damaged"),
            DatabaseError::Newer(version) => {
                phrase!("store-newer", version = version, newest = MIGRATIONS.len())
            }
            DatabaseError::Files(error) => reason(&error),
            DatabaseError::Sql(error) => match error.sqlite_error_code() {
                Some(ErrorCode::DiskFull) => phrase!("io-full"),
                Some(ErrorCode::SystemIoFailure) => phrase!("store-disk-failed"),
                Some(ErrorCode::ReadOnly) => phrase!("store-read-only"),
                Some(ErrorCode::CannotOpen) => phrase!("store-cannot-open"),
                Some(ErrorCode::DatabaseBusy) => phrase!("store-busy"),
                _ => phrase!("verbatim", text = error.to_string()),
            },
        };
        let phrase = phrase!("store-unusable", path = &self.database(), reason = reason);
        Error::new(Kind::Environment, phrase)
    }

    fn database(&self) -> PathBuf {
        self.folder.join(FILE_NAME)
    }
}

fn migrate(connection: &mut Connection, migrations: &[&str]) -> Result<(), DatabaseError> {
    let pending = |connection: &Connection| {
        let version: i64 = connection.query_row("PRAGMA user_version", [], |row| row.get(0))?;
        let version = usize::try_from(version).map_err(|_| DatabaseError::Damaged)?;
        migrations.get(version..).ok_or(DatabaseError::Newer(version))
    };
    if pending(connection)?.is_empty() {
        return Ok(());
    }
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Asked again under the lock, as another host may have been quicker.
    for migration in pending(&transaction)? {
        transaction.execute_batch(migration)?;
    }
    transaction.execute_batch(&format!("PRAGMA user_version = {}", migrations.len()))?;
    Ok(transaction.commit()?)
}

/// Every row of a query.
pub(super) fn rows<T>(
    connection: &Connection,
    sql: &str,
    parameters: impl Params,
    read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
) -> rusqlite::Result<Vec<T>> {
    connection.prepare_cached(sql)?.query_map(parameters, read)?.collect()
}

impl From<rusqlite::Error> for DatabaseError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => Self::Damaged,
            _ => Self::Sql(error),
        }
    }
}

impl From<io::Error> for DatabaseError {
    fn from(error: io::Error) -> Self {
        Self::Files(error)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: &str = "CREATE TABLE notes (a); INSERT INTO notes VALUES (1)";

    fn notes(connection: &Connection) -> Vec<i64> {
        rows(connection, "SELECT a FROM notes", [], |row| row.get(0)).unwrap()
    }

    #[test]
    fn each_migration_runs_once_and_in_order() {
        let mut connection = Connection::open_in_memory().unwrap();
        let both = [FIRST, "INSERT INTO notes VALUES (2)"];
        for migrations in [&both[..1], &both, &both] {
            assert!(migrate(&mut connection, migrations).is_ok());
        }
        assert_eq!(notes(&connection), [1, 2]);
        assert!(matches!(migrate(&mut connection, &both[..1]), Err(DatabaseError::Newer(2))));
    }

    #[test]
    fn a_migration_that_fails_changes_nothing() {
        let mut connection = Connection::open_in_memory().unwrap();
        assert!(migrate(&mut connection, &[FIRST]).is_ok());
        assert!(migrate(&mut connection, &[FIRST, "DELETE FROM notes; nonsense"]).is_err());
        assert_eq!(notes(&connection), [1]);
        assert!(migrate(&mut connection, &[FIRST]).is_ok());
    }
}
