use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::{Language, clean_line, say, width};

/// A key that a game may claim. It displays as `config.toml` spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Key {
    /// Always in lower case.
    Character(char),
    Up,
    Down,
    Left,
    Right,
    Space,
    Enter,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

const NAMES: [(Key, &str); 13] = [
    (Key::Up, "up"),
    (Key::Down, "down"),
    (Key::Left, "left"),
    (Key::Right, "right"),
    (Key::Space, "space"),
    (Key::Enter, "enter"),
    (Key::Tab, "tab"),
    (Key::Backspace, "backspace"),
    (Key::Delete, "delete"),
    (Key::Home, "home"),
    (Key::End, "end"),
    (Key::PageUp, "page-up"),
    (Key::PageDown, "page-down"),
];

impl Key {
    pub(crate) fn is_letter(self) -> bool {
        matches!(self, Self::Character(letter) if letter.is_alphabetic())
    }

    pub(crate) fn is_arrow(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right)
    }

    /// The key that types `character`, with or without Shift and Caps Lock.
    pub(crate) fn typing(character: char) -> Self {
        match character {
            ' ' => Self::Space,
            _ => Self::Character(character.to_lowercase().next().unwrap_or(character)),
        }
    }

    /// Reads a key's name, or a single visible character.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        let named = NAMES.iter().find(|(_, known)| known.eq_ignore_ascii_case(name.trim()));
        let typed = || name.trim().parse().ok().map(Self::typing).filter(|key| key.is_claimable());
        named.map(|(key, _)| *key).or_else(typed)
    }

    /// Its name on screen.
    pub(crate) fn label(self, language: Language) -> String {
        match self {
            Self::Character(character) => character.to_uppercase().collect(),
            Self::Up => "↑".into(),
            Self::Down => "↓".into(),
            Self::Left => "←".into(),
            Self::Right => "→".into(),
            Self::Space => say!(language, "key-space"),
            Self::Enter => "Enter".into(),
            Self::Tab => "Tab".into(),
            Self::Backspace => say!(language, "key-backspace"),
            Self::Delete => say!(language, "key-delete"),
            Self::Home => say!(language, "key-home"),
            Self::End => say!(language, "key-end"),
            Self::PageUp => say!(language, "key-page-up"),
            Self::PageDown => say!(language, "key-page-down"),
        }
    }

    /// The names of the keys that are no characters, as a list to show.
    pub(crate) fn names() -> String {
        NAMES.map(|(_, name)| name).join(", ")
    }

    /// Control characters are how terminals send the host's own keys.
    pub(crate) fn is_claimable(self) -> bool {
        let Self::Character(character) = self else { return true };
        let text = character.to_string();
        !character.is_whitespace() && width(&text) > 0 && clean_line(&text) == text
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, NAMES.iter().find(|(key, _)| key == self)) {
            (Self::Character(character), _) => character.fmt(formatter),
            (_, name) => formatter.write_str(name.map_or("", |(_, name)| name)),
        }
    }
}
