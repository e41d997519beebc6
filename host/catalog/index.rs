//! What the menu needs to know of each component, kept so that a warm start opens none of them.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::bundled::COMPONENTS;
use super::source::plain_file;
use super::summary::GameSummary;
use super::{Loader, Source, Status};
use crate::error::{Error, Kind, Result};
use crate::files::FileStamp;
use crate::sandbox::Limits;
use crate::text::Phrase;

const CACHE_NAME: &str = "index";
/// How many files that are gone, or in folders not in use now, are remembered.
const MOST_SPARE: usize = 2000;

/// An [`Error`] is public, so it is stored as its parts.
type Stored<T> = Result<T, (Kind, Phrase)>;

/// Tells one state of a source from the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) enum SourceVersion {
    /// A bundled component's place among them, and this program. Even reading them would slow each start.
    Bundled(usize, FileStamp),
    File(FileStamp),
}

impl SourceVersion {
    pub fn of(source: &Source) -> Result<Self> {
        match source {
            Source::Bundled(bundled) => {
                let place = COMPONENTS.iter().take_while(|other| other != bundled).count();
                Ok(Self::Bundled(place, FileStamp::of_this_program()))
            }
            Source::Installed(path) | Source::Loose(path) | Source::Published(path, _) => {
                Ok(Self::File(FileStamp::of(path, &plain_file(path)?)))
            }
        }
    }
}

/// Broken files are remembered too, or one that is slow to compile would delay every start.
pub(super) struct Index {
    /// Each with its place in the order of learning.
    known: HashMap<SourceVersion, (usize, Result<GameSummary>)>,
}

impl Index {
    /// Other limits could give other verdicts, so the index starts afresh when they change.
    pub fn open(loader: &Loader) -> Self {
        let stored = loader
            .cache()
            .get_value::<(Limits, Vec<(SourceVersion, Stored<GameSummary>)>)>(CACHE_NAME);
        let valid = stored
            .filter(|(limits, _)| limits == loader.limits())
            .into_iter()
            .flat_map(|(_, all)| all);
        let known = valid.enumerate().map(|(age, (version, summary))| {
            (version, (age, summary.map_err(|(kind, phrase)| Error::new(kind, phrase))))
        });
        Self { known: known.collect() }
    }

    pub fn status(&self, version: &SourceVersion) -> Status {
        match self.known.get(version) {
            None => Status::Unknown,
            Some((_, Ok(summary))) => Status::Ready(summary.clone()),
            Some((_, Err(error))) => Status::Broken(error.clone()),
        }
    }

    pub fn summary(&self, version: &SourceVersion) -> Option<&GameSummary> {
        self.known.get(version)?.1.as_ref().ok()
    }

    pub fn insert(&mut self, version: SourceVersion, summary: Result<GameSummary>) {
        self.known.insert(version, (self.known.len(), summary));
    }

    /// `present` is how many components there are now.
    pub fn save(&self, loader: &Loader, present: usize) {
        let will_last = |version: &SourceVersion, summary: &Result<GameSummary>| match summary {
            Ok(_) => true,
            Err(error) => {
                matches!(version, SourceVersion::File(_))
                    && matches!(error.kind(), Kind::Fault | Kind::Failure)
            }
        };
        let mut kept: Vec<_> = self
            .known
            .iter()
            .filter(|(version, (_, summary))| will_last(version, summary))
            .collect();
        kept.sort_by_key(|(_, (age, _))| *age);
        let newest = &kept[kept.len().saturating_sub(present + MOST_SPARE)..];
        let parts = |error: &Error| (error.kind(), error.clone().into_phrase());
        let newest: Vec<(_, Stored<_>)> = newest
            .iter()
            .map(|(version, (_, summary))| (version, summary.as_ref().map_err(parts)))
            .collect();
        loader.cache().put_value(CACHE_NAME, &(loader.limits(), newest));
    }
}
