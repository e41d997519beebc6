//! What outlasts a run: accounts, results, saves and recordings. See `docs/storage.md`.

mod accounts;
mod bans;
mod challenges;
mod checksum;
mod choices;
mod components;
mod credentials;
mod database;
mod keys;
mod links;
mod own_results;
mod preferences;
mod progress;
mod recordings;
mod remembered_login;
mod reports;
mod results;
mod rooms;
mod salvage;
mod save;
mod saves;
mod schema;
mod score_tables;
#[cfg(test)]
mod tests;
mod ticket;

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

pub(crate) use accounts::Account;
pub(crate) use bans::Ban;
pub(crate) use challenges::{Challenge, ChallengeStanding, Secrecy};
pub(crate) use credentials::{Name, Password};
pub(crate) use keys::{GameKey, MatchId, PlayerId};
pub(crate) use links::BROWSER_KEY;
pub(crate) use own_results::OwnScore;
pub(crate) use progress::StoredProgress;
pub(crate) use reports::{Career, Past, Score, TABLE_LENGTH};
pub(crate) use results::{CarryOver, MatchRecord};
pub(crate) use rooms::{Occupant, Person, RoomRecord};
pub(crate) use save::{Save, Saved};
pub(crate) use score_tables::ScoreTable;
pub(crate) use ticket::SaveMetadata;

use crate::files::FileStamp;
use crate::sync::lock;
use crate::text::{Language, Phrase};

/// The data folder. It holds nothing open, so making one is free, and clones may go to other threads.
#[derive(Clone, Debug)]
pub(crate) struct Store {
    folder: PathBuf,
    /// `None` if it goes to the log.
    news: Arc<Mutex<Option<Vec<Phrase>>>>,
    /// For each game, what is known of its saves, so that nobody has to read everyone's tickets.
    known_saves: Arc<Mutex<HashMap<GameKey, HashMap<MatchId, SaveMetadata>>>>,
    /// Held throughout a transaction, as closing any file on the database drops all this process's locks on it.
    turn: Arc<Mutex<()>>,
    /// The database as it was when it was last found sound, or written.
    sound: Arc<Mutex<Option<FileStamp>>>,
}

impl Store {
    pub fn new(folder: &Path) -> Self {
        Self {
            folder: folder.into(),
            news: Arc::new(Mutex::new(Some(Vec::new()))),
            known_saves: Arc::default(),
            turn: Arc::default(),
            sound: Arc::default(),
        }
    }

    /// What the store has done of its own accord since the last call, which the player should hear of.
    pub fn take_news(&self) -> Vec<Phrase> {
        lock(&self.news).as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// From now on the operator hears the news, and not whichever player comes next.
    pub fn log_news(&self) {
        *lock(&self.news) = None;
    }

    fn announce(&self, news: Phrase) {
        match &mut *lock(&self.news) {
            Some(all) if all.contains(&news) => {}
            Some(all) => all.push(news),
            None => tracing::warn!("{}", news.say(Language::English)),
        }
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
