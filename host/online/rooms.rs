//! The list of a server's rooms: finding them, keeping their records, and closing them.
//!
//! The list is locked only for moments, and never together with a match, which may be slow. A match takes the
//! list's lock to report its status.

use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::time::Instant;

use tracing::info;

use super::clock::ServerClock;
use super::hosted_room::{HostedRoom, Relation, RoomSummary, Stage};
use super::visitor::Visitor;
use super::visitors::Visitors;
use crate::arcade::Arcade;
use crate::config::ServeSettings;
use crate::error::Result;
use crate::room::RoomStatus;
use crate::store::{MatchId, RoomRecord};
use crate::sync::lock;
use crate::text::{Language, Phrase, phrase};

pub(crate) struct Rooms {
    pub(super) arcade: Arcade,
    pub(super) settings: ServeSettings,
    pub(super) visitors: Arc<Visitors>,
    list: Mutex<RoomList>,
    pub(super) changed: Condvar,
    pub(super) clock: ServerClock,
    /// The operator's.
    pub(super) language: Language,
}

#[derive(Default)]
pub(super) struct RoomList {
    /// The oldest first.
    pub rooms: Vec<HostedRoom>,
    pub has_changed: bool,
    /// Whether the upkeep has woken a room, and is not done with it.
    pub is_visiting: bool,
    pub is_closed: bool,
}

/// What a menu shows of the rooms.
#[derive(Default)]
pub(crate) struct Listing {
    /// The most pressing first, and of those alike the newest.
    pub rooms: Vec<(Relation, RoomSummary)>,
    pub open: usize,
    pub live: usize,
}

impl RoomList {
    pub fn get(&mut self, id: MatchId) -> Option<&mut HostedRoom> {
        self.rooms.iter_mut().find(|room| room.summary.record.id == id)
    }

    pub fn listed(&self) -> impl DoubleEndedIterator<Item = &RoomSummary> {
        self.rooms.iter().filter(|room| room.is_listed()).map(|room| &room.summary)
    }

    pub fn named(&self, name: &str) -> Option<&RoomSummary> {
        self.listed().find(|room| room.record.name == name)
    }

    pub fn remove(&mut self, id: MatchId) -> Option<HostedRoom> {
        let at = self.rooms.iter().position(|room| room.summary.record.id == id)?;
        Some(self.rooms.remove(at))
    }
}

impl Rooms {
    pub(super) fn new(
        arcade: Arcade,
        settings: ServeSettings,
        visitors: &Arc<Visitors>,
        clock: ServerClock,
        language: Language,
    ) -> Arc<Self> {
        let ((list, changed), visitors) = (Default::default(), Arc::clone(visitors));
        Arc::new(Self { arcade, settings, visitors, list, changed, clock, language })
    }

