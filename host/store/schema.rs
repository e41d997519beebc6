//! The database's tables: bringing them up to date, and the ways in which using them fails.

use std::io;
use std::path::Path;

use rusqlite::{Connection, ErrorCode, Params, Row, TransactionBehavior};

use crate::error::{Error, Kind, reason};
use crate::text::{Phrase, phrase};

/// The database's `user_version` is how many of these it has had.
pub(super) const MIGRATIONS: &[&str] = &[
    include_str!("migrations/1.sql"),
    include_str!("migrations/2.sql"),
    include_str!("migrations/3.sql"),
    include_str!("migrations/4.sql"),
    include_str!("migrations/5.sql"),
];

/// For each migration, a table that it makes.
const FIRST_TABLES: [&str; MIGRATIONS.len()] =
    ["accounts", "progress", "recordings", "editions", "ratings"];

pub(super) enum DatabaseError {
    Damaged,
    Newer(usize),
    Files(io::Error),
    Sql(rusqlite::Error),
}

impl DatabaseError {
    pub fn reason(&self) -> Phrase {
        match self {
            Self::Damaged => phrase!("store-damaged"),
            Self::Newer(version) => {
                phrase!("store-newer", version = *version, newest = MIGRATIONS.len())
            }
            Self::Files(error) => reason(error),
            Self::Sql(error) => match error.sqlite_error_code() {
                Some(ErrorCode::DiskFull) => phrase!("io-full"),
                Some(ErrorCode::SystemIoFailure) => phrase!("store-disk-failed"),
                Some(ErrorCode::OutOfMemory) => phrase!("io-no-memory"),
                Some(ErrorCode::ReadOnly) => phrase!("store-read-only"),
                Some(ErrorCode::CannotOpen) => phrase!("store-cannot-open"),
                Some(ErrorCode::DatabaseBusy) => phrase!("store-busy"),
                _ => phrase!("verbatim", text = error.to_string()),
            },
        }
    }

    /// The error of a file other than the data folder's own database.
    pub fn about(&self, path: &Path) -> Error {
        Error::new(
            Kind::Environment,
            phrase!("store-unusable", path = path, reason = self.reason()),
        )
    }
}

/// How many migrations it has had.
pub(super) fn version(connection: &Connection) -> Result<usize, DatabaseError> {
    let version: i64 = connection.query_row("PRAGMA user_version", [], |row| row.get(0))?;
    match usize::try_from(version).map_err(|_| DatabaseError::Damaged)? {
        0 => version_by_tables(connection),
        version => Ok(version),
    }
}

/// SQLite's `.dump` leaves the version out, so a database that was restored from one is known by its tables.
fn version_by_tables(connection: &Connection) -> Result<usize, DatabaseError> {
    let mut version = 0;
    while version < FIRST_TABLES.len() && has_table(connection, FIRST_TABLES[version])? {
        version += 1;
    }
    Ok(version)
}

/// Fails unless SQLite finds nothing wrong. It reads the whole file.
pub(super) fn check_integrity(connection: &Connection) -> Result<(), DatabaseError> {
    check(connection, "PRAGMA integrity_check(1)")
}

/// As [`check_integrity`], but quicker, as it does not compare indexes with their tables.
pub(super) fn check_pages(connection: &Connection) -> Result<(), DatabaseError> {
    check(connection, "PRAGMA quick_check(1)")
}

fn check(connection: &Connection, pragma: &str) -> Result<(), DatabaseError> {
    let is_ok = |row: &Row<'_>| Ok(row.get_ref(0)?.as_bytes() == Ok(b"ok"));
    match connection.query_row(pragma, [], is_ok)? {
        true => Ok(()),
        false => Err(DatabaseError::Damaged),
    }
}

pub(super) fn migrate(
    connection: &mut Connection,
    migrations: &[&str],
) -> Result<(), DatabaseError> {
    let pending = |connection: &Connection| {
        let version = version(connection)?;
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

/// A disk that takes no writes may have only an earlier release's tables.
pub(super) fn has_table(connection: &Connection, name: &str) -> rusqlite::Result<bool> {
    connection.prepare_cached("SELECT 1 FROM sqlite_schema WHERE name = ?")?.exists([name])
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
            // SQLite has no code of its own for this damage to the header.
            _ if error.to_string().contains("unsupported file format") => Self::Damaged,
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
