//! Why a game must stop, and how the host is told.

use crate::bindings::{host, log};

/// A text in both of the host's languages.
pub struct Words {
    pub english: String,
    pub spanish: String,
}

/// [`Words`] from two format strings.
macro_rules! words {
    ($english:literal, $spanish:literal) => {
        $crate::mistake::Words { english: format!($english), spanish: format!($spanish) }
    };
}
pub(crate) use words;

/// A call in progress: its file, its line and its function.
pub type Frame = (String, u32, String);

pub type Result<T> = std::result::Result<T, Failure>;

pub enum Failure {
    /// The game threw, or the engine failed.
    Thrown(rquickjs::Error),
    /// The game returned a wrong value. `path` leads to it, as in `.board.rows[0]`, and `problem` ends the sentence.
    Wrong { path: String, problem: Words },
}

impl Failure {
    pub fn wrong(problem: Words) -> Self {
        Self::Wrong { path: String::new(), problem }
    }

    /// The same failure, seen from the value that holds the wrong one. `step` is how to get from there to here.
    pub fn within(mut self, step: &str) -> Self {
        if let Self::Wrong { path, .. } = &mut self {
            path.insert_str(0, step);
        }
        self
    }
}

impl From<rquickjs::Error> for Failure {
    fn from(error: rquickjs::Error) -> Self {
        Self::Thrown(error)
    }
}

/// Ends the game. `original` goes to the log, which is all that a host other than ficha shows.
pub fn stop(cause: &Words, frames: &[Frame], original: &str) -> ! {
    host::report(&cause.english, &cause.spanish, frames);
    log::write(original);
    std::process::abort()
}
