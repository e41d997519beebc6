//! The host's own texts, kept in Fluent files under `en/` and `es/`.

use std::borrow::Cow;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

use super::{Language, Translated, clean_line};

type Bundle = FluentBundle<FluentResource>;

macro_rules! files {
    ($($name:literal),+) => {
        Translated {
            english: &[$(include_str!(concat!("en/", $name, ".ftl"))),+],
            spanish: &[$(include_str!(concat!("es/", $name, ".ftl"))),+],
        }
    };
}

/// In the order in which they are searched.
static FILES: Translated<&[&str]> = files!(
    "first", "screen", "lobby", "core", "lines", "script", "store", "online", "sharing", "bots",
    "author", "cli"
);

static HIDES_FOLDERS: AtomicBool = AtomicBool::new(false);

/// From now on a phrase names a file without its folders. A server's phrases are for its visitors, who have no
/// business knowing its machine.
pub(crate) fn hide_folders() {
    HIDES_FOLDERS.store(true, Relaxed);
}

/// A [`Phrase`]: `phrase!("no-such-game", name = name)`.
macro_rules! phrase {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Phrase::new($id)$(.with(stringify!($name), $value))*
    };
}

/// A phrase put into words at once: `say!(language, "paused")`.
macro_rules! say {
    ($language:expr, $($phrase:tt)+) => {
        $crate::text::phrase!($($phrase)+).say($language)
    };
}

pub(crate) use {phrase, say};

/// Something to say, in a language chosen later.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Phrase {
    id: Cow<'static, str>,
    arguments: Vec<(Cow<'static, str>, Argument)>,
}

/// What fills a gap in a phrase. Text is cleaned, as it is often a name or a path from outside.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Argument {
    Text(String),
    Path(String),
    Translated(Translated<String>),
    Number(i128),
    Phrase(Phrase),
}

impl Phrase {
    /// Use [`phrase!`], whose ids a test checks against both languages.
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), arguments: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name.into(), value.into()));
        self
    }

    pub fn is(&self, id: &str) -> bool {
        self.id == id
    }

    pub fn say(&self, language: Language) -> String {
        self.try_say(language).unwrap_or_else(|| self.id.to_string())
    }

    /// In English and with whole paths, for a log.
    pub fn in_full(&self) -> String {
        self.words(Language::English, false).unwrap_or_else(|| self.id.to_string())
    }

    /// The words, if the language has this phrase.
    pub fn try_say(&self, language: Language) -> Option<String> {
        self.words(language, HIDES_FOLDERS.load(Relaxed))
    }

    fn words(&self, language: Language, hides_folders: bool) -> Option<String> {
        let (bundle, pattern) = bundles(language)
            .find_map(|bundle| Some((bundle, bundle.get_message(&self.id)?.value()?)))?;
        let arguments: FluentArgs<'_> = self
            .arguments
            .iter()
            .map(|(name, value)| (&**name, value.fluent(language, hides_folders)))
            .collect();
        let mut errors = Vec::new();
        let words = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{}: {errors:?}", self.id);
        Some(words)
    }
}

impl Argument {
    fn fluent(&self, language: Language, hides_folders: bool) -> FluentValue<'static> {
        match self {
            Self::Path(path) if hides_folders => {
                clean_line(Path::new(path).file_name().unwrap_or_default().to_string_lossy()).into()
            }
            Self::Text(text) | Self::Path(text) => clean_line(text).into(),
            Self::Translated(text) => clean_line(&text[language]).into(),
            // Fluent's numbers are floats, which would round a large one.
            Self::Number(number) => {
                i32::try_from(*number).map_or_else(|_| number.to_string().into(), Into::into)
            }
            Self::Phrase(phrase) => {
                let words = phrase.words(language, hides_folders);
                words.unwrap_or_else(|| phrase.id.to_string()).into()
            }
        }
    }
}

macro_rules! arguments {
    ($($type:ty),+ => |$value:ident| $argument:expr) => {$(
        impl From<$type> for Argument {
            fn from($value: $type) -> Self {
                $argument
            }
        }
    )+};
}
arguments!(String => |text| Self::Text(text));
arguments!(&str, &String, char => |text| Self::Text(text.into()));
arguments!(&Path, &std::path::PathBuf => |path| Self::Path(path.display().to_string()));
arguments!(u8, u16, u32, u64, i32, i64 => |number| Self::Number(number.into()));
arguments!(i128 => |number| Self::Number(number));
arguments!(usize => |number| Self::Number(number as i128));
arguments!(Translated<String> => |text| Self::Translated(text));
arguments!(Phrase => |phrase| Self::Phrase(phrase));

/// One for each file, read when it is first reached: reading them all would delay the menu.
fn bundles(language: Language) -> impl Iterator<Item = &'static Bundle> {
    static BUNDLES: LazyLock<Translated<Vec<OnceLock<Bundle>>>> = LazyLock::new(|| {
        Translated::new(|language| FILES[language].iter().map(|_| OnceLock::new()).collect())
    });
    // A bundle follows the plural rules of the language that it is first read for.
    let language = if Language::ALL.contains(&language) { language } else { Language::English };
    let files = FILES[language].iter().zip(&BUNDLES[language]);
    files.map(move |(source, bundle)| bundle.get_or_init(|| read(source, language)))
}

fn read(source: &str, language: Language) -> Bundle {
    let mut bundle = FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
    // Isolation marks are direction-changing characters, which never reach the terminal.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source.into());
    bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
    bundle
}

#[cfg(test)]
mod tests;
