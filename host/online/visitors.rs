//! Everyone who is connected, and telling them of changes.

use std::collections::HashSet;
use std::sync::{Arc, Condvar, Mutex};
use std::time::Duration;

use super::caller::Caller;
use super::pacer::Pacer;
use super::visitor::{Activity, Visitor};
use crate::error::Result;
use crate::store::{PlayerId, RoomRecord};
use crate::sync::{Waker, lock, wait_while};
use crate::text::phrase;

/// Between two onlookers' frames: a few times what one frame takes.
const ONLOOKER_GAP: Duration = Duration::from_micros(400);
/// Between two menus that list the rooms anew.
const MENU_GAP: Duration = Duration::from_millis(5);
/// How long a tab waits for its earlier connection to end.
const HAND_OVER: Duration = Duration::from_secs(5);

pub(crate) struct Visitors {
    all: Mutex<Vec<Arc<Visitor>>>,
    one_has_left: Condvar,
    menus: Pacer,
    onlookers: Pacer,
}

impl Visitors {
    pub(super) fn new() -> Result<Self> {
        let (menus, onlookers) = (Pacer::start(MENU_GAP)?, Pacer::start(ONLOOKER_GAP)?);
        Ok(Self { all: Mutex::default(), one_has_left: Condvar::new(), menus, onlookers })
    }

    pub(super) fn add(&self, caller: Caller, waker: &Waker) -> Arc<Visitor> {
        let visitor = Arc::new(Visitor::new(caller, waker.clone(), self.menus.pace(waker)));
        lock(&self.all).push(Arc::clone(&visitor));
        visitor
    }

    pub(super) fn remove(&self, visitor: &Arc<Visitor>) {
        lock(&self.all).retain(|other| !Arc::ptr_eq(other, visitor));
        self.one_has_left.notify_all();
    }

    /// Ends the earlier connections of the visitor's tab, and those of their key that have stalled. It waits until
    /// they have let go of their saves.
    pub(super) fn replace_earlier(&self, visitor: &Visitor) {
        let Caller { number, key, tab, .. } = &visitor.caller;
        let is_earlier = |other: &Arc<Visitor>| {
            let is_dead = tab.is_some() && other.caller.tab == *tab || other.cut_off_in().is_some();
            other.caller.number < *number && other.caller.key == *key && is_dead
        };
        for earlier in self.all().into_iter().filter(is_earlier) {
            earlier.dismiss(phrase!("serve-tab-replaced"));
        }
        let any_is_left = |all: &mut Vec<_>| all.iter().any(is_earlier);
        drop(wait_while(&self.one_has_left, lock(&self.all), Some(HAND_OVER), any_is_left));
    }

    /// In the order in which they came.
    pub fn all(&self) -> Vec<Arc<Visitor>> {
        lock(&self.all).clone()
    }

    /// One for each connection that `player` has.
    pub fn of(&self, player: PlayerId) -> Vec<Arc<Visitor>> {
        lock(&self.all).iter().filter(|visitor| visitor.ids().contains(&player)).cloned().collect()
    }

    /// Everyone who is connected, as a guest or with an account.
    pub(super) fn players(&self) -> HashSet<PlayerId> {
        lock(&self.all).iter().flat_map(|visitor| visitor.ids()).collect()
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
                Activity::Following(id) if Some(id) == room.rematch_of => &visitor.crowd_waker,
                Activity::RoomList if is_public => &visitor.crowd_waker,
                _ => continue,
            };
            visitor.note_change();
            waker.wake();
        }
    }
}
