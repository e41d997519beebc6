//! Keeps the catalog in step with the games folders, while any player is at the main menu.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex, Weak};

use super::workers::{Job, Workers};
use crate::catalog::{Catalog, Entry, Loader, Origin};
use crate::error::{Error, Kind};
use crate::files::{paths_in, resolved};
use crate::paths::Paths;
use crate::platform;
use crate::progress::Progress;
use crate::sync::{Waker, lock};
use crate::text::phrase;
use crate::watch::FolderWatcher;

/// More than one, so that a file that is slow to compile does not hold up the rest.
const MOST_LOADING: usize = 3;

pub(super) struct CatalogRefresher {
    pub catalog: Mutex<Catalog>,
    loader: Loader,
    workers: Workers,
    /// The user's own games folder, which is made so that it can be watched.
    own_folder: PathBuf,
    downloads: PathBuf,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    subscribers: Vec<Weak<Subscriber>>,
    /// `None` until it has been tried.
    watcher: Option<Option<FolderWatcher>>,
    loading: Vec<(Entry, Job<()>)>,
}

struct Subscriber {
    waker: Waker,
    has_changed: AtomicBool,
    failure: Mutex<Option<Error>>,
}

/// While there is one, new games are loaded, and its holder is woken when the catalog changes.
pub(crate) struct Subscription {
    subscriber: Arc<Subscriber>,
    refresher: Arc<CatalogRefresher>,
}

impl CatalogRefresher {
    pub fn new(catalog: Catalog, loader: Loader, workers: Workers, paths: &Paths) -> Self {
        let (own_folder, downloads) = (paths.games.clone(), paths.downloads());
        Self {
            catalog: Mutex::new(catalog),
            loader,
            workers,
            own_folder,
            downloads,
            state: Mutex::default(),
        }
    }

    /// Reads the folders now, and loads `file` if it is new.
    pub fn refresh(self: &Arc<Self>, file: Option<&Path>) {
        let mut catalog = lock(&self.catalog);
        catalog.rescan();
        let file = file.map(resolved);
        let is_wanted = |entry: &&Entry| {
            entry.is_new && file.is_some() && entry.source.path() == file.as_deref()
        };
        let new = catalog.entries().iter().find(is_wanted).cloned();
        drop(catalog);
        if let Some(entry) = new {
            let loaded = self.loader.load_plugin(&entry.source, &Progress::default());
            lock(&self.catalog).learn(&entry, loaded.as_ref());
        }
        self.after_change();
    }

    pub fn subscribe(self: &Arc<Self>, waker: &Waker) -> Subscription {
        let (has_changed, failure) = Default::default();
        let subscriber = Arc::new(Subscriber { waker: waker.clone(), has_changed, failure });
        // Games are loaded while the state is locked, which only another thread can do.
        if let Err(error) = self.workers.ensure_thread() {
            *lock(&subscriber.failure) = Some(error);
            return Subscription { subscriber, refresher: Arc::clone(self) };
        }
        let mut state = lock(&self.state);
        let is_up_to_date = !state.subscribers.is_empty() && matches!(state.watcher, Some(Some(_)));
        state.subscribers.push(Arc::downgrade(&subscriber));
        drop(state);
        if is_up_to_date {
            // It may have changed since the subscriber last read it.
            subscriber.has_changed.store(true, SeqCst);
        } else {
            let (refresher, theirs) = (Arc::clone(self), Arc::clone(&subscriber));
            self.workers.detach(move || {
                *lock(&theirs.failure) = refresher.watch().err();
                refresher.rescan();
            });
        }
        Subscription { subscriber, refresher: Arc::clone(self) }
    }

    fn watch(self: &Arc<Self>) -> Result<(), Error> {
        let mut state = lock(&self.state);
        if state.watcher.is_some() {
            return Ok(());
        }
        // If it cannot be made, nothing will be dropped into it either.
        let _ = platform::create_private_folder(&self.own_folder);
        let folders: Vec<_> =
            lock(&self.catalog).folders().iter().map(|each| resolved(each)).collect();
        let (watched, refresher) = (folders.clone(), Arc::downgrade(self));
        // A folder that has been deleted is looked for in the nearest one above it.
        let nearest =
            |folder: &PathBuf| folder.ancestors().find(|each| each.is_dir()).map(Path::to_owned);
        let downloads = resolved(&self.downloads);
        let started = FolderWatcher::start(
            move || {
                let shelves =
                    paths_in(&downloads).chain([downloads.clone()]).filter(|each| each.is_dir());
                watched.iter().filter_map(nearest).chain(shelves).collect()
            },
            move |path| folders.iter().any(|each| each.starts_with(path) || path.starts_with(each)),
            move || refresher.upgrade().iter().for_each(Self::rescan),
        );
        let failure =
            started.as_ref().err().map(|error| phrase!("cannot-watch", reason = error.to_string()));
        state.watcher = Some(started.ok());
        failure.map_or(Ok(()), |failure| Err(Error::new(Kind::Environment, failure)))
    }

    fn rescan(self: &Arc<Self>) {
        if !lock(&self.state).subscribers.is_empty() {
            lock(&self.catalog).rescan();
            self.after_change();
        }
    }

    fn after_change(self: &Arc<Self>) {
        let mut state = lock(&self.state);
        let is_unknown = |entry: &&Entry| entry.is_new;
        let unknown: Vec<_> =
            lock(&self.catalog).entries().iter().filter(is_unknown).cloned().collect();
        // A file that has changed again is not worth finishing.
        state.loading.retain(|(entry, _)| unknown.contains(entry));
        for entry in unknown {
            // One bundled game at a time, so that the first is ready soonest.
            let is_bundled = |entry: &Entry| entry.source.origin() == Origin::Bundled;
            let must_wait = |(other, _): &(Entry, _)| {
                *other == entry || is_bundled(other) && is_bundled(&entry)
            };
            let has_room = state.loading.len() < MOST_LOADING && !state.subscribers.is_empty();
            if has_room && !state.loading.iter().any(must_wait) {
                state.loading.push((entry.clone(), self.load(entry)));
            }
        }
        for subscriber in state.subscribers.iter().filter_map(Weak::upgrade) {
            subscriber.has_changed.store(true, SeqCst);
            subscriber.waker.wake();
        }
    }

    fn load(self: &Arc<Self>, entry: Entry) -> Job<()> {
        let refresher = Arc::clone(self);
        self.workers.start(&Waker::none(), move |progress| {
            let loaded = refresher.loader.load_plugin(&entry.source, progress);
            if progress.check().is_ok() {
                lock(&refresher.catalog).learn(&entry, loaded.as_ref());
                refresher.after_change();
            }
        })
    }
}

impl Subscription {
    /// Whether the catalog has changed since the last call.
    pub fn take_change(&self) -> bool {
        self.subscriber.has_changed.swap(false, SeqCst)
    }

    /// Why the folders cannot be watched, the one time that it is known.
    pub fn take_failure(&self) -> Option<Error> {
        lock(&self.subscriber.failure).take()
    }
}

impl Drop for Subscription {
    /// With nobody left to see them, games stop loading, so that a match has the processor to itself.
    fn drop(&mut self) {
        let mut state = lock(&self.refresher.state);
        state.subscribers.retain(|other| other.as_ptr() != Arc::as_ptr(&self.subscriber));
        if state.subscribers.is_empty() {
            state.loading.clear();
        }
    }
}