    pub(super) fn list(&self) -> MutexGuard<'_, RoomList> {
        lock(&self.list)
    }

    /// At most `most` of the `wanted` rooms, as `visitor` sees them.
    pub fn listing(
        &self,
        visitor: &Visitor,
        most: usize,
        wanted: impl Fn(Relation, &RoomSummary) -> bool,
    ) -> Listing {
        let list = self.list();
        let mut rooms: Vec<_> = list
            .listed()
            .rev()
            .map(|room| (room.relation_to(&visitor.ids_in(room.record.id)), room))
            .collect();
        let public = || list.listed().filter(|room| !room.record.is_unlisted);
        let count = |relation| public().filter(|room| room.relation_to(&[]) == relation).count();
        rooms.retain(|(relation, room)| {
            let widest = if room.record.is_unlisted { Relation::Seated } else { Relation::Live };
            *relation <= widest && wanted(*relation, room)
        });
        rooms.sort_by_key(|(relation, _)| *relation);
        let rooms = rooms.into_iter().take(most).map(|(relation, room)| (relation, room.clone()));
        Listing { rooms: rooms.collect(), open: count(Relation::Open), live: count(Relation::Live) }
    }

    pub fn summary(&self, visitor: &Visitor, id: MatchId) -> Option<(Relation, RoomSummary)> {
        let summary = self.list().get(id)?.summary.clone();
        Some((summary.relation_to(&visitor.ids_in(id)), summary))
    }

    pub fn named(&self, name: &str) -> Option<RoomSummary> {
        self.list().named(name).cloned()
    }

    /// The oldest first.
    pub fn all(&self) -> Vec<RoomSummary> {
        self.list().listed().cloned().collect()
    }

    /// To be called after any change to a room's seats.
    pub(super) fn after_seating(self: &Arc<Self>, record: &RoomRecord, language: Language) {
        self.store(record.id);
        self.start_if_ready(record.id, language);
        self.note_change(record, true);
    }

    pub(super) fn note_status(&self, id: MatchId, status: &RoomStatus) {
        let mut list = self.list();
        let Some(room) = list.get(id) else { return };
        let before = std::mem::replace(&mut room.summary.status, status.clone());
        let summary = room.summary.clone();
        list.has_changed = true;
        drop(list);
        self.changed.notify_all();
        let is_new_turn = |seat| status.turn.contains(&seat) && !before.turn.contains(&seat);
        for (seat, person) in summary.record.seated() {
            if summary.record.has_begun && is_new_turn(seat) && status.absent.contains(&seat) {
                let news = phrase!(
                    "room-news-turn",
                    game = summary.game.title(),
                    name = &summary.record.name
                );
                self.tell_if_connected(person.id, &news);
            }
        }
        if status.turn != before.turn || status.is_over {
            self.visitors.note_change(&summary.record, status.is_over);
        }
    }

    /// Closes a room whose match has not begun, and tells its people why.
    pub(super) fn close(self: &Arc<Self>, id: MatchId, reason: impl FnOnce(&RoomRecord) -> Phrase) {
        let mut list = self.list();
        let is_gathering = list.get(id).is_some_and(|room| room.is_gathering());
        let Some(room) = is_gathering.then(|| list.remove(id)).flatten() else { return };
        drop(list);
        info!(room = %id, "room closed");
        self.store(id);
        self.announce(&room.summary.record, &reason(&room.summary.record));
    }

    /// For the operator: closes a room at any stage. A match that has begun ends with no result.
    pub fn call_off(self: &Arc<Self>, name: &str) -> Result<()> {
        let (mut list, reason) = (self.list(), phrase!("room-called-off", name = name));
        let id = list.named(name).map(|room| room.record.id);
        let room = id.and_then(|id| list.get(id));
        let room = room.ok_or_else(|| phrase!("room-unknown", name = name))?;
        let record = room.summary.record.clone();
        match &room.stage {
            Stage::Changing => return Err(phrase!("admin-room-changing", name = name).into()),
            Stage::Playing(running) => {
                let running = Arc::clone(running);
                drop(list);
                lock(&running).call_off(reason, Instant::now());
            }
            Stage::Gathering | Stage::Asleep => {
                list.remove(record.id);
                drop(list);
                self.arcade.store.clear_room_save(record.id);
                self.store(record.id);
                self.announce(&record, &reason);
            }
        }
        info!(room = %record.id, "room closed by the operator");
        Ok(())
    }

    /// Brings the room's record up to date, or removes it if the room has gone, now or from the backlog.
    /// A save that is left keeps its record, for the next server to try.
    pub(super) fn store(self: &Arc<Self>, id: MatchId) {
        let rooms = Arc::clone(self);
        let _ = self.arcade.store.backlog.write(&id.subject(), move || {
            let record = rooms.list().get(id).map(|room| room.summary.record.clone());
            let store = &rooms.arcade.store;
            match record {
                Some(record) => store.keep_room(&record),
                None if store.room_journal(id).exists() => Ok(()),
                None => store.forget_room(id),
            }
        });
    }

    pub(super) fn note_change(&self, record: &RoomRecord, is_public: bool) {
        self.list().has_changed = true;
        self.changed.notify_all();
        self.visitors.note_change(record, is_public);
    }
}
