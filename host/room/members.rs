//! The clients in a room, and the seats that each holds.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use serde::Serialize;

use crate::contract::{Plan, Seat};
use crate::error::Error;
use crate::sync::{Waker, lock};
use crate::text::Phrase;

pub(super) type ClientId = u64;

#[derive(Default)]
pub(super) struct Members {
    pub by_id: BTreeMap<ClientId, Member>,
    /// Apart from the rest, as jobs on other threads use them.
    wakers: Arc<Mutex<BTreeMap<ClientId, Waker>>>,
    joined: ClientId,
}

#[derive(Default)]
pub(super) struct Member {
    /// None for an onlooker, and several at a shared keyboard.
    pub seats: Vec<Seat>,
    pub wants_pause: bool,
    /// True while its connection has stalled.
    pub is_cut_off: bool,
    pub notices: Vec<RoomNotice>,
}

/// What a room tells its clients, besides their views.
#[derive(Clone, Debug)]
pub(crate) enum RoomNotice {
    StoreWarning(Phrase),
    /// People play its seat from now on.
    ComputerFailed(Error),
    /// Why a bot has lost.
    Foul(Phrase),
    NoHint(Phrase),
    Rewound,
    RewindFailed(Error),
    /// Its player has taken the seat from another connection.
    Replaced,
}

/// Only a client who plays alone gets hints, so a room has one at most.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) enum Hint {
    Wanted(Seat),
    Ready(Seat, Plan),
}

impl Members {
    /// A seat that someone holds already is left with them.
    pub fn add(&mut self, seats: impl Iterator<Item = Seat>, waker: &Waker) -> ClientId {
        let is_free = |seat: &Seat| !self.holds(*seat);
        let member = Member { seats: seats.filter(is_free).collect(), ..Member::default() };
        self.joined += 1;
        self.by_id.insert(self.joined, member);
        lock(&self.wakers).insert(self.joined, waker.clone());
        self.joined
    }

    pub fn holds(&self, seat: Seat) -> bool {
        self.by_id.values().any(|member| member.seats.contains(&seat))
    }

    /// Takes `seat` from whoever holds it.
    pub fn unseat(&mut self, seat: Seat) {
        for member in self.by_id.values_mut().filter(|member| member.seats.contains(&seat)) {
            member.seats.clear();
            member.notices.push(RoomNotice::Replaced);
        }
        self.waker().wake();
    }

    pub fn remove(&mut self, id: ClientId) {
        self.by_id.remove(&id);
        lock(&self.wakers).remove(&id);
    }

    pub fn get(&mut self, id: ClientId) -> &mut Member {
        self.by_id.entry(id).or_default()
    }

    pub fn tell(&mut self, notice: &RoomNotice) {
        self.by_id.values_mut().for_each(|member| member.notices.push(notice.clone()));
    }

    pub fn wake_all_but(&self, id: ClientId) {
        let wakers = lock(&self.wakers);
        wakers.iter().filter(|(other, _)| **other != id).for_each(|(_, waker)| waker.wake());
    }

    /// Wakes whoever is in the room by then.
    pub fn waker(&self) -> Waker {
        let wakers = Arc::clone(&self.wakers);
        Waker::new(move || lock(&wakers).values().for_each(Waker::wake))
    }
}
