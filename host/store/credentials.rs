//! Usernames and passwords, as people type them.

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::error::Result;
use crate::text::{Language, Phrase, clean_line, phrase, width};

const MOST_NAME_COLUMNS: usize = 20;
/// Accents take no columns, and can be piled up.
const MOST_NAME_BYTES: usize = 160;

/// A username that can be shown: composed, with single spaces between its words and none around them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Name(String);

/// It has no `Debug`, so that it cannot end up in a log.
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

    /// What is the same for all ways of writing one name. Passing through upper case makes `ß` meet `SS`.
    pub(super) fn folded(&self) -> String {
        let plain: String = self.0.nfkc().filter(|&character| !is_joiner(character)).collect();
        plain.to_lowercase().to_uppercase().to_lowercase().nfkc().collect()
    }
}

/// Some scripts need these, but they do not show, so they must not tell two names apart.
fn is_joiner(character: char) -> bool {
    matches!(character, '\u{34f}' | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}

impl Password {
    pub fn new(typed: &str) -> Self {
        Self(typed.nfc().collect())
    }

    /// Argon2id with a fresh salt, as a PHC string that names its own costs.
    pub(super) fn hash(&self) -> Result<String> {
        if self.0.trim().is_empty() {
            return Err(phrase!("password-empty").into());
        }
        let hashed: Result<PasswordHash, _> = Argon2::default().hash_password(self.0.as_bytes());
        let failed = |error: argon2::password_hash::Error| {
            phrase!("password-not-hashed", reason = error.to_string())
        };
        Ok(hashed.map_err(failed)?.to_string())
    }

    pub(super) fn matches(&self, hash: &str) -> bool {
        PasswordHash::new(hash)
            .is_ok_and(|hash| Argon2::default().verify_password(self.0.as_bytes(), &hash).is_ok())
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
        assert!(Password::new("contrasen\u{303}a").matches(&hash));
        assert!(!Password::new("Contraseña").matches(&hash));
    }
}
