//! `config.toml`: what the user has chosen, by hand or in the settings screen.

mod edit;
mod file;
mod handling;
mod player;
mod read;
mod serve;
#[cfg(test)]
mod tests;

use std::io;
use std::path::Path;

use toml_edit::DocumentMut;

pub(crate) use handling::{Handling, HandlingTime};
pub(crate) use player::{Change, PlayerSettings, Rebound, Scope, Volume};
pub(crate) use serve::{ServeSettings, TlsSettings};

use crate::error::{Error, Result};
use crate::sandbox::Limits;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Config {
    pub player: PlayerSettings,
    pub limits: Limits,
    pub storage: StorageSettings,
    pub serve: ServeSettings,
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

impl Config {
    /// The defaults, if there is no file.
    pub fn read(path: &Path) -> Result<Self> {
        read::parse(&file::read(path)?, path)
    }

    /// Makes `change` in the file as it is now, and keeps its comments. A file with a mistake is left alone.
    pub fn change_file(change: &Change, path: &Path) -> Result<()> {
        file::update(path, |text| {
            read::parse(text, path)?;
            let mut document: DocumentMut =
                text.parse().map_err(io::Error::other).map_err(Error::reading(path))?;
            edit::apply(change, &mut document)?;
            Ok(document.to_string())
        })
    }

    /// From a text that [`change_text`](Self::change_text) has made.
    pub fn of_text(text: &str) -> Option<Self> {
        read::parse(text, Path::new("")).ok()
    }

    /// Whether such a text has chosen a theme.
    pub fn has_theme(text: &str) -> bool {
        text.parse().is_ok_and(|document: DocumentMut| document.contains_key("theme"))
    }

    /// `text` after `change`, for settings that are kept in no file.
    pub fn change_text(change: &Change, text: &str) -> Result<String> {
        let mut document: DocumentMut = text.parse().unwrap_or_default();
        edit::apply(change, &mut document)?;
        Ok(document.to_string())
    }
}
