//! `ficha backup` and `ficha restore`. A backup is a folder, laid out as `FICHA_HOME` is.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::Zoned;

use super::Store;
use super::connection::{self, SIDE_FILES};
use super::copies::copy_database;
use super::database::FILE_NAME;
use super::schema::{DatabaseError, MIGRATIONS, version};
use crate::error::{Error, Result};
use crate::paths::Paths;
use crate::text::phrase;
use crate::{files, platform};

/// What the data folder has of matches in play. They are copied together with the database.
const UNFINISHED: [&str; 3] = ["saves", "rooms", "server-clock"];
/// All else in the data folder that is worth keeping.
const LASTING: [&str; 9] = [
    "uploads",
    "recordings",
    "components",
    "crashes",
    "remembered-login",
    "tls",
    "ssh_host_ed25519_key",
    "ssh_host_ecdsa_key",
    "ssh_host_rsa_key",
];

/// One thing that a restore puts in place.
struct Part {
    source: PathBuf,
    target: PathBuf,
}

impl Store {
    /// Copies the settings, the games and the data into a new folder, whole or not at all. Others may be playing.
    pub fn back_up(&self, paths: &Paths, target: &Path) -> Result<()> {
        let is_in_the_way = |path: PathBuf| !files::is_draft(&path);
        if target.is_file() || files::paths_in(target).any(is_in_the_way) {
            return Err(phrase!("backup-in-the-way", path = target).into());
        }
        if !self.database().exists() && !self.folder.join("saves").exists() {
            return Err(phrase!("backup-nothing", path = &self.folder).into());
        }
        let is_new = !target.exists();
        self.fill(paths, target).inspect_err(|_| {
            if is_new {
                let _ = fs::remove_dir(target);
            }
        })
    }

    /// The folder itself stays, as it may be a mount point. The data comes last, and makes it a backup.
    fn fill(&self, paths: &Paths, target: &Path) -> Result<()> {
        let backup = Paths::under(target);
        let draft = files::draft_folder_beside(&backup.data).map_err(Error::writing(target))?;
        if let (Ok(own), Ok(games)) = (target.canonicalize(), paths.games.canonicalize())
            && own.starts_with(games)
        {
            return Err(phrase!("backup-among-games", path = target).into());
        }
        let copy = Paths::under(draft.path());
        self.copy_data(&copy.data).map_err(|error| self.explain_copying(&error, target))?;
        let finish = || {
            files::copy_tree(&paths.config, &copy.config)?;
            files::copy_tree(&paths.games, &copy.games)?;
            let parts = [
                (&copy.config, &backup.config),
                (&copy.games, &backup.games),
                (&copy.data, &backup.data),
            ];
            let mut present = parts.into_iter().filter(|(part, _)| part.exists());
            present.try_for_each(|(part, place)| files::rename_durably(part, place))
        };
        finish().map_err(Error::writing(target))
    }

    /// A match that ends meanwhile is either in the database's copy, or is copied as a finished save, whose
    /// result is stored after a restore. For that, no save may become a recording until the saves are copied.
    fn copy_data(&self, target: &Path) -> Result<(), DatabaseError> {
        let copy_all = |names: &[&str]| {
            let copy = |name| files::copy_tree(&self.folder.join(name), &target.join(name));
            names.iter().try_for_each(copy)
        };
        // On a folder that takes no writes there are no locks, and nothing changes either.
        let _no_pruning = self.components_lock().and_then(files::locked_shared);
        let no_archiving = self.archive_lock().and_then(files::locked);
        // Its tables are not brought up to date, as an earlier release may be serving them.
        let mut database = match self.database().exists() {
            true => connection::open_to_read(&self.database(), self.patience())?,
            false => self.connect_to_read()?,
        };
        let snapshot = database.transaction()?;
        // The first read fixes what the transaction sees.
        version(&snapshot)?;
        copy_all(&UNFINISHED)?;
        drop(no_archiving);
        copy_database(&snapshot, &target.join(FILE_NAME))?;
        drop(snapshot);
        Ok(copy_all(&LASTING)?)
    }

    /// Puts back a backup, or a copy of the database alone. Returns the folder that has what was there before, if anything was.
    pub fn restore(&self, paths: &Paths, source: &Path) -> Result<Option<PathBuf>> {
        let is_backup = source.is_dir();
        let backup = Paths::under(source);
        let database = if is_backup { backup.data.join(FILE_NAME) } else { source.into() };
        if !database.is_file() {
            return Err(phrase!("restore-no-backup", path = source).into());
        }
        let _no_server = self.claim_for_server(phrase!("restore-while-serving"))?;
        let staged = files::draft_folder_beside(&self.database());
        let staged = staged.map_err(Error::writing(&self.folder))?;
        let checked = staged.path().join(FILE_NAME);
        check_and_copy(&database, &checked).map_err(|error| error.about(&database))?;

        let in_data = |name: &str, from: &Path| Part {
            source: from.join(name),
            target: self.folder.join(name),
        };
        // No journal of the old database may stay beside the new one, and the staged folder has none.
        let names = SIDE_FILES.map(|suffix| format!("{FILE_NAME}{suffix}"));
        let mut parts = Vec::from(names.map(|name| in_data(&name, staged.path())));
        parts.push(in_data(FILE_NAME, staged.path()));
        if is_backup {
            parts.extend(UNFINISHED.iter().chain(&LASTING).map(|name| in_data(name, &backup.data)));
            parts.push(Part { source: backup.config, target: paths.config.clone() });
            parts.push(Part { source: backup.games, target: paths.games.clone() });
        }
        self.put_in_place(&parts).map_err(Error::writing(&self.folder))
    }

    /// Everything is copied before anything is replaced, so a full disk changes nothing.
    fn put_in_place(&self, parts: &[Part]) -> io::Result<Option<PathBuf>> {
        let mut drafts = Vec::new();
        for part in parts {
            let draft = files::draft_folder_beside(&part.target)?;
            files::copy_tree(&part.source, &draft.path().join("new"))?;
            drafts.push(draft);
        }
        let prefix = Zoned::now().strftime("replaced-%Y-%m-%d-").to_string();
        let replaced = tempfile::Builder::new().prefix(&prefix).tempdir_in(&self.folder)?.keep();
        for (Part { target, .. }, draft) in parts.iter().zip(&drafts) {
            let kept = replaced.join(target.file_name().unwrap_or_default());
            match fs::rename(target, &kept) {
                Err(error) if files::is_missing(&error) => {}
                // The settings may be on another disk than the data.
                Err(error) if error.kind() == io::ErrorKind::CrossesDevices => {
                    files::copy_tree(target, &kept)?;
                    fs::rename(target, draft.path().join("old"))?;
                }
                moved => moved?,
            }
            let new = draft.path().join("new");
            if new.exists() {
                files::rename_durably(&new, target)?;
            }
        }
        platform::sync_folder(&replaced);
        Ok(fs::remove_dir(&replaced).is_err().then_some(replaced))
    }

    /// Held shared while a save becomes a recording, and exclusively while a backup copies the saves.
    pub(super) fn archive_lock(&self) -> io::Result<File> {
        self.lock_file("archive.lock")
    }
}

/// Fails unless `database` is sound, is ficha's, and is from no later release.
fn check_and_copy(database: &Path, target: &Path) -> Result<(), DatabaseError> {
    let source = connection::open_to_read(database, Duration::ZERO)?;
    match version(&source)? {
        0 => Err(DatabaseError::Damaged),
        newer if newer > MIGRATIONS.len() => Err(DatabaseError::Newer(newer)),
        _ => copy_database(&source, target),
    }
}
