//! What rooms need while nobody may be in them: forfeits, storing results, and closing.

use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use tracing::{info, warn};

use super::hosted_room::{HostedRoom, Stage};
use super::rooms::Rooms;
use crate::contract::Seat;
use crate::room::Room;
use crate::store::{self, MatchId, PlayerId};
use crate::sync::{lock, soonest, time_until, wait_while};
use crate::text::phrase;

/// A room's stored time is not written again for less than this many seconds.
const TIME_TOLERANCE: u64 = 2;

/// What is to be done for one room, once the list is no longer locked.
enum Chore {
    Expire,
    Store,
    /// With the seat whose player can never return.
    Tend(Arc<Mutex<Room>>, Option<Seat>),
    Conclude(Arc<Mutex<Room>>),
}

impl Rooms {
    /// Runs until [`stop_upkeep`](Self::stop_upkeep).
    pub(super) fn run_upkeep(self: &Arc<Self>) {
        loop {
            let (mut chores, mut next, now) = (Vec::new(), None, Instant::now());
            let mut list = self.list();
            list.has_changed = false;
            for room in &mut list.rooms {
                let (chore, due) = self.chore_for(room, now);
                chores.extend(chore.map(|chore| (room.summary.record.id, chore)));
                next = soonest([next, due]);
            }
            if chores.is_empty() {
                if list.is_closed && !list.rooms.iter().any(|room| room.is_being_tended) {
                    return;
                }
                drop(wait_while(&self.changed, list, time_until(next), |list| !list.has_changed));
            } else {
                drop(list);
                chores.into_iter().for_each(|(id, chore)| self.perform(id, chore));
            }
        }
    }

    /// Has the upkeep end once it has done all that is due.
    pub(super) fn stop_upkeep(&self) {
        let mut list = self.list();
        (list.is_closed, list.has_changed) = (true, true);
        self.changed.notify_all();
    }

    /// Takes `player`, who can never return, out of every room. A match that has begun is forfeited.
    pub fn withdraw(self: &Arc<Self>, player: PlayerId) {
        let mut list = self.list();
        let mut gathering = Vec::new();
        for room in
            list.rooms.iter_mut().filter(|room| room.summary.record.people().contains(&player))
        {
            match room.is_gathering() {
                true => gathering.push(room.summary.record.id),
                false => room.withdrawn = room.withdrawn.or(room.summary.seat_of(&[player])),
            }
            self.changed.notify_all();
        }
        list.has_changed = true;
        drop(list);
        gathering.into_iter().for_each(|id| self.vacate(&[player], id));
    }

    /// What the room needs now, and when to look at it again.
    fn chore_for(&self, room: &mut HostedRoom, now: Instant) -> (Option<Chore>, Option<Instant>) {
        let (record, status) = (&mut room.summary.record, &room.summary.status);
        let running = match &room.stage {
            Stage::Gathering => {
                let waited = store::now().saturating_sub(record.waiting_since.unwrap_or(0));
                return match self.settings.turn_seconds.saturating_sub(waited.max(0).unsigned_abs())
                {
                    0 => (Some(Chore::Expire), None),
                    left => (None, Some(now + Duration::from_secs(left))),
                };
            }
            Stage::Playing(running) if !room.is_being_tended => Arc::clone(running),
            Stage::Playing(_) | Stage::Starting => return (None, None),
        };
        let deadline = status.forfeit.map(|(_, at)| at);
        let is_deserted = status.absent.len() == record.seated().count();
        let was_deserted = std::mem::replace(&mut room.was_deserted, is_deserted);
        if status.is_over {
            room.is_being_tended = true;
            return (Some(Chore::Conclude(running)), None);
        }
        if room.withdrawn.is_some()
            || is_deserted && !was_deserted
            || deadline.is_some_and(|at| at <= now)
        {
            room.is_being_tended = true;
            return (Some(Chore::Tend(running, room.withdrawn.take())), None);
        }
        let turn = status.turn_used.filter(|_| !status.absent.is_empty());
        let since = turn.map(|(at, used)| store::now() - (now - at + used).as_secs().cast_signed());
        let is_stored = match (since, record.waiting_since) {
            (Some(since), Some(stored)) => since.abs_diff(stored) <= TIME_TOLERANCE,
            (since, stored) => since == stored,
        };
        if is_stored {
            return (None, deadline);
        }
        record.waiting_since = since;
        (Some(Chore::Store), deadline)
    }

    /// Whatever calls a game goes to a worker, as that may be slow.
    fn perform(self: &Arc<Self>, id: MatchId, chore: Chore) {
        let tending = |ends_room| Tending { rooms: Arc::clone(self), id, ends_room };
        match chore {
            Chore::Expire => self.close(id, |record| phrase!("room-expired", name = &record.name)),
            Chore::Store => self.store(id),
            Chore::Tend(room, loser) => {
                let tending = tending(false);
                self.arcade.workers.detach(move || {
                    let _tending = tending;
                    if let Err(error) = lock(&room).tend(loser, Instant::now()) {
                        warn!(room = %id, "match stopped: {error}");
                    }
                });
            }
            Chore::Conclude(room) => {
                let tending = tending(true);
                self.arcade.workers.detach(move || {
                    let _tending = tending;
                    lock(&room).conclude();
                    info!(room = %id, "match over");
                });
            }
        }
    }
}

/// Gives a room back to the upkeep when a worker is done with it. A panic ends the room.
struct Tending {
    rooms: Arc<Rooms>,
    id: MatchId,
    ends_room: bool,
}

impl Drop for Tending {
    fn drop(&mut self) {
        let Self { rooms, id, ends_room } = self;
        let mut list = rooms.list();
        list.get(*id).into_iter().for_each(|room| room.is_being_tended = false);
        let removed = (*ends_room || thread::panicking()).then(|| list.remove(*id)).flatten();
        list.has_changed = true;
        drop(list);
        rooms.changed.notify_all();
        if let Some(room) = removed {
            rooms.note_change(&room.summary.record, true);
            // A save whose result could not be stored stays, with its record, for the next server to try.
            if !rooms.arcade.store.room_journal(*id).exists() {
                rooms.store(*id);
            }
        }
    }
}
