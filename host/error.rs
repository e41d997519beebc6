use std::path::Path;
use std::{fmt, io};

use serde::{Deserialize, Serialize};

use crate::text::{Argument, Language, Phrase, phrase};

/// A result whose error can be shown to a player.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, in words that name the cause. It displays in English.
#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    kind: Kind,
    phrase: Phrase,
    /// Where a game was when it stopped, in lines that are safe to print.
    backtrace: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Kind {
    /// A flag or its value is wrong. Exit status 2.
    Usage,
    /// A game trapped, passed a limit or broke the contract.
    Fault,
    /// The player called it off.
    Cancelled,
    /// Whoever was reading our output has gone.
    OutputClosed,
    /// The machine is at fault, as with a full disk, so the same request may work later.
    Environment,
    /// Anything else.
    Failure,
}

impl Error {
    /// The message in `language`, safe to print.
    pub fn message(&self, language: Language) -> String {
        self.phrase.say(language)
    }

    /// Whether a game trapped, passed a limit or broke the contract.
    pub fn is_fault(&self) -> bool {
        self.kind == Kind::Fault
    }

    pub(crate) fn new(kind: Kind, phrase: Phrase) -> Self {
        Self { kind, phrase, backtrace: Vec::new() }
    }

    pub(crate) fn with_backtrace(self, backtrace: Vec<String>) -> Self {
        Self { backtrace, ..self }
    }

    /// The backtrace under its heading, or nothing if there is none.
    pub(crate) fn backtrace(&self, language: Language) -> Vec<String> {
        let heading =
            (!self.backtrace.is_empty()).then(|| phrase!("fault-backtrace").say(language));
        heading.into_iter().chain(self.backtrace.iter().cloned()).collect()
    }

    pub(crate) fn of_kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    /// The same error in other words, which are made of its present ones.
    pub(crate) fn reworded(self, words: impl FnOnce(Phrase) -> Phrase) -> Self {
        Self { phrase: words(self.phrase), ..self }
    }

    pub(crate) fn usage(phrase: Phrase) -> Self {
        Self::new(Kind::Usage, phrase)
    }

    pub(crate) fn cancelled() -> Self {
        Self::new(Kind::Cancelled, phrase!("cancelled"))
    }

    /// For `map_err`, on reading `path`.
    pub(crate) fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| {
            Self::new(
                Kind::Environment,
                phrase!("cannot-read", path = path, reason = reason(&error)),
            )
        }
    }

    /// For `map_err`, on reading a file that [`about`](Self::about) will name.
    #[expect(clippy::needless_pass_by_value, reason = "map_err passes it so")]
    pub(crate) fn unreadable(error: io::Error) -> Self {
        Self::new(Kind::Environment, phrase!("load-unreadable", reason = reason(&error)))
    }

    /// For `map_err`, on writing `path`.
    pub(crate) fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| {
            Self::new(
                Kind::Environment,
                phrase!("cannot-write", path = path, reason = reason(&error)),
            )
        }
    }

    /// For `map_err`, on the front end's own input or output.
    #[expect(clippy::needless_pass_by_value, reason = "map_err passes it so")]
    pub(crate) fn console(error: io::Error) -> Self {
        let closed = error.kind() == io::ErrorKind::BrokenPipe;
        let kind = if closed { Kind::OutputClosed } else { Kind::Failure };
        Self::new(kind, phrase!("console-failed", reason = reason(&error)))
    }

    /// For `map_err`, on starting a thread.
    #[expect(clippy::needless_pass_by_value, reason = "map_err passes it so")]
    pub(crate) fn no_thread(error: io::Error) -> Self {
        Self::new(Kind::Environment, phrase!("no-thread", reason = reason(&error)))
    }

    /// The same error, placed in a file that a person wrote.
    pub(crate) fn at(self, file: &Path, line: usize) -> Self {
        self.reworded(|error| phrase!("at-line", file = file, line = line, error = error))
    }

    /// The same error, said of `name`, unless it begins with a file's name already.
    pub(crate) fn about(self, name: impl Into<Argument>) -> Self {
        if self.phrase.is("at-line") || self.phrase.is("mistake-at") {
            return self;
        }
        self.reworded(|error| phrase!("about", name = name, error = error))
    }

    pub(crate) fn kind(&self) -> Kind {
        self.kind
    }

    pub(crate) fn into_phrase(self) -> Phrase {
        self.phrase
    }
}

/// The operating system words its errors in English, so the common ones have texts of our own.
pub(crate) fn reason(error: &io::Error) -> Phrase {
    use io::ErrorKind::*;
    match error.kind() {
        NotFound => phrase!("io-not-found"),
        PermissionDenied => phrase!("io-denied"),
        StorageFull | QuotaExceeded | FileTooLarge => phrase!("io-full"),
        ReadOnlyFilesystem => phrase!("io-read-only"),
        IsADirectory => phrase!("io-is-folder"),
        OutOfMemory => phrase!("io-no-memory"),
        _ => phrase!("verbatim", text = error.to_string()),
    }
}

impl From<Phrase> for Error {
    fn from(phrase: Phrase) -> Self {
        Self::new(Kind::Failure, phrase)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.phrase.in_full())
    }
}

impl std::error::Error for Error {}
