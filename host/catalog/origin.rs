//! Whose a game is.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::text::shorten;

/// So much of a text is kept before its mark, which a narrow window must not cut off.
const MARKED_COLUMNS: usize = 24;

/// Results are kept by a game's id and origin, so that no file can touch another's by taking its id.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Origin {
    Bundled,
    /// A file in a games folder.
    Installed,
    /// A file named on the command line, or a draft.
    Loose,
    Published(Arc<Publisher>),
}

/// An account on this server, or a site that games were downloaded from.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Publisher {
    /// What its results and its folder are known by. An account's name may pass to another, and this does not.
    pub key: String,
    /// Empty where only the key is known.
    pub name: String,
}

impl Publisher {
    const ACCOUNT: &str = "account-";
    const SITE: &str = "site-";

    pub fn of_account(id: impl std::fmt::Display, name: &str) -> Self {
        Self { key: format!("{}{id}", Self::ACCOUNT), name: name.into() }
    }

    /// `name` is a host's, as in `example.org`, or an account's there, as in `ana@example.org`.
    pub fn of_site(name: String) -> Self {
        let digest = blake3::hash(name.to_lowercase().as_bytes()).to_hex();
        Self { key: format!("{}{}", Self::SITE, &digest[..32]), name }
    }

    /// `None` if `key` is no publisher's.
    pub fn with_key(key: &str, name: String) -> Option<Self> {
        let is_key = [Self::ACCOUNT, Self::SITE].iter().any(|kind| key.starts_with(kind));
        is_key.then(|| Self { key: key.into(), name })
    }

    pub fn is_account(&self) -> bool {
        self.key.starts_with(Self::ACCOUNT)
    }
}

impl Origin {
    /// The first part of its games' keys in the store.
    pub fn key(&self) -> &str {
        match self {
            Self::Bundled => "bundled",
            Self::Installed => "installed",
            Self::Loose => "loose",
            Self::Published(publisher) => &publisher.key,
        }
    }

    /// A publisher then has no name.
    pub fn with_key(key: &str) -> Self {
        let published = Publisher::with_key(key, String::new()).map(Self::from);
        let mut own = [Self::Bundled, Self::Installed].into_iter();
        published.or_else(|| own.find(|origin| origin.key() == key)).unwrap_or(Self::Loose)
    }

    pub fn publisher(&self) -> Option<&Publisher> {
        if let Self::Published(publisher) = self { Some(publisher) } else { None }
    }

    /// What commands and links call its game `id`: that, or `PUBLISHER/ID`.
    pub fn name_of(&self, id: &str) -> String {
        let publisher =
            self.publisher().map(|each| if each.name.is_empty() { &each.key } else { &each.name });
        publisher.map_or_else(|| id.into(), |publisher| format!("{publisher}/{id}"))
    }

    /// Adds whose they are to a stranger's words, so that they cannot pass for the host's or for another game's.
    pub fn mark(&self, words: &mut String) {
        if let Some(publisher) = self.publisher().filter(|publisher| !publisher.name.is_empty()) {
            *words = format!("{} · {}", shorten(words, MARKED_COLUMNS), publisher.name);
        }
    }
}

impl From<Publisher> for Origin {
    fn from(publisher: Publisher) -> Self {
        Self::Published(Arc::new(publisher))
    }
}
