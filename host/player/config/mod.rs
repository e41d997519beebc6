//! `config.toml`: what the user has chosen, by hand or in the settings screen.

mod edit;
mod file;
mod handling;
mod keymap;
mod merge;
mod read;
mod serve;
#[cfg(test)]
mod tests;
mod typing;

use std::collections::BTreeMap;
use std::path::Path;
use std::{fmt, io};

use toml_edit::DocumentMut;

pub(crate) use handling::{Handling, HandlingTime};
pub(crate) use keymap::{Control, Keymap};
pub(crate) use serve::{ServeSettings, TlsSettings};

use crate::contract::Key;
use crate::error::{Error, Result};
use crate::look::{Appearance, Theme};
use crate::sandbox::Limits;
use crate::text::Language;

/// Which table under `keys`: a mode's, or with `None` that of all a game's modes. It displays as its heading.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Scope {
    pub game: String,
    pub mode: Option<String>,
}

impl Scope {
    pub fn new(game: &str, mode: Option<&str>) -> Self {
        Self { game: game.into(), mode: mode.map(Into::into) }
    }
}

impl fmt::Display for Scope {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.mode {
            Some(mode) => write!(formatter, "[keys.{}.{mode}]", self.game),
            None => write!(formatter, "[keys.{}]", self.game),
        }
    }
}

/// One table's keys, by the name of the control: `left`, or `left@2` for one seat's.
pub(crate) type Rebound = BTreeMap<String, Vec<Key>>;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Config {
    /// With `None`, the locale decides.
    pub language: Option<Language>,
    pub appearance: Appearance,
    pub handling: Handling,
    pub limits: Limits,
    pub storage: StorageSettings,
    pub serve: ServeSettings,
    pub keys: BTreeMap<Scope, Rebound>,
}

/// The `[storage]` table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct StorageSettings {
    /// For the recordings of finished matches.
    pub recordings_mib: u64,
}

impl Default for StorageSettings {
    fn default() -> Self {
        Self { recordings_mib: 2048 }
    }
}

/// One thing changed in the settings screen.
#[derive(Clone, Debug)]
pub(crate) enum Change {
    Language(Language),
    Theme(Theme),
    /// One of [`Appearance::CHARSETS`].
    Charset((&'static str, Option<bool>)),
    /// In milliseconds.
    Handling(HandlingTime, u64),
    Keys {
        game: String,
        mode: String,
        control: String,
        keys: Vec<Key>,
    },
    DefaultKeys {
        game: String,
    },
}

impl Config {
    /// The defaults, if there is no file.
    pub fn read(path: &Path) -> Result<Self> {
        read::parse(&merge::with_lf(&file::read(path)?), path)
    }

    /// Makes `change` in the file as it is now, touching no other line.
    pub(super) fn change_file(change: &Change, path: &Path) -> Result<()> {
        file::update(path, |original| {
            let text = merge::with_lf(original);
            let mut wanted = read::parse(&text, path)?;
            wanted.apply(change.clone());
            let mut document: DocumentMut =
                text.parse().map_err(io::Error::other).map_err(Error::reading(path))?;
            let before = document.to_string();
            edit::apply(change, &mut document)?;
            let after = document.to_string();
            let is_right = |merged: &String| {
                read::parse(&merge::with_lf(merged), path).is_ok_and(|read| read == wanted)
            };
            Ok(merge::merge(original, &before, &after).filter(is_right).unwrap_or(after))
        })
    }

    /// From a text that [`change_text`](Self::change_text) has made.
    pub(super) fn of_text(text: &str) -> Option<Self> {
        read::parse(text, Path::new("")).ok()
    }

    /// `text` after `change`, for settings that are kept in no file.
    pub(super) fn change_text(change: &Change, text: &str) -> Result<String> {
        let mut document: DocumentMut = text.parse().unwrap_or_default();
        edit::apply(change, &mut document)?;
        Ok(document.to_string())
    }

    pub(super) fn apply(&mut self, change: Change) {
        match change {
            Change::Language(language) => self.language = Some(language),
            Change::Theme(theme) => self.appearance.theme = theme,
            Change::Charset((_, unicode)) => self.appearance.unicode = unicode,
            Change::Handling(time, milliseconds) => self.handling[time] = milliseconds,
            Change::Keys { game, mode, control, keys } => {
                _ = self
                    .keys
                    .entry(Scope { game, mode: Some(mode) })
                    .or_default()
                    .insert(control, keys)
            }
            Change::DefaultKeys { game } => self.keys.retain(|scope, _| scope.game != game),
        }
    }
}
