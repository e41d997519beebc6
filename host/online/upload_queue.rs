//! Uploads wait their turn here, and each account's get a bounded share of the processor.

use std::num::NonZero;
use std::sync::{Arc, Mutex, OnceLock, Weak};
use std::thread;
use std::time::{Duration, Instant};

use crate::arcade::{PoolOptions, Workers};
use crate::config::ServeSettings;
use crate::error::{Error, Result};
use crate::progress::Progress;
use crate::store::PlayerId;
use crate::sync::{Waker, lock};
use crate::text::phrase;

/// How long a file may take to arrive, so that a slow sender cannot keep a place.
const ARRIVAL_LIMIT: Duration = Duration::from_secs(120);
const IDLE_LIMIT: Duration = Duration::from_secs(3);
const CHECK_EVERY: Duration = Duration::from_millis(50);

pub(super) struct UploadQueue {
    workers: Workers,
    settings: ServeSettings,
    places: Mutex<Vec<Weak<Place>>>,
    /// Each recent upload: whose it was, when it ended, and how long its check ran.
    recent: Mutex<Vec<(PlayerId, Instant, Duration)>>,
}

/// One upload's place, from its first byte until it is dropped.
pub(super) struct Place {
    account: PlayerId,
    pub deadline: Instant,
    has_arrived: OnceLock<()>,
}

impl Place {
    pub fn is_late(&self) -> bool {
        self.has_arrived.get().is_none() && self.deadline <= Instant::now()
    }
}

impl UploadQueue {
    pub fn new(settings: ServeSettings) -> Self {
        // At least two, so that one slow file does not hold up a class.
        let most_threads = (thread::available_parallelism().map_or(1, NonZero::get) / 2).max(2);
        let options =
            PoolOptions { most_threads, idle_limit: Some(IDLE_LIMIT), is_low_priority: true };
        Self {
            workers: Workers::new(options),
            settings,
            places: Mutex::default(),
            recent: Mutex::default(),
        }
    }

    pub fn join(&self, account: PlayerId) -> Result<Arc<Place>> {
        self.time_left(account)?;
        let mut places = lock(&self.places);
        places.retain(|place| place.upgrade().is_some_and(|place| !place.is_late()));
        if places.iter().filter_map(Weak::upgrade).any(|place| place.account == account) {
            return Err(phrase!("limit-upload-at-once").into());
        }
        if places.len() as u64 >= self.settings.uploads_waiting {
            return Err(
                phrase!("limit-uploads-waiting", limit = self.settings.uploads_waiting).into()
            );
        }
        let place = Arc::new(Place {
            account,
            deadline: Instant::now() + ARRIVAL_LIMIT,
            has_arrived: OnceLock::new(),
        });
        places.push(Arc::downgrade(&place));
        Ok(place)
    }

    /// Waits for the turn of `place`, and does `prepare` and `check` at a low priority. Only `check` counts against
    /// its account's time, and it is cancelled when that runs out.
    pub fn run<T: Send + 'static>(
        &self,
        place: &Place,
        progress: &Progress,
        prepare: impl FnOnce(&Progress) -> Result<()> + Send + 'static,
        check: impl FnOnce(&Progress) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        place.has_arrived.get_or_init(|| ());
        let (left, began) = (self.time_left(place.account)?, Arc::new(OnceLock::new()));
        let theirs = Arc::clone(&began);
        let job = self.workers.start(&Waker::none(), move |progress| {
            progress.check().and_then(|()| prepare(progress))?;
            theirs.get_or_init(Instant::now);
            check(progress)
        });
        let spent = || began.get().map_or(Duration::ZERO, Instant::elapsed);
        let result = loop {
            match job.poll_within(CHECK_EVERY) {
                Some(result) => break result,
                None if spent() > left => break Err(self.out_of_time()),
                None if progress.check().is_err() => break Err(Error::cancelled()),
                None => {}
            }
        };
        lock(&self.recent).push((place.account, Instant::now(), spent()));
        result
    }

    /// Fails if the account has had its share of uploads, or of time.
    fn time_left(&self, account: PlayerId) -> Result<Duration> {
        let ServeSettings { throttle_seconds, uploads_per_account, upload_seconds, .. } =
            self.settings;
        let mut recent = lock(&self.recent);
        recent.retain(|(_, ended, _)| ended.elapsed().as_secs() < throttle_seconds);
        let own =
            || recent.iter().filter(|(whose, ..)| *whose == account).map(|&(.., spent)| spent);
        if own().count() as u64 >= uploads_per_account {
            return Err(phrase!(
                "limit-uploads",
                limit = uploads_per_account,
                seconds = throttle_seconds
            )
            .into());
        }
        Duration::from_secs(upload_seconds)
            .checked_sub(own().sum())
            .ok_or_else(|| self.out_of_time())
    }

    fn out_of_time(&self) -> Error {
        let ServeSettings { throttle_seconds, upload_seconds, .. } = self.settings;
        phrase!("limit-upload-time", limit = upload_seconds, seconds = throttle_seconds).into()
    }
}
