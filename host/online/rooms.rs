//! The list of a server's rooms: starting their matches, keeping their records, and closing them.
//!
//! The list is locked only for moments, and never together with a match, which may be slow. A match takes the
//! list's lock to report its status.

use std::sync::{Arc, Condvar, Mutex, MutexGuard};

use tracing::{info, warn};

use super::hosted_room::{HostedRoom, Relation, RoomSummary, Stage};
use super::launching::{launch, stored_game};
use super::visitor::{Activity, Visitor};
use super::visitors::Visitors;
use crate::arcade::Arcade;
use crate::error::{Error, Result};
use crate::player::ServeSettings;
use crate::room::{Room, RoomStatus};
use crate::store::{MatchId, RoomRecord};
use crate::sync::lock;
use crate::text::{Language, Phrase, phrase};

pub(crate) struct Rooms {
    pub(super) arcade: Arcade,
    pub(super) settings: ServeSettings,
    pub(super) visitors: Arc<Visitors>,
    list: Mutex<RoomList>,
    pub(super) changed: Condvar,
    /// Held while a record is written, so that the newest is written last.
    storing: Mutex<()>,
}

#[derive(Default)]
pub(super) struct RoomList {
    /// The oldest first.
    pub rooms: Vec<HostedRoom>,
    pub has_changed: bool,
    pub is_closed: bool,
}

