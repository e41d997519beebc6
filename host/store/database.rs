//! Transactions on the database, and the words for why one has failed.
//!
//! A server keeps its connections open, and uses a write-ahead log (WAL), so that readers never wait for a writer.
//! Local play opens a connection for each transaction, and uses a rollback journal, which also works on a
//! network folder and can be read from a disk that takes no writes.

use std::fs;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use rusqlite::{Connection, ErrorCode, TransactionBehavior};

use super::Store;
use super::connection::{self, Journal};
use super::schema::{DatabaseError, MIGRATIONS, check_pages, migrate, version};
use crate::error::{Error, Kind, Result, reason};
use crate::sync::lock;
use crate::text::phrase;

pub(super) const FILE_NAME: &str = "ficha.db";

/// How long a transaction waits for other programs.
const LOCAL_PATIENCE: Duration = Duration::from_secs(10);
/// Shorter, as a server is still running when the database is free again.
const SERVER_PATIENCE: Duration = Duration::from_secs(3);
const MOST_IDLE_READERS: usize = 8;

#[derive(Default)]
pub(super) struct Connections {
    is_served: AtomicBool,
    has_written: AtomicBool,
    /// Locked throughout a write, so that threads queue here. SQLite would have them poll.
    writer: Mutex<Option<Connection>>,
    idle_readers: Mutex<Vec<Connection>>,
    /// The last failure in the log, so that one which repeats is logged once.
    logged: Mutex<Option<Error>>,
}

impl Store {
    /// Opens the database for a server, until [`close`](Self::close). It fails if any page is damaged, as the
    /// server would otherwise take its players for strangers.
    pub fn open_for_server(&self) -> Result<()> {
        self.log_news();
        self.connections.is_served.store(true, Relaxed);
        let open = || {
            check_pages(&connection::open(&self.database(), self.patience())?)?;
            self.connect()
        };
        let writer = open().map_err(|error| self.explain(&error))?;
        *lock(&self.connections.writer) = Some(writer);
        Ok(())
    }

    /// Writes whatever is waiting, and leaves the database as one file. Call it before the program ends.
    pub fn close(&self) {
        self.backlog.flush();
        for subject in self.backlog.subjects() {
            tracing::warn!(subject, "still not written");
        }
        lock(&self.connections.idle_readers).clear();
        if let Some(writer) = lock(&self.connections.writer).take() {
            connection::try_journal(&writer, Journal::Rollback);
        } else if self.connections.has_written.load(Relaxed) {
            // The next run that writes tries again.
            let _ = self.make_daily_copy();
        }
    }

    pub(super) fn read<T>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        let read = || {
            let idle = lock(&self.connections.idle_readers).pop();
            let mut connection = idle.map_or_else(|| self.connect_to_read(), Ok)?;
            let value = transact(&mut connection, TransactionBehavior::Deferred, query);
            let mut idle = lock(&self.connections.idle_readers);
            if self.is_served() && idle.len() < MOST_IDLE_READERS {
                idle.push(connection);
            }
            value
        };
        read().map_err(|error| self.explain(&error))
    }

    /// Makes all of `change` or none of it, and waits for the disk.
    pub(super) fn write<T>(
        &self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        let value =
            self.with_writer(|writer| transact(writer, TransactionBehavior::Immediate, change))?;
        self.connections.has_written.store(true, Relaxed);
        *lock(&self.connections.logged) = None;
        Ok(value)
    }

    /// Empties the write-ahead log, which may still hold rows that were deleted.
    pub(super) fn empty_log(&self) -> Result<()> {
        self.with_writer(|writer| Ok(writer.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?))
    }

    fn with_writer<T>(
        &self,
        work: impl FnOnce(&mut Connection) -> Result<T, DatabaseError>,
    ) -> Result<T> {
        // Time in the queue counts, or each of many threads would wait the full time in its turn.
        let deadline = Instant::now() + self.patience();
        let mut kept = lock(&self.connections.writer);
        let write = || {
            let mut writer = kept.take().map_or_else(|| self.connect(), Ok)?;
            writer.busy_timeout(deadline.saturating_duration_since(Instant::now()))?;
            let value = work(&mut writer);
            *kept = self.is_served().then_some(writer);
            value
        };
        write().map_err(|error| self.explain(&error))
    }

    /// A connection for writing, to tables that are up to date.
    fn connect(&self) -> Result<Connection, DatabaseError> {
        let mut connection = connection::open(&self.database(), self.patience())?;
        self.bring_up_to_date(&mut connection)?;
        let journal = if self.is_served() { Journal::WriteAhead } else { Journal::Rollback };
        connection::try_journal(&connection, journal);
        Ok(connection)
    }

    pub(super) fn connect_to_read(&self) -> Result<Connection, DatabaseError> {
        let mut connection = connection::open_to_read(&self.database(), self.patience())?;
        match self.bring_up_to_date(&mut connection) {
            // On a disk that takes no writes, an earlier release's tables can still be read.
            Err(DatabaseError::Sql(_)) if version(&connection)? > 0 => Ok(connection),
            migrated => migrated.map(|()| connection),
        }
    }

    fn bring_up_to_date(&self, connection: &mut Connection) -> Result<(), DatabaseError> {
        let had = version(connection)?;
        migrate(connection, MIGRATIONS)?;
        if had < MIGRATIONS.len() {
            // Format 2 kept this file beside the database.
            let _ = fs::remove_file(self.database().with_added_extension("checksum"));
        }
        if had == 0
            && let Some(copy) = self.daily_copies().pop()
        {
            self.announce(phrase!("store-begun-anew", path = &self.database(), date = copy.date));
        }
        Ok(())
    }

    pub(super) fn explain(&self, error: &DatabaseError) -> Error {
        let reason = match (error, self.daily_copies().pop()) {
            (DatabaseError::Damaged, Some(copy)) => phrase!("store-damaged-copy", date = copy.date),
            (DatabaseError::Damaged, None) => phrase!("store-damaged-no-copy"),
            // SQLite does not say why it cannot open a file, so the system is asked.
            (DatabaseError::Sql(sql), _)
                if sql.sqlite_error_code() == Some(ErrorCode::CannotOpen) =>
            {
                fs::read_dir(&self.folder).map_or_else(|why| reason(&why), |_| error.reason())
            }
            _ => error.reason(),
        };
        let phrase = phrase!("store-unusable", path = &self.database(), reason = reason);
        let error = Error::new(Kind::Environment, phrase);
        if lock(&self.connections.logged).replace(error.clone()).as_ref() != Some(&error) {
            tracing::warn!("{error}");
        }
        error
    }

    pub(super) fn database(&self) -> PathBuf {
        self.folder.join(FILE_NAME)
    }

    pub(super) fn is_served(&self) -> bool {
        self.connections.is_served.load(Relaxed)
    }

    pub(super) fn patience(&self) -> Duration {
        if self.is_served() { SERVER_PATIENCE } else { LOCAL_PATIENCE }
    }
}

fn transact<T>(
    connection: &mut Connection,
    behaviour: TransactionBehavior,
    work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
) -> Result<T, DatabaseError> {
    let transaction = connection.transaction_with_behavior(behaviour)?;
    let value = work(&transaction)?;
    transaction.commit()?;
    Ok(value)
}
