use std::borrow::Cow;
use std::fmt;
use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};

use super::SourceLanguage;
use super::bundled::Bundled;
use super::card::Card;
use crate::error::{Error, Result};
use crate::files::{self, MIB};
use crate::text::{Argument, clean_line, phrase};

const LARGEST_SOURCE_MIB: u64 = 2;

/// Where a game is. It displays as `bundled`, or as a path that is safe to print.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Source {
    Bundled(&'static Bundled),
    /// A file in a games folder.
    Installed(PathBuf),
    /// A file named on the command line.
    Loose(PathBuf),
}

/// Results are kept by a game's id and origin, so that no file can touch a bundled game's by taking
/// its id, nor a file tried once those of an installed game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Origin {
    Bundled,
    Installed,
    Loose,
}

impl Source {
    pub fn origin(&self) -> Origin {
        match self {
            Self::Bundled(_) => Origin::Bundled,
            Self::Installed(_) => Origin::Installed,
            Self::Loose(_) => Origin::Loose,
        }
    }

    pub fn card(&self) -> Option<&'static Card> {
        match self {
            Self::Bundled(bundled) => Some(&bundled.card),
            Self::Installed(_) | Self::Loose(_) => None,
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Bundled(_) => None,
            Self::Installed(path) | Self::Loose(path) => Some(path),
        }
    }

    /// What to call it until its manifest is known: the file's name without its extension.
    pub fn stem(&self) -> Cow<'_, str> {
        match self {
            Self::Bundled(bundled) => bundled.name.into(),
            Self::Installed(path) | Self::Loose(path) => {
                clean_line(path.file_stem().unwrap_or_default().to_string_lossy()).into()
            }
        }
    }
}

/// Whether the name of a file says that it is a game.
pub(crate) fn is_game_file(path: &Path) -> bool {
    SourceLanguage::of(path).is_some()
        || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("wasm"))
}

/// The text of a source file, however its editor saved it.
pub(crate) fn read_source(path: &Path) -> Result<String> {
    let bytes = files::read_limited(path, LARGEST_SOURCE_MIB * MIB).map_err(Error::unreadable)?;
    let bytes =
        bytes.ok_or_else(|| phrase!("load-source-too-large", limit = LARGEST_SOURCE_MIB))?;
    let text = files::text_of(&bytes, path)?;
    // An interpreter would take it for the end of the text.
    match text.lines().position(|line| line.contains('\0')) {
        Some(index) => Err(Error::from(phrase!("not-utf8")).at(path, index + 1)),
        None => Ok(text),
    }
}

/// Fails unless `path` is a plain file. Opening a pipe would block for ever.
pub(super) fn plain_file(path: &Path) -> Result<Metadata> {
    let metadata = fs::metadata(path).map_err(Error::unreadable)?;
    if metadata.is_file() { Ok(metadata) } else { Err(phrase!("load-not-a-file").into()) }
}

impl From<&Source> for Argument {
    fn from(source: &Source) -> Self {
        source.path().map_or_else(|| source.to_string().into(), Into::into)
    }
}

impl fmt::Display for Source {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.path() {
            None => formatter.write_str("bundled"),
            Some(path) => formatter.write_str(&clean_line(path.to_string_lossy())),
        }
    }
}