/// What a menu shows of the rooms.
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
    pub(super) fn new(arcade: Arcade, settings: ServeSettings, visitors: Arc<Visitors>) -> Self {
        let (list, changed, storing) = Default::default();
        Self { arcade, settings, visitors, list, changed, storing }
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
        let (ids, list) = (visitor.ids(), self.list());
        let mut rooms: Vec<_> =
            list.listed().rev().map(|room| (room.relation_to(&ids), room)).collect();
        let count =
            |relation| list.listed().filter(|room| room.relation_to(&[]) == relation).count();
        rooms.retain(|(relation, room)| *relation != Relation::Reserved && wanted(*relation, room));
        rooms.sort_by_key(|(relation, _)| *relation);
        let rooms = rooms.into_iter().take(most).map(|(relation, room)| (relation, room.clone()));
        Listing { rooms: rooms.collect(), open: count(Relation::Open), live: count(Relation::Live) }
    }

    pub fn summary(&self, visitor: &Visitor, id: MatchId) -> Option<(Relation, RoomSummary)> {
        let summary = self.list().get(id)?.summary.clone();
        Some((summary.relation_to(&visitor.ids()), summary))
    }

    pub fn named(&self, name: &str) -> Option<RoomSummary> {
        self.list().named(name).cloned()
    }

    /// Its match, once that runs.
    pub(super) fn running(&self, id: MatchId) -> Option<(RoomSummary, Arc<Mutex<Room>>)> {
        let mut list = self.list();
        let HostedRoom { summary, stage: Stage::Playing(room), .. } = list.get(id)? else {
            return None;
        };
        Some((summary.clone(), Arc::clone(room)))
    }

    /// Takes up the rooms that the last server left. Their matches are resumed in the background.
    pub(super) fn restore(self: &Arc<Self>, language: Language) -> Result<()> {
        let mut records = self.arcade.store.rooms()?;
        records.sort_by_key(|record| record.waiting_since);
        for record in records {
            let id = record.id;
            match self.restored(record) {
                Ok(Some(room)) => {
                    self.list().rooms.push(room);
                    self.start_if_full(id, language);
                }
                Ok(None) => self.store(id),
                // Its record stays: the game may load the next time.
                Err(error) => warn!(room = %id, "room not restored: {error}"),
            }
        }
        Ok(())
    }

    /// `None` if there is nothing left to wait for.
    fn restored(&self, record: RoomRecord) -> Result<Option<HostedRoom>> {
        let has_save = self.arcade.store.room_journal(record.id).exists();
        if record.has_begun && !has_save {
            return Ok(None);
        }
        let game = stored_game(&self.arcade, &record)?;
        let mode = game.mode_index(Some(&record.mode))?;
        let room = HostedRoom::new(record, game, mode, None);
        Ok(Some(room).filter(|room| has_save || !room.summary.needs_presence()))
    }

    /// To be called after any change to a room's seats.
    pub(super) fn after_seating(self: &Arc<Self>, record: &RoomRecord, language: Language) {
        self.store(record.id);
        self.start_if_full(record.id, language);
        self.note_change(record, true);
    }

    fn start_if_full(self: &Arc<Self>, id: MatchId, language: Language) {
        let mut list = self.list();
        let is_ready =
            |room: &&mut HostedRoom| room.is_gathering() && room.summary.record.is_full();
        let Some(room) = list.get(id).filter(is_ready) else { return };
        room.stage = Stage::Starting;
        let (rooms, summary) = (Arc::clone(self), room.summary.clone());
        drop(list);
        self.arcade.workers.detach(move || {
            let listener = Arc::downgrade(&rooms);
            let report = move |status: &RoomStatus| {
                listener.upgrade().iter().for_each(|rooms| rooms.note_status(id, status))
            };
            match launch(&rooms.arcade, &rooms.settings, &summary, language, report) {
                Ok(room) => rooms.note_started(id, room),
                Err(error) => rooms.note_failed(&summary.record, &error),
            }
        });
    }

    fn note_started(&self, id: MatchId, started: Room) {
        let mut list = self.list();
        let Some(room) = list.get(id) else { return };
        (room.stage, room.summary.record.has_begun) =
            (Stage::Playing(Arc::new(started.into())), true);
        let record = room.summary.record.clone();
        drop(list);
        info!(room = %id, game = record.game, mode = record.mode, "match started");
        self.note_change(&record, true);
        self.store(id);
    }

    fn note_failed(&self, record: &RoomRecord, error: &Error) {
        warn!(room = %record.id, "match not started: {error}");
        self.list().remove(record.id);
        // A save stays for the next server to try.
        if !self.arcade.store.room_journal(record.id).exists() {
            self.store(record.id);
        }
        self.announce_closing(record, &phrase!("room-failed", name = &record.name));
    }

    fn note_status(&self, id: MatchId, status: &RoomStatus) {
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
                self.visitors.tell(person.id, &news);
            }
        }
        if status.turn != before.turn || status.is_over {
            self.visitors.note_change(&summary.record, status.is_over);
        }
    }

    /// Closes a room whose match has not begun, and tells its people why.
    pub(super) fn close(&self, id: MatchId, reason: impl FnOnce(&RoomRecord) -> Phrase) {
        let mut list = self.list();
        let is_gathering = list.get(id).is_some_and(|room| room.is_gathering());
        let Some(room) = is_gathering.then(|| list.remove(id)).flatten() else { return };
        drop(list);
        info!(room = %id, "room closed");
        self.store(id);
        self.announce_closing(&room.summary.record, &reason(&room.summary.record));
    }

    fn announce_closing(&self, record: &RoomRecord, news: &Phrase) {
        let people = record.people();
        for visitor in self.visitors.all() {
            let is_theirs = visitor.ids().iter().any(|id| people.contains(id));
            if is_theirs || visitor.activity() == Activity::Waiting(record.id) {
                visitor.tell(news.clone());
            }
        }
        self.note_change(record, true);
    }

    /// Brings the database up to date with the room, or with its absence. Play goes on if that fails.
    pub(super) fn store(&self, id: MatchId) {
        let _turn = lock(&self.storing);
        let record = self.list().get(id).map(|room| room.summary.record.clone());
        let stored = match record {
            Some(record) => self.arcade.store.keep_room(&record),
            None => self.arcade.store.forget_room(id),
        };
        if let Err(error) = stored {
            warn!(room = %id, "room not stored: {error}");
        }
    }

    pub(super) fn note_change(&self, record: &RoomRecord, is_public: bool) {
        self.list().has_changed = true;
        self.changed.notify_all();
        self.visitors.note_change(record, is_public);
    }
}
