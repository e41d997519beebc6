//! What outlasts a run: accounts, results, saves and recordings. See `docs/storage.md`.

mod accounts;
mod backup;
mod bans;
mod challenges;
mod choices;
mod components;
mod connection;
mod copies;
mod credentials;
mod database;
mod editions;
mod export;
mod keys;
mod ladder;
mod links;
mod missed_news;
mod nicknames;
mod own_results;
mod preferences;
mod progress;
mod ratings;
mod recordings;
mod remembered_login;
mod reports;
mod results;
mod rooms;
mod save;
mod save_cleanup;
mod save_folders;
mod saves;
mod schema;
mod score_tables;
mod server_files;
mod tallies;
#[cfg(test)]
mod tests;
mod ticket;
mod uploads;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

pub(crate) use accounts::{Account, PasswordStamp};
pub(crate) use bans::Ban;
pub(crate) use challenges::{Challenge, ChallengeStanding, Secrecy};
pub(crate) use credentials::{Name, Password};
pub(crate) use export::ExportedResult;
pub(crate) use keys::{GameKey, MatchId, PlayerId};
pub(crate) use links::{BROWSER_KEY, Device, Login};
pub(crate) use own_results::OwnScore;
pub(crate) use progress::StoredProgress;
pub(crate) use ratings::Rated;
pub(crate) use reports::{Career, Opponents, Past, Score, TABLE_LENGTH};
pub(crate) use results::{CarryOver, MatchRecord};
pub(crate) use rooms::{Occupant, Person, RoomRecord};
pub(crate) use save::{Save, Saved};
pub(crate) use saves::{SaveId, Whose};
pub(crate) use score_tables::ScoreTable;
pub(crate) use server_files::ClockReading;
pub(crate) use ticket::SaveMetadata;
pub(crate) use uploads::{Flag, Stage, Uploads};

use crate::backlog::Backlog;
use crate::platform;
use crate::sync::lock;
use crate::text::Phrase;
use database::Connections;

/// The data folder. Making one opens nothing, and clones may go to other threads.
#[derive(Clone)]
pub(crate) struct Store {
    folder: PathBuf,
    /// The bytes that the recordings of finished matches may take.
    recordings_budget: u64,
    pub backlog: Backlog,
    /// `None` if it goes to the log.
    news: Arc<Mutex<Option<Vec<Phrase>>>>,
    connections: Arc<Connections>,
}

impl Store {
    pub fn new(folder: &Path, recordings_budget: u64) -> Self {
        Self {
            folder: folder.into(),
            recordings_budget,
            backlog: Backlog::default(),
            news: Arc::new(Mutex::new(Some(Vec::new()))),
            connections: Arc::default(),
        }
    }

    /// What the store has done of its own accord since the last call, which the player should hear of.
    pub fn take_news(&self) -> Vec<Phrase> {
        lock(&self.news).as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// From now on the operator hears the news, and not whichever player comes next.
    fn log_news(&self) {
        *lock(&self.news) = None;
    }

    fn announce(&self, news: Phrase) {
        match &mut *lock(&self.news) {
            Some(all) if all.contains(&news) => {}
            Some(all) => all.push(news),
            None => tracing::warn!("{}", news.in_full()),
        }
    }

    /// Opens an empty file that hosts lock to take turns.
    fn lock_file(&self, name: &str) -> io::Result<File> {
        platform::create_private_folder(&self.folder)?;
        platform::open_or_create_private(&self.folder.join(name))
    }
}

/// Seconds since 1970.
pub(crate) fn now() -> i64 {
    jiff::Timestamp::now().as_second()
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|metadata| metadata.modified()).ok()
}

/// A file that cannot be removed now is tried again the next time.
fn remove_all_but_newest(mut paths: Vec<PathBuf>, kept: usize) {
    paths.sort_by_cached_key(|path| std::cmp::Reverse(modified(path)));
    for path in paths.iter().skip(kept) {
        let _ = fs::remove_file(path);
    }
}
