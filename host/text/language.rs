use std::ops::Index;

use serde::{Deserialize, Serialize};
use unic_langid::subtags;

/// The language that a player reads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Spanish.
    Spanish,
    /// One that a game may speak. The host's own words are then in English.
    #[doc(hidden)]
    #[non_exhaustive]
    Other(subtags::Language),
}

impl Language {
    /// Those that the host speaks.
    pub(crate) const ALL: [Self; 2] = [Self::English, Self::Spanish];

    /// Its BCP 47 tag, as games receive it.
    pub fn tag(&self) -> &str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
            Self::Other(code) => code.as_str(),
        }
    }

    /// Its name in itself.
    pub(crate) fn name(&self) -> &str {
        match self {
            Self::English => "English",
            Self::Spanish => "Español",
            Self::Other(_) => self.tag(),
        }
    }

    /// Reads the value of `--lang`, or says what that may be.
    pub(crate) fn from_flag(tag: &str) -> Result<Self, &'static str> {
        Self::from_tag(tag).ok_or("es | en | fr | ...")
    }

    /// Reads a tag such as `es-MX`, or a locale such as `es_HN.UTF-8`.
    pub(crate) fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split(['-', '_', '.', '@']).next()?;
        let code: subtags::Language = code.parse().ok().filter(|_| code.len() <= 3)?;
        let spoken = Self::ALL.into_iter().find(|language| code == language.tag());
        Some(spoken.unwrap_or(Self::Other(code)))
    }
}

/// A value in each of the host's languages, indexed by [`Language`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Translated<T> {
    pub english: T,
    pub spanish: T,
}

impl<T> Translated<T> {
    pub fn new(mut make: impl FnMut(Language) -> T) -> Self {
        Self { english: make(Language::English), spanish: make(Language::Spanish) }
    }

    pub fn try_new<E>(mut make: impl FnMut(Language) -> Result<T, E>) -> Result<Self, E> {
        Ok(Self { english: make(Language::English)?, spanish: make(Language::Spanish)? })
    }
}

impl<T> Index<Language> for Translated<T> {
    type Output = T;

    fn index(&self, language: Language) -> &T {
        match language {
            Language::English | Language::Other(_) => &self.english,
            Language::Spanish => &self.spanish,
        }
    }
}
