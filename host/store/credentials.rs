//! Usernames and passwords, as people type them.

use std::fmt;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{Error as HashError, PasswordHasher, PasswordVerifier};
use rand::seq::IndexedRandom;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::error::{Error, Kind, Result};
use crate::text::{Language, Phrase, clean_line, phrase, width};

/// Letters and digits that are not taken for one another when read aloud or copied.
const EASY_ALPHABET: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";
const EASY_LENGTH: usize = 12;
const MOST_NAME_COLUMNS: usize = 20;
/// Accents take no columns, and can be piled up.
const MOST_NAME_BYTES: usize = 160;

/// A username that can be shown: composed, with single spaces between its words and none around them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Name(String);

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Password(String);

impl Name {
    pub fn new(typed: &str) -> Result<Self, Phrase> {
        let name: String = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
        if name.is_empty() {
            Err(phrase!("username-empty"))
        } else if width(&name) > MOST_NAME_COLUMNS || name.len() > MOST_NAME_BYTES {
            Err(phrase!("username-too-long", limit = MOST_NAME_COLUMNS))
        } else if clean_line(&name) != name || name.graphemes(true).any(|each| width(each) == 0) {
            Err(phrase!("username-invisible"))
        } else {
            Ok(Self(name))
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether it is what the host calls a player who has no account.
    pub(super) fn is_reserved(&self) -> bool {
        let names = [phrase!("name-guest"), phrase!("name-computer")];
        let mut said = names.iter().flat_map(|name| Language::ALL.map(|each| Self(name.say(each))));
        said.any(|name| name.folded() == self.folded())
    }

    /// Whether it could be taken for the name that a server gives a guest.
    pub fn is_like_a_guests(&self) -> bool {
        let word = self.0.trim_end_matches(|each: char| !each.is_alphabetic());
        Self(word.into()).is_reserved()
    }

    /// What is the same for all ways of writing one name. Passing through upper case makes `ß` meet `SS`.
    pub fn folded(&self) -> String {
        let plain: String = self.0.nfkc().filter(|&character| !is_joiner(character)).collect();
        plain.to_lowercase().to_uppercase().to_lowercase().nfkc().collect()
    }
}

/// Some scripts need these, but they do not show, so they must not tell two names apart.
fn is_joiner(character: char) -> bool {
    matches!(character, '\u{34f}' | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}

impl Password {
    /// A random one, for the operator to hand out.
    pub fn easy_to_copy() -> String {
        let letters = std::iter::repeat_with(|| EASY_ALPHABET.choose(&mut rand::rng()));
        letters.take(EASY_LENGTH).flatten().map(|&byte| char::from(byte)).collect()
    }

    pub fn new(typed: &str) -> Self {
        Self(typed.nfc().collect())
    }

    /// Fails unless an account may have it.
    pub fn check_new(&self) -> Result<(), Phrase> {
        if self.0.trim().is_empty() { Err(phrase!("password-empty")) } else { Ok(()) }
    }

    /// Argon2id with a fresh salt, as a PHC string that names its own costs.
    pub(super) fn hash(&self) -> Result<String> {
        self.check_new()?;
        let hashed: Result<PasswordHash, _> = Argon2::default().hash_password(self.0.as_bytes());
        Ok(hashed.map_err(not_hashed)?.to_string())
    }

    /// It fails if it cannot tell, as when the system refuses the memory.
    pub(super) fn matches(&self, hash: &str) -> Result<bool> {
        let Ok(hash) = PasswordHash::new(hash) else { return Ok(false) };
        match Argon2::default().verify_password(self.0.as_bytes(), &hash) {
            Err(error @ HashError::OutOfMemory) => Err(not_hashed(error)),
            verified => Ok(verified.is_ok()),
        }
    }
}

fn not_hashed(error: HashError) -> Error {
    let reason = match error {
        HashError::OutOfMemory => phrase!("io-no-memory"),
        _ => phrase!("verbatim", text = error.to_string()),
    };
    Error::new(Kind::Environment, phrase!("password-not-hashed", reason = reason))
}

/// It shows nothing, so that a password cannot end up in a log.
impl fmt::Debug for Password {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Password")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folded(typed: &str) -> String {
        Name::new(typed).unwrap().folded()
    }

    #[test]
    fn case_composition_and_spacing_do_not_make_another_name() {
        let pairs = [
            ("Ñandú", " N\u{303}ANDU\u{301}\t"),
            ("Straße", "STRASSE"),
            ("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"),
            ("Ana  María", "ana maría"),
            ("Ana", "A\u{200d}na"),
        ];
        for (one, other) in pairs {
            assert_eq!(folded(one), folded(other));
        }
        assert_ne!(folded("Ñandú"), folded("Nandu"));
    }

    #[test]
    fn a_name_that_cannot_be_shown_is_refused_with_the_cause() {
        assert_eq!(Name::new(" \t"), Err(phrase!("username-empty")));
        assert!(Name::new(&"日".repeat(10)).is_ok());
        assert_eq!(Name::new(&"日".repeat(11)), Err(phrase!("username-too-long", limit = 20)));
        for hidden in ["a\x1b[2J", "a\u{202e}b", "\u{200b}"] {
            assert_eq!(Name::new(hidden), Err(phrase!("username-invisible")));
        }
    }

    #[test]
    fn a_password_matches_however_its_accents_were_typed() {
        let hash = Password::new("contraseña").hash().unwrap();
        assert!(hash.starts_with("$argon2id$v=19$m=19456,t=2,p=1$"), "{hash}");
        assert!(Password::new("contrasen\u{303}a").matches(&hash).unwrap());
        assert!(!Password::new("Contraseña").matches(&hash).unwrap());
    }
}
