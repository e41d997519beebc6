//! The settings that belong to one person. A server stores them for each account.

use std::collections::BTreeMap;
use std::fmt;

use super::handling::{Handling, HandlingTime};
use crate::contract::Key;
use crate::look::{Appearance, GraphicsChoice, Theme};
use crate::text::Language;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PlayerSettings {
    /// With `None`, the locale decides.
    pub language: Option<Language>,
    pub appearance: Appearance,
    pub volume: Volume,
    pub handling: Handling,
    pub keys: BTreeMap<Scope, Rebound>,
}

/// From 0, which is silence, to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Volume(pub u8);

impl Volume {
    pub const MOST: u8 = 100;
}

impl Default for Volume {
    fn default() -> Self {
        Self(60)
    }
}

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

/// One thing changed in the settings screen.
#[derive(Clone, Debug)]
pub(crate) enum Change {
    Language(Language),
    Theme(Theme),
    /// One of [`Appearance::CHARSETS`].
    Charset((&'static str, Option<bool>)),
    /// One of [`GraphicsChoice::ALL`].
    Graphics((&'static str, GraphicsChoice)),
    /// One of [`Appearance::MOTIONS`].
    Motion((&'static str, bool)),
    Volume(Volume),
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

impl PlayerSettings {
    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Language(language) => self.language = Some(language),
            Change::Theme(theme) => self.appearance.theme = theme,
            Change::Charset((_, unicode)) => self.appearance.unicode = unicode,
            Change::Graphics((_, graphics)) => self.appearance.graphics = graphics,
            Change::Motion((_, is_reduced)) => self.appearance.reduces_motion = is_reduced,
            Change::Volume(volume) => self.volume = volume,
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
