//! Who a visitor is: finding their login, and passing a change of it on to their other connections.

use std::sync::Arc;

use tracing::info;

use super::caller::{Redirect, Transit};
use super::visit::Visit;
use super::visitor::Visitor;
use crate::error::Result;
use crate::store::{self, Account, Ban, Device, Login, PasswordStamp, Store};
use crate::text::phrase;

/// A link's time of last use is not written again for less than this many seconds.
const USE_TOLERANCE: i64 = 600;

impl Visit {
    /// The login that is remembered for the visitor's browser or key, if any. It fails if they may not stay here.
    pub fn identify(&self) -> Result<Option<(Account, PasswordStamp)>> {
        let Some(key) = &self.caller.key else { return Ok(None) };
        if self.online.bans.has(&Ban::Key(key.clone())) {
            return Err(phrase!("serve-banned").into());
        }
        self.online.visitors.replace_earlier(self);
        // Without the database they can still play as a guest. The store has logged why.
        let login = self.remembered_login(key).ok().flatten();
        if let Some((account, _)) = &login {
            self.admit(account)?;
        } else if let Some(redirect) = self.way_to_login() {
            self.send_to(redirect);
            return Err(phrase!("secure-moving").into());
        }
        Ok(login)
    }

    /// Fails if the account is banned.
    pub fn admit(&self, account: &Account) -> Result<()> {
        if self.online.bans.has(&Ban::Account(account.id)) {
            return Err(phrase!("serve-banned").into());
        }
        self.online.throttle.recognise(account.id, self.guest);
        info!(connection = self.caller.number, account = %account.id, "logged in");
        Ok(())
    }

    /// Logs in the visitor's browser, with all its tabs.
    pub fn share_login(&self, account: &Account, password: PasswordStamp) {
        let Some(device) = self.device().filter(|_| self.caller.tab.is_some()) else { return };
        self.online.logins.begin(Login { account: account.clone(), password, device });
        for tab in self.others().filter(|other| self.is_same_browser(other)) {
            tab.guest_rooms().into_iter().for_each(|room| self.add_guest_room(room));
            tab.give_login(account.clone(), password);
            tab.refresh();
        }
    }

    /// In a browser it also removes the link: whoever logs out expects the next person not to find it logged in.
    pub fn log_out(&self, account: &Account) {
        self.caller.browser_key().into_iter().for_each(|key| self.revoke(account, key));
    }

    /// Has the key or browser with this fingerprint log in no more, and ends its other connections to the account.
    pub fn revoke(&self, account: &Account, key: &str) {
        self.online.logins.end(key);
        self.online.logins.unlink(key);
        self.dismiss_others(account, |other| other.caller.login_key() == Some(key));
    }

    /// Removes the link of the visitor's own key or browser, which stays logged in for now.
    pub fn unlink_own(&self, account: &Account, password: PasswordStamp) {
        self.share_login(account, password);
        self.caller.login_key().into_iter().for_each(|key| self.online.logins.unlink(key));
    }

    /// After a new password, ends the account's every login but this one.
    pub fn keep_only_own_login(&self, account: &Account, password: PasswordStamp) {
        self.share_login(account, password);
        self.online.logins.end_all(account.id, self.caller.browser_key());
        self.online.throttle.start_afresh(account.id);
        self.dismiss_others(account, |other| !self.is_same_browser(other));
    }

    /// The visitor's key or browser, if a login can be remembered for it.
    pub fn device(&self) -> Option<Device> {
        Some(Device {
            fingerprint: self.caller.login_key()?.into(),
            name: self.caller.device.clone(),
            address: self.caller.address.to_string(),
            used: store::now(),
            guest: self.guest,
        })
    }

    fn remembered_login(&self, guest_key: &str) -> Result<Option<(Account, PasswordStamp)>> {
        if let Some(login) = self.caller.browser_key().and_then(|key| self.online.logins.of(key)) {
            // The lobby checks that the password is still the same.
            return Ok(Some((login.account, login.password)));
        }
        let own = self.caller.login_key().map(|key| self.link_of(key)).transpose()?.flatten();
        let link = if own.is_some() { own } else { self.link_of_guest_cookie(guest_key)? };
        let Some((account, linked)) = link else { return Ok(None) };
        self.note_use(&linked);
        Ok(self.store().password_stamp(&account)?.map(|password| (account, password)))
    }

    /// A link from database format 2 is to the guest's cookie. It holds behind a proxy with TLS. Elsewhere that
    /// cookie crosses the network in clear, so the link is removed.
    fn link_of_guest_cookie(&self, key: &str) -> Result<Option<(Account, Device)>> {
        if self.caller.transit == Transit::Private {
            return Ok(None);
        }
        if self.online.logins.of(key).is_some() {
            self.online.logins.end(key);
        }
        let Some((account, linked)) = self.link_of(key)? else { return Ok(None) };
        if matches!(self.caller.transit, Transit::Tls { is_proxied: true, .. })
            && linked.name.is_empty()
        {
            return Ok(Some((account, linked)));
        }
        self.online.logins.unlink(key);
        self.tell(phrase!("secure-log-in-again", name = account.name));
        Ok(None)
    }

    fn link_of(&self, key: &str) -> Result<Option<(Account, Device)>> {
        if self.online.logins.is_unlinked(key) { Ok(None) } else { self.store().link_of(key) }
    }

    /// A failure only leaves the list of links out of date, or the link under its old cookie.
    fn note_use(&self, linked: &Device) {
        let Some(device) = self.device() else { return };
        let is_fresh = device.used.saturating_sub(linked.used) < USE_TOLERANCE;
        if !is_fresh || *linked != (Device { used: linked.used, ..device.clone() }) {
            let _ = self.store().update_link(&linked.fingerprint, &device);
        }
    }

    /// `Some` if the visitor has come by plain HTTP, and their browser is logged in over TLS.
    fn way_to_login(&self) -> Option<Redirect> {
        let Transit::Plain(Some(site)) = &self.caller.transit else { return None };
        let has_login = self.online.logins.has_guest(self.guest)
            || self.store().has_link(self.guest).unwrap_or(false);
        has_login.then(|| Redirect { site: site.origin.clone(), form: None })
    }

    fn dismiss_others(&self, account: &Account, is_meant: impl Fn(&Visitor) -> bool) {
        for other in self.others().filter(|other| other.has_login(account.id) && is_meant(other)) {
            other.dismiss(phrase!("serve-logged-out"));
        }
    }

    fn others(&self) -> impl Iterator<Item = Arc<Visitor>> {
        let all = self.online.visitors.all().into_iter();
        all.filter(|other| !std::ptr::eq::<Visitor>(&**other, &**self))
    }

    fn is_same_browser(&self, other: &Visitor) -> bool {
        self.caller.browser_key().is_some_and(|key| other.caller.browser_key() == Some(key))
    }

    fn store(&self) -> &Store {
        &self.online.arcade.store
    }
}
