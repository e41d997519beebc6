use std::ops::Index;

use serde::{Deserialize, Serialize};

/// The codes of ISO 639-1, but for the host's own two. Each takes three bytes.
const OTHER_CODES: &str = "\
    aa ab ae af ak am an ar as av ay az ba be bg bi bm bn bo br bs ca ce ch co cr cs cu cv cy da \
    de dv dz ee el eo et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy hz ia \
    id ie ig ii ik io is it iu ja jv ka kg ki kj kk kl km kn ko kr ks ku kv kw ky la lb lg li ln \
    lo lt lu lv mg mh mi mk ml mn mr ms mt my na nb nd ne ng nl nn no nr nv ny oc oj om or os pa \
    pi pl ps pt qu rm rn ro ru rw sa sc sd se sg si sk sl sm sn so sq sr ss st su sv sw ta te tg \
    th ti tk tl tn to tr ts tt tw ty ug uk ur uz ve vi vo wa wo xh yi yo za zh zu ";
pub(crate) const OTHER_LANGUAGES: usize = OTHER_CODES.len() / 3;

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
    Other(u8),
}

impl Language {
    /// Those that the host speaks.
    pub(crate) const ALL: [Self; 2] = [Self::English, Self::Spanish];

    /// Its BCP 47 tag, as games receive it.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
            Self::Other(index) => &OTHER_CODES[3 * usize::from(index)..][..2],
        }
    }

    /// Its name in itself.
    pub(crate) fn name(self) -> &'static str {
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
        let others = (0..).take(OTHER_LANGUAGES).map(Self::Other);
        Self::ALL
            .into_iter()
            .chain(others)
            .find(|language| language.tag().eq_ignore_ascii_case(code))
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
