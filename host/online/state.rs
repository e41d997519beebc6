//! The parts that a server's visits share, from its start to its end.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::bans::Bans;
use super::browser_logins::BrowserLogins;
use super::clock::ServerClock;
use super::hashing::Hashers;
use super::rooms::Rooms;
use super::throttle::Throttle;
use super::upload_queue::UploadQueue;
use super::visitors::Visitors;
use crate::arcade::Arcade;
use crate::config::ServeSettings;
use crate::error::{Error, Result};
use crate::hash::ContentHash;
use crate::play::KeptPlace;
use crate::progress::Progress;
use crate::store::{MatchId, PlayerId};
use crate::sync::lock;
use crate::text::Language;

/// A game may use 1 MiB of it.
const STACK: usize = 4 * 1024 * 1024;

/// Dropping the sender ends the housekeeping.
type Threads = (mpsc::Sender<()>, Vec<JoinHandle<()>>);

pub(crate) struct Online {
    pub arcade: Arcade,
    pub settings: ServeSettings,
    /// The operator's, for whoever asks for none.
    pub language: Language,
    pub visitors: Arc<Visitors>,
    pub rooms: Arc<Rooms>,
    pub logins: BrowserLogins,
    pub throttle: Arc<Throttle>,
    pub hashers: Hashers,
    pub bans: Bans,
    pub(super) clock: ServerClock,
    pub(super) uploads: UploadQueue,
    /// Held while an account's files change. It has each waiting game's hash as the operator last listed it, so that
    /// no author can slip in another version between their look and their approval.
    pub(super) shelving: Mutex<HashMap<String, ContentHash>>,
    /// For each key whose visit ended on a stalled link, the match that it was playing.
    pub(super) interrupted: Mutex<HashMap<PlayerId, MatchId>>,
    /// For each account, the id of the draft that it last tried and its place there, for a page that is reloaded.
    pub(super) trials: Mutex<HashMap<PlayerId, (String, KeptPlace)>>,
    threads: Mutex<Option<Threads>>,
    /// Cancelling it ends the ladder.
    climbing: Progress,
}

impl Online {
    /// Takes up what the last server on this data folder left. No other may be running.
    pub fn start(arcade: Arcade, settings: ServeSettings, language: Language) -> Result<Arc<Self>> {
        let (store, visitors) = (&arcade.store, Arc::new(Visitors::new()?));
        let clock = ServerClock::resume(store);
        let rooms = Rooms::new(arcade.clone(), settings.clone(), &visitors, clock, language);
        let life = Duration::from_secs(settings.login_seconds);
        let (bans, logins) =
            (Bans::read(store)?, BrowserLogins::read(store, life, clock.downtime)?);
        store.tidy_saves(arcade.loader.limits());
        // What is left goes at the next start.
        let _ = store.discard_visit_progress(None);
        rooms.restore()?;
        let online = Arc::new(Self {
            throttle: Throttle::new(settings.clone()),
            hashers: Hashers::new(),
            uploads: UploadQueue::new(settings.clone()),
            shelving: Mutex::default(),
            trials: Mutex::default(),
            threads: Mutex::default(),
            climbing: Progress::default(),
            interrupted: Mutex::default(),
            arcade,
            settings,
            language,
            visitors,
            rooms,
            logins,
            bans,
            clock,
        });
        let (rooms, house, (stop, stopped)) =
            (Arc::clone(&online.rooms), Arc::clone(&online), mpsc::channel());
        let mut threads = vec![
            spawn("upkeep", move || rooms.run_upkeep())?,
            spawn("housekeeping", move || house.keep_house(&stopped))?,
        ];
        if online.settings.ladder {
            let (arcade, climbing) = (online.arcade.clone(), online.climbing.clone());
            threads.push(spawn("ladder", move || super::ladder::run(&arcade, &climbing))?);
        }
        *lock(&online.threads) = Some((stop, threads));
        Ok(online)
    }

    /// Waits until all that is left to store is stored. Call it once the visits are over.
    pub fn stop(&self) {
        self.rooms.stop_upkeep();
        let threads = lock(&self.threads).take().map(|(_, threads)| threads);
        self.climbing.cancel();
        for thread in threads.into_iter().flatten() {
            thread.thread().unpark();
            let _ = thread.join();
        }
        self.rooms.unload_all();
        self.arcade.store.close();
    }
}

fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> Result<JoinHandle<()>> {
    thread::Builder::new().name(name.into()).stack_size(STACK).spawn(work).map_err(Error::no_thread)
}
