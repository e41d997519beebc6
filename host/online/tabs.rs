//! The logins of browsers' tabs, so that a reload or a lost connection does not log anyone out.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::store::{Account, PlayerId};
use crate::sync::lock;

/// How long a login outlasts its tab's last page.
const LIFE: Duration = Duration::from_secs(12 * 60 * 60);
/// Beyond this, the one that has been away for longest is dropped.
const MOST_LOGINS: usize = 10_000;

/// The cookie's fingerprint, and the tab's own random text.
pub(super) type TabId = (String, String);

#[derive(Default)]
pub(crate) struct Tabs {
    logins: Mutex<HashMap<TabId, (Account, Instant)>>,
}

impl Tabs {
    pub(super) fn account(&self, tab: &TabId, now: Instant) -> Option<Account> {
        let logins = lock(&self.logins);
        logins.get(tab).filter(|(_, seen)| now < *seen + LIFE).map(|(account, _)| account.clone())
    }

    pub(super) fn set_account(&self, tab: TabId, account: Option<Account>, now: Instant) {
        let mut logins = lock(&self.logins);
        match account {
            Some(account) => logins.insert(tab, (account, now)),
            None => logins.remove(&tab),
        };
        if logins.len() > MOST_LOGINS {
            let oldest =
                logins.iter().min_by_key(|(_, (_, seen))| *seen).map(|(tab, _)| tab.clone());
            oldest.and_then(|tab| logins.remove(&tab));
        }
    }

    /// Has this account's tabs log in again: those of the browser with this `key`, or of all.
    pub fn log_out(&self, player: PlayerId, key: Option<&str>) {
        let is_meant = |own: &str| key.is_none_or(|key| key == own);
        lock(&self.logins).retain(|(own, _), (account, _)| account.id != player || !is_meant(own));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_login_needs_both_its_cookie_and_its_tab_and_does_not_last() {
        let (tabs, now) = (Tabs::default(), Instant::now());
        let id = |key: &str, tab: &str| (key.to_owned(), tab.to_owned());
        let account = Account { id: PlayerId::GUEST, name: "Ana".into(), joined: 0 };
        tabs.set_account(id("key", "tab"), Some(account.clone()), now);
        assert_eq!(tabs.account(&id("key", "tab"), now), Some(account));
        assert_eq!(tabs.account(&id("key", "other"), now), None);
        assert_eq!(tabs.account(&id("other", "tab"), now), None);
        assert_eq!(tabs.account(&id("key", "tab"), now + LIFE), None);
    }
}
