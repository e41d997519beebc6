//! Opening the database, checking it, and what happens when it cannot be used.
//!
//! Each transaction has a connection of its own, which costs little beside the disk. So no host holds
//! on to a file that another has set aside or migrated, and a disk that has room again just works.
//!
//! The journal is a rollback journal: unlike a write-ahead log, it can be read with no writing at all,
//! so logins and reports go on working on a full or read-only disk.

use std::path::PathBuf;
use std::time::Duration;
use std::{fs, io};

use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use super::checksum::Checksum;
use super::salvage::salvage;
use super::schema::{DatabaseError, MIGRATIONS, check_structure, migrate, version};
use super::{Store, now};
use crate::error::{Error, Kind, Result, reason};
use crate::files::{self, FileStamp};
use crate::platform;
use crate::sync::lock;
use crate::text::phrase;

const FILE_NAME: &str = "ficha.db";
const CHECKSUM_SUFFIX: &str = ".checksum";

/// How long to wait for another host's transaction.
const BUSY_TIMEOUT: Duration = Duration::from_secs(10);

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
        let _turn = lock(&self.turn);
        let attempt = || {
            let mut connection = self.connect(behaviour)?;
            let transaction = connection.transaction_with_behavior(behaviour)?;
            let value = work(&transaction)?;
            transaction.commit()?;
            if matches!(behaviour, TransactionBehavior::Immediate) {
                // The change is safe. Without a checksum, the next use checks the structure instead.
                let _ = self.note_sound(&connection);
            }
            Ok(value)
        };
        let done = match attempt() {
            Err(DatabaseError::Damaged) => self.replace_damaged(attempt),
            done => done,
        };
        done.map_err(|error| self.explain(error))
    }

    fn connect(&self, behaviour: TransactionBehavior) -> Result<Connection, DatabaseError> {
        let path = self.database();
        if !path.exists() {
            platform::create_private_folder(&self.folder)?;
            let _ = fs::remove_file(self.checksum_file());
            match platform::create_private_file(&path) {
                Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error)?,
                _ => {}
            }
        }
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let mut connection = Connection::open_with_flags(path, flags)?;
        connection.busy_timeout(BUSY_TIMEOUT)?;
        // A commit ends when its journal is removed, which only EXTRA waits for.
        connection.execute_batch(
            "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA synchronous = EXTRA",
        )?;
        if *lock(&self.sound) != Some(self.stamp()?) {
            self.check(&connection)?;
            files::remove_abandoned_drafts(&self.folder);
        }
        let had = version(&connection)?;
        let only_reads = matches!(behaviour, TransactionBehavior::Deferred);
        match migrate(&mut connection, MIGRATIONS) {
            Ok(()) if had < MIGRATIONS.len() => _ = self.note_sound(&connection),
            // On a disk that takes no writes, an earlier release's tables can still be read.
            Err(DatabaseError::Sql(_)) if only_reads && had > 0 => {}
            migrated => migrated?,
        }
        Ok(connection)
    }

    fn check(&self, connection: &Connection) -> Result<(), DatabaseError> {
        self.with_checksum(connection, |actual| {
            match (Checksum::read(&self.checksum_file()), actual) {
                (stored, _) if stored == actual => Ok(()),
                // Another program has written since, or a host was killed just after its commit.
                (stored, Some(actual))
                    if stored.is_none_or(|stored| stored.commits != actual.commits) =>
                {
                    check_structure(connection)?;
                    let _ = actual.write(&self.checksum_file());
                    Ok(())
                }
                // Only the release that knows its tables can salvage it.
                (Some(Checksum { version, .. }), _) if version as usize > MIGRATIONS.len() => {
                    Err(DatabaseError::Newer(version as usize))
                }
                _ => Err(DatabaseError::Damaged),
            }
        })
    }

    fn note_sound(&self, connection: &Connection) -> Result<(), DatabaseError> {
        self.with_checksum(connection, |actual| {
            Ok(actual.map_or(Ok(()), |actual| actual.write(&self.checksum_file()))?)
        })
    }

    /// Gives `judge` the database's checksum, while nobody can change it. If that succeeds, the database is
    /// not checked again until it changes.
    fn with_checksum(
        &self,
        connection: &Connection,
        judge: impl FnOnce(Option<Checksum>) -> Result<(), DatabaseError>,
    ) -> Result<(), DatabaseError> {
        // After an error the connection is dropped, which ends the transaction.
        connection.execute_batch("BEGIN")?;
        // The first read takes the lock.
        version(connection)?;
        let page_size = connection.query_row("PRAGMA page_size", [], |row| row.get(0))?;
        let file = fs::File::open(self.database())?;
        judge(Checksum::of(&file, page_size)?)?;
        *lock(&self.sound) = Some(self.stamp()?);
        Ok(connection.execute_batch("COMMIT")?)
    }

    /// Sets the damaged database aside, and runs `attempt` on a new one with all that could be read.
    fn replace_damaged<T>(
        &self,
        attempt: impl Fn() -> Result<T, DatabaseError>,
    ) -> Result<T, DatabaseError> {
        let turn = platform::open_or_create_private(&self.folder.join("ficha.db.lock"))?;
        turn.lock()?;
        // Another host may have got here first, and its new database must stay.
        match attempt() {
            Err(DatabaseError::Damaged) => {}
            done => return done,
        }
        let prefix = format!("damaged-{}-", now());
        let aside = tempfile::Builder::new().prefix(&prefix).tempdir_in(&self.folder)?;
        let (kept, new) = (aside.path().join(FILE_NAME), aside.path().join("salvaged.db"));
        files::replace(&kept, &fs::read(self.database())?)?;
        platform::create_private_file(&new)?;
        salvage(&self.database(), &new)?;
        // No journal of the old file may stay beside the new one.
        for suffix in ["-journal", "-wal", "-shm"] {
            let name = format!("{FILE_NAME}{suffix}");
            match fs::rename(self.folder.join(&name), aside.path().join(&name)) {
                Err(error) if !files::is_missing(&error) => Err(error)?,
                _ => {}
            }
        }
        let _ = aside.keep();
        fs::rename(new, self.database())?;
        // Only now: without it, another host might take the damaged file for sound.
        let _ = fs::remove_file(self.checksum_file());
        platform::sync_folder(&self.folder);
        self.announce(phrase!("store-set-aside", path = &kept));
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
                Some(ErrorCode::OutOfMemory) => phrase!("io-no-memory"),
                Some(ErrorCode::ReadOnly) => phrase!("store-read-only"),
                // SQLite does not say why, so the system is asked.
                Some(ErrorCode::CannotOpen) => match fs::read_dir(&self.folder) {
                    Err(error) => reason(&error),
                    Ok(_) => phrase!("store-cannot-open"),
                },
                Some(ErrorCode::DatabaseBusy) => phrase!("store-busy"),
                _ => phrase!("verbatim", text = error.to_string()),
            },
        };
        let phrase = phrase!("store-unusable", path = &self.database(), reason = reason);
        Error::new(Kind::Environment, phrase)
    }

    fn stamp(&self) -> io::Result<FileStamp> {
        let path = self.database();
        Ok(FileStamp::of(&path, &fs::metadata(&path)?))
    }

    fn checksum_file(&self) -> PathBuf {
        self.folder.join(format!("{FILE_NAME}{CHECKSUM_SUFFIX}"))
    }

    fn database(&self) -> PathBuf {
        self.folder.join(FILE_NAME)
    }
}
