//! Everyone who is connected, and telling them of changes.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::pacer::Pacer;
use super::visitor::{Activity, Caller, Visitor};
use crate::error::Result;
use crate::store::{PlayerId, RoomRecord};
use crate::sync::{Waker, lock};
use crate::text::Phrase;

/// Between two onlookers' frames: a few times what one frame takes.
const ONLOOKER_GAP: Duration = Duration::from_micros(400);
/// Between two menus that list the rooms anew.
const MENU_GAP: Duration = Duration::from_millis(5);

pub(crate) struct Visitors {
    all: Mutex<Vec<Arc<Visitor>>>,
    menus: Pacer,
    onlookers: Pacer,
}

impl Visitors {
    pub(super) fn new() -> Result<Self> {
        let (menus, onlookers) = (Pacer::start(MENU_GAP)?, Pacer::start(ONLOOKER_GAP)?);
        Ok(Self { all: Mutex::default(), menus, onlookers })
    }

    pub(super) fn add(&self, caller: Caller, waker: &Waker) -> Arc<Visitor> {
        let visitor = Arc::new(Visitor::new(caller, waker.clone(), self.menus.pace(waker)));
        lock(&self.all).push(Arc::clone(&visitor));
        visitor
    }

    pub(super) fn remove(&self, visitor: &Arc<Visitor>) {
        lock(&self.all).retain(|other| !Arc::ptr_eq(other, visitor));
    }

    /// In the order in which they came.
    pub fn all(&self) -> Vec<Arc<Visitor>> {
        lock(&self.all).clone()
    }

    /// One for each connection that `player` has.
    pub fn of(&self, player: PlayerId) -> Vec<Arc<Visitor>> {
        lock(&self.all).iter().filter(|visitor| visitor.ids().contains(&player)).cloned().collect()
    }

    pub(super) fn tell(&self, player: PlayerId, news: &Phrase) {
        self.of(player).iter().for_each(|visitor| visitor.tell(news.clone()));
    }

    pub(super) fn onlooker_waker(&self, visitor: &Visitor) -> Waker {
        self.onlookers.pace(&visitor.waker)
    }

    /// Has pages brought up to date: those of the room's own people, and with `is_public` all that list rooms.
    pub(super) fn note_change(&self, room: &RoomRecord, is_public: bool) {
        let people = room.people();
        for visitor in lock(&self.all).iter() {
            let is_theirs = visitor.ids().iter().any(|id| people.contains(id));
            let waker = match visitor.activity() {
                Activity::Playing(_) | Activity::Watching(_) => continue,
                _ if is_theirs => &visitor.waker,
                Activity::Waiting(id) if id == room.id => &visitor.crowd_waker,
                Activity::RoomList if is_public => &visitor.crowd_waker,
                _ => continue,
            };
            visitor.note_change();
            waker.wake();
        }
    }
}
