//! Keeps the catalog in step with the games folders while the main menu is open.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant};

use crate::catalog::{Entry, Game, Origin, Status, Watcher};
use crate::error::{Error, Result};
use crate::front::screen::job::{Job, finished};
use crate::front::screen::layer::Shared;
use crate::platform;

/// A copy is many changes, which are taken together.
const SETTLING: Duration = Duration::from_millis(150);
/// More than one, so that a file that is slow to compile does not hold up the rest.
const MOST_LOADING: usize = 3;

#[derive(Default)]
pub(super) struct Scout {
    starting: Option<Job<Result<Watcher>>>,
    /// `None` until it has been tried.
    watcher: Option<Option<Watcher>>,
    failure: Option<Error>,
    changed: Arc<AtomicBool>,
    rescan_at: Option<Instant>,
    loading: Vec<(Entry, Job<Result<Game>>)>,
}

impl Scout {
    /// Returns whether the catalog has changed.
    pub fn update(&mut self, shared: &mut Shared<'_>) -> bool {
        self.watch(shared);
        if self.rescan_at.is_none() && self.changed.load(SeqCst) {
            self.rescan_at = Some(shared.now + SETTLING);
        }
        let catalog = &mut shared.host.catalog;
        let mut has_changed = self.rescan_at.take_if(|due| *due <= shared.now).is_some();
        if has_changed {
            self.changed.store(false, SeqCst);
            catalog.rescan();
        }
        self.loading.retain(|(entry, job)| {
            let loaded = job.poll().inspect(|loaded| catalog.learn(entry, loaded.as_ref()));
            has_changed |= loaded.is_some();
            // A file that has changed again is not worth finishing.
            loaded.is_none() && catalog.entries().contains(entry)
        });

        for entry in catalog.entries().iter().filter(|entry| entry.status == Status::Unknown) {
            // One bundled game at a time, so that the first is ready soonest.
            let is_bundled = |entry: &Entry| entry.source.origin() == Origin::Bundled;
            let must_wait = |(other, _): &(Entry, _)| {
                other == entry || (is_bundled(other) && is_bundled(entry))
            };
            if self.loading.len() < MOST_LOADING && !self.loading.iter().any(must_wait) {
                let (loader, source) = (shared.host.loader.clone(), entry.source.clone());
                self.loading.push((
                    entry.clone(),
                    Job::start(&shared.waker, move |progress| loader.load(&source, progress)),
                ));
            }
        }
        has_changed
    }

    /// Stops compiling until the next update.
    pub fn pause(&mut self) {
        self.loading.clear();
        self.rescan_at = None;
    }

    pub fn take_failure(&mut self) -> Option<Error> {
        self.failure.take()
    }

    pub fn wake_at(&self) -> Option<Instant> {
        self.rescan_at
    }

    fn watch(&mut self, shared: &Shared<'_>) {
        if let Some(started) = finished(&mut self.starting) {
            self.watcher = Some(started.map_err(|error| self.failure = Some(error)).ok());
        }
        if self.watcher.is_some() || self.starting.is_some() {
            return;
        }
        let (mut folders, own) =
            (shared.host.catalog.folders().to_vec(), shared.host.paths.games.clone());
        let (changed, waker) = (Arc::clone(&self.changed), shared.waker.clone());
        let report = move || {
            if !changed.swap(true, SeqCst) {
                waker.wake();
            }
        };
        self.starting = Some(Job::start(&shared.waker, move |_| {
            // If it cannot be made, nothing will be dropped into it either.
            if platform::create_private_folder(&own).is_err() {
                folders.retain(|folder| *folder != own);
            }
            // A file may have come between the first scan and now.
            Watcher::start(&folders, report.clone()).inspect(|_| report())
        }));
    }
}
