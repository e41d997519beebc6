//! A server without a transport.

use std::sync::Arc;

use tempfile::TempDir;

use super::*;
use crate::config::ServeSettings;
use crate::lobby::tests::arcade_in;
use crate::sync::Waker;
use crate::text::Language;

pub(crate) struct Club {
    pub online: Arc<Online>,
    _home: TempDir,
}

pub(crate) fn caller(key: Option<&str>) -> Caller {
    Caller {
        number: 1,
        address: [192, 0, 2, 1].into(),
        key: key.map(Into::into),
        tab: None,
        device: String::new(),
        transit: Transit::Private,
        invitation: Invitation { command: Some("ssh".into()), site: None },
    }
}

impl Club {
    pub fn open() -> Self {
        Self::with_guests(&[])
    }

    /// With these games from `tests/guests` too.
    pub fn with_guests(names: &[&str]) -> Self {
        let home = tempfile::tempdir().unwrap();
        for name in names {
            let games = home.path().join("games");
            std::fs::create_dir_all(&games).unwrap();
            std::fs::write(games.join(format!("{name}.wasm")), ficha_test_support::guest(name))
                .unwrap();
        }
        let online =
            Online::start(arcade_in(home.path()).0, ServeSettings::default(), Language::English);
        Self { online: online.unwrap(), _home: home }
    }

    pub fn visit(&self, key: Option<&str>) -> Visit {
        Visit::begin(&self.online, caller(key), &Waker::none())
    }
}

impl Drop for Club {
    fn drop(&mut self) {
        self.online.stop();
    }
}
