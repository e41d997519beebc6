//! What a worker does to a match for the upkeep.

use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Instant;

use tracing::{info, warn};

use super::hosted_room::{RoomSummary, Stage};
use super::launching::RETRY_AFTER;
use super::rooms::Rooms;
use crate::contract::Seat;
use crate::room::Room;
use crate::store::MatchId;
use crate::sync::lock;

pub(super) enum MatchChore {
    /// With the seats that are to forfeit.
    Tend(Arc<Mutex<Room>>, Vec<Seat>),
    Conclude(Arc<Mutex<Room>>),
    Unload,
    /// Wakes it, tends it and unloads it again.
    Visit(Box<RoomSummary>),
}

/// Gives a room back to the upkeep when a worker is done with it. A panic ends the room.
struct Tending {
    rooms: Arc<Rooms>,
    id: MatchId,
    is_visit: bool,
    ends_room: bool,
}

impl MatchChore {
    pub fn perform(self, rooms: Arc<Rooms>, id: MatchId) {
        let is_visit = matches!(self, Self::Visit(_));
        let mut tending = Tending { rooms, id, is_visit, ends_room: false };
        match self {
            Self::Tend(room, losers) => tending.tend(&room, &losers),
            Self::Conclude(room) => tending.conclude(&room),
            Self::Unload => tending.rooms.put_to_sleep(id),
            Self::Visit(summary) => tending.visit(&summary),
        }
    }
}

impl Tending {
    fn tend(&self, room: &Mutex<Room>, losers: &[Seat]) {
        if let Err(error) = lock(room).tend(losers, Instant::now()) {
            warn!(room = %self.id, "match stopped: {error}");
        }
    }

    fn conclude(&mut self, room: &Mutex<Room>) {
        self.ends_room = lock(room).conclude();
        if self.ends_room {
            self.rooms.announce_end(self.id, room);
            return info!(room = %self.id, "match over");
        }
        warn!(room = %self.id, "match stopped by the machine, and can be resumed");
        let stopped = self.rooms.list().get(self.id).map(|room| {
            (room.summary.status, room.has_status) = Default::default();
            room.left_alone_until = Some(Instant::now() + RETRY_AFTER);
            std::mem::replace(&mut room.stage, Stage::Asleep)
        });
        drop(stopped);
    }

    fn visit(&self, summary: &RoomSummary) {
        let (rooms, id) = (&self.rooms, self.id);
        let woken = rooms.run(summary, rooms.language).and_then(|()| rooms.running(id));
        let Ok(Some((_, room))) = woken else { return };
        let losers = rooms.list().get(id).map(|room| std::mem::take(&mut room.losers));
        self.tend(&room, &losers.unwrap_or_default());
        drop(room);
        rooms.put_to_sleep(id);
    }
}

impl Drop for Tending {
    fn drop(&mut self) {
        let Self { rooms, id, is_visit, ends_room } = self;
        let mut list = rooms.list();
        list.get(*id).into_iter().for_each(|room| room.is_being_tended = false);
        let removed = (*ends_room || thread::panicking()).then(|| list.remove(*id)).flatten();
        list.is_visiting &= !*is_visit;
        list.has_changed = true;
        drop(list);
        rooms.changed.notify_all();
        if let Some(room) = removed {
            rooms.note_change(&room.summary.record, true);
            rooms.store(*id);
        }
    }
}
