//! What rooms are called.

use unicode_normalization::UnicodeNormalization;

use crate::text::{Phrase, clean_line, excerpt, phrase};

const LONGEST: usize = 32;

/// Lower-case letters, digits, `-` and `_`, so that it can be pasted into a shell as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RoomName(String);

impl RoomName {
    pub fn new(typed: &str) -> Result<Self, Phrase> {
        let name: String = typed.trim().to_lowercase().nfc().collect();
        let is_valid = name.starts_with(char::is_alphanumeric)
            && name.chars().all(|each| each.is_alphanumeric() || "-_".contains(each))
            && name.chars().count() <= LONGEST
            && clean_line(&name) == name;
        is_valid
            .then_some(Self(name))
            .ok_or_else(|| phrase!("room-bad-name", name = excerpt(typed), limit = LONGEST))
    }

    /// The game's id and the lowest number from `first` that gives a name which is not `taken`.
    pub(super) fn numbered(game: &str, first: u32, taken: impl Fn(&str) -> bool) -> Self {
        let stem: String = game.chars().take(LONGEST / 2).collect();
        Self(
            (first..)
                .map(|number| format!("{stem}-{number}"))
                .find(|name| !taken(name))
                .unwrap_or(stem),
        )
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_word_however_it_was_typed() {
        assert_eq!(RoomName::new(" An\u{303}o_3-B ").unwrap().as_str(), "año_3-b");
        for wrong in ["", "a b", "-x", "../x", "a;b", "$(x)", "a\x1b[2J", &"x".repeat(33)] {
            assert!(RoomName::new(wrong).is_err(), "{wrong:?}");
        }
    }
}
