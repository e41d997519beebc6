//! Slows whoever guesses passwords, and refuses nobody.
//!
//! A guess belongs to several *lanes*: its account, its address and its connection. Once a lane has had too many
//! wrong passwords, its guesses are checked one at a time, with a gap between them. Of those that wait, whoever
//! has failed least goes first, so an account's owner passes the guesser.

use std::collections::{HashMap, HashSet, VecDeque};
use std::net::IpAddr;
use std::sync::{Arc, Condvar, Mutex, OnceLock, Weak};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use super::caller::{Caller, network_of};
use crate::config::ServeSettings;
use crate::error::{Error, Result};
use crate::store::PlayerId;
use crate::sync::{Waker, lock, soonest, time_until, wait_while};
use crate::text::phrase;

/// The guesses that a slowed lane takes in one period: by default one in 20 s, and for an address one a second.
const GUESSES_PER_PERIOD: u32 = 30;
const GUESSES_PER_PERIOD_FROM_ADDRESS: u32 = 600;
/// Beyond this, devices are forgotten.
const MOST_KNOWN: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Lane {
    Connection(u64),
    Address(IpAddr),
    Account(PlayerId),
    /// An account, and the guest id of a device that has logged in to it. It takes the place of the two above.
    Device(PlayerId, PlayerId),
    /// It counts new accounts, and refuses where the others wait.
    NewAccounts(IpAddr),
}

pub(crate) struct Throttle {
    settings: ServeSettings,
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    /// Within the last period, the oldest first. A guess counts from its turn on, or many at once would all pass.
    counts: HashMap<Lane, VecDeque<Instant>>,
    known: HashSet<Lane>,
    waiting: Vec<Weak<Turn>>,
    has_changed: bool,
    has_thread: bool,
}

/// One guess's place in the queue. Dropping it gives that up.
pub(crate) struct Turn {
    throttle: Arc<Throttle>,
    /// In the order in which they decide who goes first.
    lanes: Vec<Lane>,
    device: Option<Lane>,
    waker: Waker,
    came: OnceLock<Instant>,
}

impl Throttle {
    pub(super) fn new(settings: ServeSettings) -> Arc<Self> {
        Arc::new(Self { settings, state: Mutex::default(), changed: Condvar::new() })
    }

    /// Queues a guess at `account`'s password, or with `None` at a name that has no account. `guest` is the
    /// caller's own id. `waker` is called when a turn has come.
    pub(super) fn queue(
        self: &Arc<Self>,
        (caller, guest): (&Caller, PlayerId),
        account: Option<PlayerId>,
        waker: Waker,
    ) -> Result<Arc<Turn>> {
        let mut state = lock(&self.state);
        let device = account.map(|account| Lane::Device(account, guest));
        let mut lanes = vec![Lane::Connection(caller.number)];
        match (account, device.filter(|device| state.known.contains(device))) {
            (_, Some(known)) => lanes.push(known),
            (Some(account), None) => {
                lanes.extend([Lane::Address(network_of(caller.address)), Lane::Account(account)]);
            }
            (None, None) => {}
        }
        let turn = self.turn(lanes, device, waker);
        state.waiting.push(Arc::downgrade(&turn));
        if self.give_turns(&mut state, Instant::now()).is_some() && !state.has_thread {
            let throttle = Arc::clone(self);
            let thread = thread::Builder::new().name("throttle".into());
            thread.spawn(move || throttle.serve_the_queue()).map_err(Error::no_thread)?;
            state.has_thread = true;
        }
        self.note_change(&mut state);
        Ok(turn)
    }

    /// Counts a new account from `address`, unless that has made too many.
    pub(super) fn count_new_account(self: &Arc<Self>, address: IpAddr) -> Result<Arc<Turn>> {
        let (lane, now) = (Lane::NewAccounts(network_of(address)), Instant::now());
        let (mut state, limit) = (lock(&self.state), self.settings.new_accounts_per_address);
        state.forget_before(now, self.period());
        if let Some(times) = state.counts.get(&lane).filter(|times| times.len() as u64 >= limit) {
            let wait = times.front().map_or(self.period(), |&first| first + self.period() - now);
            let minutes = wait.as_secs().div_ceil(60).max(1);
            return Err(phrase!("limit-new-accounts", limit = limit, minutes = minutes).into());
        }
        let turn = self.turn(vec![lane], None, Waker::none());
        state.give(&turn, now);
        Ok(turn)
    }

