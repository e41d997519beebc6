//! One person's stay on a server: what their lobby and their screens use.

use std::ops::Deref;
use std::sync::Arc;
use std::time::Instant;

use tracing::{info, warn};

use super::logins::Attempt;
use super::rooms::Rooms;
use super::state::Online;
use super::visitor::{Activity, Caller, Visitor};
use crate::error::Result;
use crate::player::{Overrides, Player};
use crate::store::{Account, Ban};
use crate::sync::Waker;
use crate::text::{Language, phrase};

/// Clones are the same visit. It lasts until [`end`](Self::end).
#[derive(Clone)]
pub(crate) struct Visit {
    pub online: Arc<Online>,
    visitor: Arc<Visitor>,
}

impl Visit {
    /// `waker` is called when there is something new for the visitor.
    pub fn begin(online: &Arc<Online>, caller: Caller, waker: &Waker) -> Self {
        let visitor = online.visitors.add(caller, waker);
        visitor.set_identity(None, online.language);
        Self { online: Arc::clone(online), visitor }
    }

    /// The guest, or the account of their tab or their linked key. `language` holds unless they have chosen another.
    pub fn identify(&self, language: Language, overrides: Overrides) -> Result<Player> {
        let store = &self.online.arcade.store;
        let mut player = Player::visiting(store.clone(), self.guest, language, overrides);
        self.set_identity(None, player.language);
        if let Some(key) = &self.caller.key {
            if self.online.bans.has(&Ban::Key(key.clone())) {
                return Err(phrase!("serve-banned").into());
            }
            self.online.visitors.replace_same_tab(self);
            let of_tab =
                self.caller.tab_id().and_then(|tab| self.online.tabs.account(&tab, Instant::now()));
            // Without the database they can still play as a guest.
            let linked = || store.linked_account(key).inspect_err(|error| warn!("{error}")).ok()?;
            if let Some(account) = of_tab.or_else(linked) {
                self.admit(&account)?;
                player.set_account(Some(account));
            }
        }
        self.set_identity(player.account().cloned(), player.language);
        Ok(player)
    }

    /// Notes who they now are, for the others and for their tab's next connection.
    pub fn publish_identity(&self, player: &Player) {
        self.set_identity(player.account().cloned(), player.language);
        // Someone who was dismissed may have lost the right to it.
        if let Some(tab) = self.caller.tab_id().filter(|_| self.farewell().is_none()) {
            self.online.tabs.set_account(tab, player.account().cloned(), Instant::now());
        }
    }

    /// Ends the account's login in every other tab: of the browser with this `key`, or of all.
    pub fn log_out_other_tabs(&self, account: &Account, key: Option<&str>) {
        for other in self.online.visitors.of(account.id) {
            let Caller { number, key: theirs, tab, .. } = &other.caller;
            let is_meant = tab.is_some() && (key.is_none() || key == theirs.as_deref());
            if is_meant && *number != self.caller.number {
                other.dismiss(phrase!("serve-logged-out"));
            }
        }
        self.online.tabs.log_out(account.id, key);
    }

    /// Fails if the account is banned.
    pub fn admit(&self, account: &Account) -> Result<()> {
        if self.online.bans.has(&Ban::Account(account.id)) {
            return Err(phrase!("serve-banned").into());
        }
        info!(connection = self.caller.number, account = %account.id, "logged in");
        Ok(())
    }

    /// Does `work`, which hashes a password, within the server's limits.
    pub fn attempt<T: Send + 'static>(
        &self,
        attempt: Attempt,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let done = self.online.logins.attempt(attempt, self.caller.address, work);
        if done.is_err() && matches!(attempt, Attempt::Login(_)) {
            info!(connection = self.caller.number, address = %self.caller.address, "login failed");
        }
        done
    }

    pub fn rooms(&self) -> &Arc<Rooms> {
        &self.online.rooms
    }

    pub fn set_activity(&self, activity: Activity) {
        if let Activity::Waiting(room) = self.replace_activity(activity)
            && self.activity() != Activity::Waiting(room)
        {
            self.rooms().stop_waiting(self, room);
        }
    }

    pub fn end(&self) {
        self.set_activity(Activity::Menus);
        self.online.visitors.remove(&self.visitor);
        if self.guest.is_for_one_visit() {
            self.rooms().withdraw(self.guest);
            self.online.arcade.store.discard_visit_saves(self.guest);
            // What is left goes at the next start.
            let _ = self.online.arcade.store.discard_visit_progress(Some(self.guest));
        }
    }
}

impl Deref for Visit {
    type Target = Visitor;

    fn deref(&self) -> &Visitor {
        &self.visitor
    }
}
