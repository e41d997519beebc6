//! One person's stay on a server: what their lobby and their screens use.

use std::ops::Deref;
use std::sync::Arc;

use super::caller::Caller;
use super::rooms::Rooms;
use super::state::Online;
use super::throttle::Turn;
use super::visitor::{Activity, Visitor};
use crate::error::Result;
use crate::store::{MatchId, PlayerId};
use crate::sync::{Waker, lock};

/// Beyond this they are forgotten. Their matches can still be continued from the menu.
const MOST_INTERRUPTED: usize = 10_000;

/// Clones are the same visit. It lasts until [`end`](Self::end).
#[derive(Clone)]
pub(crate) struct Visit {
    pub online: Arc<Online>,
    visitor: Arc<Visitor>,
}

impl Visit {
    /// `waker` is called when there is something new for the visitor.
    pub fn begin(online: &Arc<Online>, caller: Caller, waker: &Waker) -> Self {
        caller.browser_key().into_iter().for_each(|key| online.logins.page_has_come(key));
        let visitor = online.visitors.add(caller, waker);
        visitor.set_identity(None, online.language);
        Self { online: Arc::clone(online), visitor }
    }

    /// Queues a guess at `account`'s password, or with `None` at a name that has no account. Their page is
    /// refreshed when its turn has come.
    pub fn queue_guess(&self, account: Option<PlayerId>) -> Result<Arc<Turn>> {
        let visitor = Arc::clone(&self.visitor);
        let waker = Waker::new(move || visitor.refresh());
        self.online.throttle.queue((&self.caller, self.guest), account, waker)
    }

    /// Fails if their address has made too many.
    pub fn count_new_account(&self) -> Result<Arc<Turn>> {
        self.online.throttle.count_new_account(self.caller.address)
    }

    pub fn rooms(&self) -> &Arc<Rooms> {
        &self.online.rooms
    }

    pub fn set_activity(&self, activity: Activity) {
        let room_of = |activity: &Activity| match *activity {
            Activity::Waiting(room) => Some(room),
            _ => None,
        };
        let now = room_of(&activity);
        let before = room_of(&self.replace_activity(activity));
        if let Some(room) = now {
            self.note_room(room);
            self.rooms().note_return(self, room);
        }
        if let Some(room) = before.filter(|_| before != now) {
            self.rooms().stop_waiting(self, room);
        }
    }

    /// The match that was left when their last visit's connection stalled, the one time.
    pub fn take_interrupted_match(&self) -> Option<MatchId> {
        lock(&self.online.interrupted).remove(&self.guest)
    }

    pub fn end(&self) {
        if let Activity::Waiting(room) = self.replace_activity(Activity::Menus) {
            self.rooms().note_absence(self, room);
        }
        if let Some(played) = self.cut_off_in() {
            let mut interrupted = lock(&self.online.interrupted);
            if interrupted.len() >= MOST_INTERRUPTED {
                interrupted.clear();
            }
            interrupted.insert(self.guest, played);
        }
        self.online.visitors.remove(&self.visitor);
        self.rooms().keep_unread_news(self);
        self.caller.browser_key().into_iter().for_each(|key| self.online.logins.page_has_left(key));
        if self.guest.is_for_one_visit() {
            let arcade = &self.online.arcade;
            self.rooms().withdraw(self.guest);
            arcade.store.discard_visit_saves(self.guest, arcade.loader.limits());
            // What is left goes at the next start.
            let _ = arcade.store.discard_visit_progress(Some(self.guest));
        }
    }
}

impl Deref for Visit {
    type Target = Visitor;

    fn deref(&self) -> &Visitor {
        &self.visitor
    }
}
