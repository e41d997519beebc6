//! Opening an SQLite file with the settings that ficha relies on.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::schema::DatabaseError;
use crate::platform;

/// With a rollback journal, a commit ends when the journal is removed, which only `EXTRA` waits for.
/// On macOS a plain `fsync` leaves data in the drive's cache, and `fullfsync` does not.
const SETTINGS: &str =
    "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA synchronous = EXTRA;
                        PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON";
/// More than the store has statements, so that a lasting connection parses each once.
const CACHED_STATEMENTS: usize = 64;

#[derive(Clone, Copy)]
pub(super) enum Journal {
    Rollback,
    WriteAhead,
}

/// Opens the database at `path`. If there is none, it makes one that only the user can read.
pub(super) fn open(path: &Path, patience: Duration) -> Result<Connection, DatabaseError> {
    if !path.exists() {
        path.parent().map_or(Ok(()), platform::create_private_folder)?;
        match platform::create_private_file(path) {
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error)?,
            _ => {}
        }
    }
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
    connection.busy_timeout(patience)?;
    connection.execute_batch(SETTINGS)?;
    Ok(connection)
}

/// As [`open`], but it also reads a file in WAL mode where SQLite cannot make the files that this mode needs.
pub(super) fn open_to_read(path: &Path, patience: Duration) -> Result<Connection, DatabaseError> {
    let lacks_files = |error: &rusqlite::Error| {
        use ErrorCode::{CannotOpen, ReadOnly, SystemIoFailure};
        matches!(error.sqlite_error_code(), Some(CannotOpen | ReadOnly | SystemIoFailure))
    };
    match open(path, patience) {
        Err(DatabaseError::Sql(error)) if lacks_files(&error) && is_one_file(path) => {
            let escaped = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
            let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
            Ok(Connection::open_with_flags(format!("file:{escaped}?immutable=1"), flags)?)
        }
        opened => opened,
    }
}

/// Switches the file to this kind of journal, unless another program is using it. Either kind works meanwhile.
pub(super) fn try_journal(connection: &Connection, journal: Journal) {
    let _ = match journal {
        Journal::WriteAhead => connection.execute_batch("PRAGMA journal_mode = WAL"),
        // A server may keep the file open for days, so there is no use in waiting.
        Journal::Rollback => connection
            .busy_timeout(Duration::ZERO)
            .and_then(|()| connection.execute_batch("PRAGMA journal_mode = DELETE")),
    };
}

/// What SQLite adds to a database's name for the files that belong with it.
pub(super) const SIDE_FILES: [&str; 3] = ["-journal", "-wal", "-shm"];

/// True if no journal beside the database holds part of its data.
fn is_one_file(database: &Path) -> bool {
    ["-journal", "-wal"].iter().all(|suffix| {
        let mut name = database.as_os_str().to_owned();
        name.push(suffix);
        !fs::metadata(name).is_ok_and(|journal| journal.len() > 0)
    })
}
