//! Limits on whatever hashes a password: how often it may fail, and how much of the processor it takes.

use std::collections::{HashMap, VecDeque};
use std::net::IpAddr;
use std::num::NonZero;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use super::visitor::network_of;
use crate::arcade::{PoolOptions, Workers};
use crate::error::{Error, Result};
use crate::player::ServeSettings;
use crate::store::PlayerId;
use crate::sync::{Waker, lock};
use crate::text::{Phrase, phrase};

/// A few seconds of work. Beyond it, a login is refused at once.
const MOST_WAITING: usize = 128;
const IDLE_LIMIT: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Attempt {
    /// Checking an account's password. With `None`, the name is of no account.
    Login(Option<PlayerId>),
    NewAccount,
    NewPassword,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Counter {
    LoginsOf(PlayerId),
    LoginsFrom(IpAddr),
    AccountsFrom(IpAddr),
}

pub(crate) struct Logins {
    settings: ServeSettings,
    hashers: Workers,
    /// The times within the last period, the oldest first.
    counts: Mutex<HashMap<Counter, VecDeque<Instant>>>,
}

impl Logins {
    pub(super) fn new(settings: ServeSettings) -> Self {
        let most_threads =
            thread::available_parallelism().map_or(1, NonZero::get).div_ceil(2).min(4);
        let options =
            PoolOptions { most_threads, idle_limit: Some(IDLE_LIMIT), is_low_priority: true };
        Self { settings, hashers: Workers::new(options), counts: Mutex::default() }
    }

    /// Does `work` in its turn, unless there have been too many such attempts.
    pub(super) fn attempt<T: Send + 'static>(
        &self,
        attempt: Attempt,
        address: IpAddr,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        if self.hashers.backlog() >= MOST_WAITING {
            return Err(phrase!("limit-logins-waiting", limit = MOST_WAITING).into());
        }
        let (counters, now) = (counters(attempt, network_of(address)), Instant::now());
        // Counted beforehand, or many at once would all pass.
        self.count(&counters, now)?;
        let done = self.hashers.start(&Waker::none(), |_| work()).wait();
        let done = done.unwrap_or_else(|| Err(Error::cancelled()));
        if done.is_ok() != (attempt == Attempt::NewAccount) {
            self.take_back(&counters, now);
        }
        done
    }

    /// Lets an account be tried again at once.
    pub fn forgive(&self, account: PlayerId) {
        lock(&self.counts).remove(&Counter::LoginsOf(account));
    }

    fn count(&self, counters: &[Counter], now: Instant) -> Result<(), Phrase> {
        let period = Duration::from_secs(self.settings.throttle_seconds);
        let mut counts = lock(&self.counts);
        counts.retain(|_, times| {
            times.retain(|&time| now < time + period);
            !times.is_empty()
        });
        for counter in counters {
            let Some(times) = counts.get(counter) else { continue };
            let wait = times.front().map_or(period, |&first| first + period - now);
            self.check(*counter, times.len() as u64, wait.as_secs().div_ceil(60).max(1))?;
        }
        counters.iter().for_each(|counter| counts.entry(*counter).or_default().push_back(now));
        Ok(())
    }

    fn check(&self, counter: Counter, count: u64, minutes: u64) -> Result<(), Phrase> {
        let (limit, refusal) = match counter {
            Counter::LoginsOf(_) => {
                (self.settings.failed_logins_per_account, phrase!("limit-logins-of-account"))
            }
            Counter::LoginsFrom(_) => {
                (self.settings.failed_logins_per_address, phrase!("limit-logins-from-address"))
            }
            Counter::AccountsFrom(_) => {
                (self.settings.new_accounts_per_address, phrase!("limit-new-accounts"))
            }
        };
        if count < limit {
            return Ok(());
        }
        Err(phrase!("limit-try-later", refusal = refusal.with("limit", limit), minutes = minutes))
    }

    fn take_back(&self, counters: &[Counter], counted: Instant) {
        let mut counts = lock(&self.counts);
        for counter in counters {
            if let Some(times) = counts.get_mut(counter)
                && let Some(at) = times.iter().position(|&time| time == counted)
            {
                times.remove(at);
            }
        }
    }
}

fn counters(attempt: Attempt, address: IpAddr) -> Vec<Counter> {
    match attempt {
        Attempt::Login(account) => account
            .map(Counter::LoginsOf)
            .into_iter()
            .chain([Counter::LoginsFrom(address)])
            .collect(),
        Attempt::NewAccount => vec![Counter::AccountsFrom(address)],
        Attempt::NewPassword => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, RwLock};

    use super::*;
    use crate::text::Language;

    const ADDRESS: IpAddr = IpAddr::V4(std::net::Ipv4Addr::new(192, 0, 2, 1));

    #[test]
    fn a_failure_is_forgotten_after_the_period() {
        let logins =
            Logins::new(ServeSettings { failed_logins_per_address: 2, ..Default::default() });
        let (start, counters) = (Instant::now(), [Counter::LoginsFrom(ADDRESS)]);
        let at = |seconds| logins.count(&counters, start + Duration::from_secs(seconds));
        assert_eq!((at(0), at(100)), (Ok(()), Ok(())));
        assert!(at(300).unwrap_err().say(Language::English).ends_with("in 5 minutes."));
        assert_eq!(at(600), Ok(()));
        assert!(at(601).is_err());
    }

    #[test]
    fn hashing_has_a_bounded_queue() {
        let (logins, gate) = (Logins::new(ServeSettings::default()), Arc::new(RwLock::new(())));
        let closed = gate.write().unwrap();
        for _ in 0..MOST_WAITING + 4 {
            let gate = Arc::clone(&gate);
            logins.hashers.detach(move || drop(gate.read()));
        }
        let refusal = logins.attempt(Attempt::NewPassword, ADDRESS, || Ok(())).unwrap_err();
        assert!(refusal.to_string().contains("128 logins"), "{refusal}");
        drop(closed);
    }
}
