//! A server's chores that belong to no room and no visitor.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use tracing::{info, warn};

use super::state::Online;
use crate::arcade::{Arcade, Workers};
use crate::catalog::Origin;
use crate::error::Result;
use crate::platform;
use crate::progress::Progress;
use crate::room::{Launch, SaveContext};
use crate::store::Saved;

/// After a kill, the server's clock has lost this much at most, which only gives players more time.
const CLOCK_EVERY: Duration = Duration::from_secs(30);
const TIDY_EVERY: Duration = Duration::from_secs(3600);

impl Online {
    /// Runs until the other end of `stop` is dropped.
    pub(super) fn keep_house(&self, stop: &Receiver<()>) {
        platform::lower_thread_priority();
        let Arcade { store, loader, .. } = &self.arcade;
        self.clock.keep(store);
        for (saved, origin) in store.finished_saves(loader.limits()) {
            match store_result(&self.arcade, &saved, origin) {
                Ok(()) => info!(subject = saved.id.subject(), "result stored after a restart"),
                Err(error) => warn!(subject = saved.id.subject(), "result not stored: {error}"),
            }
        }
        let mut next_tidying = Instant::now();
        loop {
            if next_tidying <= Instant::now() {
                next_tidying = Instant::now() + TIDY_EVERY;
                store.make_daily_copy().unwrap_or_else(|error| warn!("no daily copy: {error}"));
                store.prune_components();
            }
            let next_login = self.logins.expire();
            let wait = next_login.map_or(CLOCK_EVERY, |at| at - Instant::now()).min(CLOCK_EVERY);
            let is_stopping = stop.recv_timeout(wait) != Err(RecvTimeoutError::Timeout);
            self.clock.keep(store);
            if is_stopping {
                return;
            }
        }
    }
}

/// For a match outside a room, which a kill has left between its end and its result.
fn store_result(arcade: &Arcade, saved: &Saved, origin: Origin) -> Result<()> {
    let (store, limits, progress) = (&arcade.store, *arcade.loader.limits(), Progress::default());
    let bytes = store.component_of(&saved.read(&limits)?, &limits)?;
    let game = arcade.loader.load_bytes(bytes.into(), origin, &progress)?;
    let context = SaveContext::new(store, limits, saved.metadata.clone());
    let launch = Launch::resuming(game, saved.clone(), context);
    launch.start(&arcade.loader, Workers::INLINE, &progress)?.finish().map(drop)
}
