//! `config.toml`: what the user has chosen, by hand or in the settings screen.

mod keymap;
mod read;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::Path;
use std::{fmt, fs, io};

use toml_edit::{Array, DocumentMut, Item, Table, value};

pub(crate) use keymap::{Control, Keymap};

use crate::contract::Key;
use crate::error::{Error, Result};
use crate::files;
use crate::files::resolved;
use crate::look::{Appearance, Theme};
use crate::sandbox::Limits;
use crate::text::{Language, Phrase, decode, phrase};

pub(crate) const REPEAT_DELAYS: RangeInclusive<u64> = 20..=1000;
pub(crate) const REPEAT_INTERVALS: RangeInclusive<u64> = 5..=500;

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
    pub repeat: Repeat,
    pub limits: Limits,
    pub keys: BTreeMap<Scope, Rebound>,
}

/// How a held key repeats, on terminals that report releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Repeat {
    pub delay_milliseconds: u64,
    pub interval_milliseconds: u64,
}

impl Default for Repeat {
    fn default() -> Self {
        Self { delay_milliseconds: 170, interval_milliseconds: 35 }
    }
}

/// One thing changed in the settings screen.
#[derive(Clone, Debug)]
pub(crate) enum Change {
    Language(Language),
    Theme(Theme),
    /// One of [`Appearance::CHARSETS`].
    Charset((&'static str, Option<bool>)),
    Repeat(Repeat),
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
        read::parse(&contents(path)?, path)
    }

    /// Makes `change` here, and then in the file, keeping its comments and whatever else it holds now.
    pub fn change(&mut self, change: &Change, path: &Path) -> Result<()> {
        self.apply(change.clone());
        let text = contents(path)?;
        read::parse(&text, path)?;
        let mut document = text.parse().map_err(io::Error::other).map_err(Error::reading(path))?;
        write(change, &mut document)?;
        // Through a link, so that a file kept among the user's dotfiles stays there.
        let target = resolved(path);
        files::replace(&target, document.to_string().as_bytes())
            .map(drop)
            .map_err(Error::writing(path))
    }

    fn apply(&mut self, change: Change) {
        match change {
            Change::Language(language) => self.language = Some(language),
            Change::Theme(theme) => self.appearance.theme = theme,
            Change::Charset((_, unicode)) => self.appearance.unicode = unicode,
            Change::Repeat(repeat) => self.repeat = repeat,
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

fn contents(path: &Path) -> Result<String> {
    match fs::read(path) {
        Ok(bytes) => Ok(decode(&bytes).replace("\r\n", "\n")),
        Err(error)
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
        {
            Ok(String::new())
        }
        Err(error) => Err(Error::reading(path)(error)),
    }
}

/// The document has passed [`read::parse`], so each section here is a table or absent.
fn write(change: &Change, document: &mut DocumentMut) -> Result<(), Phrase> {
    let root = document.as_item_mut();
    match change {
        Change::Language(language) => set(&mut root["language"], language.tag()),
        Change::Theme(theme) => set(&mut root["theme"], theme.name()),
        Change::Charset((name, _)) => set(&mut root["charset"], *name),
        Change::Repeat(repeat) => {
            let table = section(root, "repeat");
            set(&mut table["delay_milliseconds"], repeat.delay_milliseconds.cast_signed());
            set(&mut table["interval_milliseconds"], repeat.interval_milliseconds.cast_signed());
        }
        Change::Keys { game, mode, control, keys } => {
            let keys: Array = keys.iter().map(Key::to_string).collect();
            let table = section(section(section(root, "keys"), game), mode);
            if !table.is_table_like() {
                // The line of an action that has the mode's id.
                return Err(phrase!("config-not-a-table", name = mode));
            }
            set(&mut table[control], keys);
        }
        Change::DefaultKeys { game } => {
            if let Some(games) = section(root, "keys").as_table_like_mut() {
                games.remove(game);
            }
        }
    }
    Ok(())
}

fn section<'a>(parent: &'a mut Item, name: &str) -> &'a mut Item {
    let mut table = Table::new();
    table.set_implicit(true);
    let empty =
        if parent.is_table() { Item::Table(table) } else { value(table.into_inline_table()) };
    parent[name].or_insert(empty)
}

/// Keeps the comment that follows the old value.
fn set(item: &mut Item, new: impl Into<toml_edit::Value>) {
    let mut new = new.into();
    if let Some(old) = item.as_value() {
        *new.decor_mut() = old.decor().clone();
    }
    *item = value(new);
}
