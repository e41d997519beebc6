use std::ops::Index;

use serde::{Deserialize, Serialize};

/// A language that the host speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Spanish.
    Spanish,
}

impl Language {
    pub(crate) const ALL: [Self; 2] = [Self::English, Self::Spanish];

    /// Its BCP 47 tag, as games receive it.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
        }
    }

    /// Its name in itself.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Spanish => "Español",
        }
    }

    /// Reads the value of `--lang`, or says what that may be.
    pub(crate) fn from_flag(tag: &str) -> Result<Self, &'static str> {
        Self::from_tag(tag).ok_or("es | en")
    }

    /// Reads a tag such as `es-MX`, or a locale such as `es_HN.UTF-8`.
    pub(crate) fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split(['-', '_', '.', '@']).next()?;
        Self::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(code))
    }
}

/// A value in every language, indexed by [`Language`].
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
            Language::English => &self.english,
            Language::Spanish => &self.spanish,
        }
    }
}
