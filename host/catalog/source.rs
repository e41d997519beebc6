use std::borrow::Cow;
use std::fmt;
use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::bundled::Bundled;
use super::card::Card;
use super::origin::{Origin, Publisher};
use crate::error::{Error, Result};
use crate::text::{Argument, clean_line, phrase};

/// Where a game is. It displays as `bundled`, or as a path that is safe to print.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Source {
    Bundled(&'static Bundled),
    /// A file in a games folder.
    Installed(PathBuf),
    /// A file named on the command line.
    Loose(PathBuf),
    /// A file on a publisher's shelf.
    Published(PathBuf, Arc<Publisher>),
}

impl Source {
    pub fn origin(&self) -> Origin {
        match self {
            Self::Bundled(_) => Origin::Bundled,
            Self::Installed(_) => Origin::Installed,
            Self::Loose(_) => Origin::Loose,
            Self::Published(_, publisher) => Origin::Published(Arc::clone(publisher)),
        }
    }

    pub fn card(&self) -> Option<&'static Card> {
        match self {
            Self::Bundled(bundled) => Some(&bundled.card),
            Self::Installed(_) | Self::Loose(_) | Self::Published(..) => None,
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Bundled(_) => None,
            Self::Installed(path) | Self::Loose(path) | Self::Published(path, _) => Some(path),
        }
    }

    /// What to call it until its manifest is known: the file's name without its extension.
    pub fn stem(&self) -> Cow<'_, str> {
        match self {
            Self::Bundled(bundled) => bundled.name.into(),
            Self::Installed(path) | Self::Loose(path) | Self::Published(path, _) => {
                clean_line(path.file_stem().unwrap_or_default().to_string_lossy()).into()
            }
        }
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
