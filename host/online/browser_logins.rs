//! The login of each browser, which all its tabs share. It ends soon after the browser's last page has gone.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crate::error::Result;
use crate::store::{Login, PlayerId, Store};
use crate::sync::lock;

/// After a longer time without a server, whoever sits at the browser is likely to be somebody else.
const LONGEST_DOWNTIME: Duration = Duration::from_secs(15 * 60);

pub(crate) struct BrowserLogins {
    store: Store,
    /// How long a login outlasts its last page.
    life: Duration,
    by_key: Mutex<HashMap<String, Browser>>,
    /// Links that have been removed, and that the database may have yet to forget.
    unlinked: Arc<Mutex<HashSet<String>>>,
}

struct Browser {
    pages: usize,
    last_page_left: Instant,
    login: Option<Login>,
}

impl BrowserLogins {
    /// Takes up the logins that the last server left, `downtime` ago.
    pub(super) fn read(store: &Store, life: Duration, downtime: Option<Duration>) -> Result<Self> {
        let (by_key, unlinked) = Default::default();
        let logins = Self { store: store.clone(), life, by_key, unlinked };
        for login in store.logins()? {
            let key = login.device.fingerprint.clone();
            if downtime.is_some_and(|downtime| downtime <= LONGEST_DOWNTIME) {
                lock(&logins.by_key).insert(key, Browser { login: Some(login), ..Browser::new() });
            } else {
                logins.end(&key);
            }
        }
        Ok(logins)
    }

    pub(super) fn page_has_come(&self, key: &str) {
        let mut all = lock(&self.by_key);
        let browser = all.entry(key.into()).or_insert_with(Browser::new);
        let has_ended = browser.ends_at(self.life).is_some_and(|at| at <= Instant::now());
        let ended = browser.login.take_if(|_| has_ended);
        browser.pages += 1;
        drop(all);
        if ended.is_some() {
            self.end(key);
        }
    }

    pub(super) fn page_has_left(&self, key: &str) {
        if let Some(browser) = lock(&self.by_key).get_mut(key) {
            (browser.pages, browser.last_page_left) = (browser.pages - 1, Instant::now());
        }
    }

    pub(super) fn of(&self, key: &str) -> Option<Login> {
        lock(&self.by_key).get(key)?.login.clone()
    }

    /// Whether the browser that is this guest over plain HTTP is logged in over TLS.
    pub(super) fn has_guest(&self, guest: PlayerId) -> bool {
        let is_theirs = |browser: &Browser| {
            browser.login.as_ref().is_some_and(|login| login.device.guest == guest)
        };
        lock(&self.by_key).values().any(is_theirs)
    }

    /// For a browser that has a page open.
    pub(super) fn begin(&self, login: Login) {
        let (store, key) = (self.store.clone(), login.device.fingerprint.clone());
        lock(&self.by_key).entry(key.clone()).or_insert_with(Browser::new).login =
            Some(login.clone());
        let _ = self.store.backlog.write(&subject(&key), move || store.keep_login(&login));
    }

    pub(super) fn end(&self, key: &str) {
        lock(&self.by_key).get_mut(key).and_then(|browser| browser.login.take());
        let (store, own) = (self.store.clone(), key.to_owned());
        let _ = self.store.backlog.write(&subject(key), move || store.forget_login(&own));
    }

    /// Ends the account's login in every browser, but for the one with the key `spared`.
    pub fn end_all(&self, account: PlayerId, spared: Option<&str>) {
        let is_meant = |key: &str, browser: &Browser| {
            Some(key) != spared
                && browser.login.as_ref().is_some_and(|own| own.account.id == account)
        };
        self.keys_where(is_meant).iter().for_each(|key| self.end(key));
    }

    /// Removes the link of a browser or an SSH key. It logs in no more from now on, even if the write must wait.
    pub(super) fn unlink(&self, key: &str) {
        let (store, unlinked, own) =
            (self.store.clone(), Arc::clone(&self.unlinked), key.to_owned());
        lock(&unlinked).insert(own.clone());
        let unlink = move || store.unlink(&own).map(|()| _ = lock(&unlinked).remove(&own));
        let _ = self.store.backlog.write(&subject(key), unlink);
    }

    pub(super) fn is_unlinked(&self, key: &str) -> bool {
        lock(&self.unlinked).contains(key)
    }

    /// Forgets the browsers whose time is up. Returns when the next one's is.
    pub(super) fn expire(&self) -> Option<Instant> {
        let (mut all, now) = (lock(&self.by_key), Instant::now());
        let is_up = |_: &String, browser: &mut Browser| {
            browser.ends_at(self.life).is_some_and(|at| at <= now)
        };
        let ended: Vec<_> =
            all.extract_if(is_up).filter(|(_, each)| each.login.is_some()).collect();
        let logged_in = all.values().filter(|browser| browser.login.is_some());
        let next = logged_in.filter_map(|browser| browser.ends_at(self.life)).min();
        drop(all);
        ended.iter().for_each(|(key, _)| self.end(key));
        next
    }

    fn keys_where(&self, wanted: impl Fn(&str, &Browser) -> bool) -> Vec<String> {
        let all = lock(&self.by_key);
        all.iter().filter(|(key, each)| wanted(key, each)).map(|(key, _)| key.clone()).collect()
    }
}

impl Browser {
    fn new() -> Self {
        Self { pages: 0, last_page_left: Instant::now(), login: None }
    }

    fn ends_at(&self, life: Duration) -> Option<Instant> {
        (self.pages == 0).then(|| self.last_page_left + life)
    }
}

fn subject(key: &str) -> String {
    format!("login of {key}")
}