    /// Notes that the device with this guest id is one of the account's own.
    pub(super) fn recognise(&self, account: PlayerId, guest: PlayerId) {
        lock(&self.state).recognise(Lane::Device(account, guest));
    }

    /// After a new password: the guesses at the old one count no longer, and nor do the devices that had it.
    pub fn start_afresh(&self, account: PlayerId) {
        let mut state = lock(&self.state);
        state.counts.remove(&Lane::Account(account));
        state.known.retain(|lane| !matches!(lane, Lane::Device(own, _) if *own == account));
        self.note_change(&mut state);
    }

    /// Between two guesses at an account that is slowed.
    fn gap(&self) -> Duration {
        self.period() / GUESSES_PER_PERIOD
    }

    fn turn(self: &Arc<Self>, lanes: Vec<Lane>, device: Option<Lane>, waker: Waker) -> Arc<Turn> {
        Arc::new(Turn { throttle: Arc::clone(self), lanes, device, waker, came: OnceLock::new() })
    }

    fn serve_the_queue(&self) {
        let mut state = lock(&self.state);
        while let Some(next) = self.give_turns(&mut state, Instant::now()) {
            state.has_changed = false;
            state =
                wait_while(&self.changed, state, time_until(Some(next)), |now| !now.has_changed);
        }
        state.has_thread = false;
    }

    /// Gives every turn that is due. Returns when the next one is.
    fn give_turns(&self, state: &mut State, now: Instant) -> Option<Instant> {
        state.forget_before(now, self.period());
        let mut waiting: Vec<_> =
            state.waiting.drain(..).filter_map(|turn| turn.upgrade()).collect();
        let failures_of = |turn: &Turn| {
            turn.lanes
                .iter()
                .map(|lane| state.counts.get(lane).map_or(0, VecDeque::len))
                .collect::<Vec<_>>()
        };
        waiting.sort_by_cached_key(|turn| failures_of(turn));
        let mut next = None;
        for turn in waiting {
            let free_at = turn.lanes.iter().filter_map(|lane| self.free_at(state, *lane)).max();
            if free_at.is_none_or(|at| at <= now) {
                state.give(&turn, now);
                turn.waker.wake();
            } else {
                next = soonest([next, free_at]);
                state.waiting.push(Arc::downgrade(&turn));
            }
        }
        next
    }

    /// `None` unless the lane is slowed.
    fn free_at(&self, state: &State, lane: Lane) -> Option<Instant> {
        let (limit, gap) = match lane {
            Lane::Address(_) => (
                self.settings.failed_logins_per_address,
                self.period() / GUESSES_PER_PERIOD_FROM_ADDRESS,
            ),
            _ => (self.settings.failed_logins_per_account, self.gap()),
        };
        let times = state.counts.get(&lane).filter(|times| times.len() as u64 >= limit)?;
        Some(*times.back()? + gap)
    }

    fn period(&self) -> Duration {
        Duration::from_secs(self.settings.throttle_seconds)
    }

    fn note_change(&self, state: &mut State) {
        state.has_changed = true;
        self.changed.notify_all();
    }
}

impl State {
    fn give(&mut self, turn: &Turn, now: Instant) {
        turn.lanes.iter().for_each(|lane| self.counts.entry(*lane).or_default().push_back(now));
        turn.came.get_or_init(|| now);
    }

    fn forget_before(&mut self, now: Instant, period: Duration) {
        self.counts.retain(|_, times| {
            times.drain(..times.partition_point(|&time| time + period <= now));
            !times.is_empty()
        });
    }

    fn recognise(&mut self, device: Lane) {
        if self.known.len() >= MOST_KNOWN {
            self.known.clear();
        }
        self.known.insert(device);
    }
}

impl Turn {
    pub fn has_come(&self) -> bool {
        self.came.get().is_some()
    }

    /// About the longest that it should have to wait.
    pub fn usual_wait(&self) -> Duration {
        self.throttle.gap()
    }

    /// The password was right, or no account was made, so this does not count.
    pub fn take_back(&self) {
        let mut state = lock(&self.throttle.state);
        for lane in &self.lanes {
            if let Some(times) = state.counts.get_mut(lane)
                && let Some(at) = times.iter().position(|time| Some(time) == self.came.get())
            {
                times.remove(at);
            }
        }
        self.device.into_iter().for_each(|device| state.recognise(device));
        self.throttle.note_change(&mut state);
    }
}

impl fmt::Debug for Turn {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Turn").field("lanes", &self.lanes).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests;
