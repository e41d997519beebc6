//! What the menu needs to know of each component, kept so that a warm start opens none of them.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::bundled::COMPONENTS;
use super::source::plain_file;
use super::{Game, Loader, Source, Status};
use crate::error::{Error, Kind, Result};
use crate::files::FileStamp;
use crate::sandbox::Limits;
use crate::text::{Phrase, Translated};

const CACHE_NAME: &str = "index";
const MOST_KEPT: usize = 2000;

/// An [`Error`] is public, so it is stored as its parts.
type Stored<T> = Result<T, (Kind, Phrase)>;

/// A game's line in the menu.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Card {
    pub id: String,
    pub title: Translated<String>,
    pub summary: Translated<String>,
}

impl Card {
    pub(super) fn of(game: &Game) -> Self {
        Self {
            id: game.id().into(),
            title: game.title(),
            summary: Translated::new(|language| game.manifest(language).summary.clone()),
        }
    }
}

/// Tells one state of a source from the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) enum Edition {
    /// A bundled component's place among them, and this program. Even reading them would slow each start.
    Bundled(usize, FileStamp),
    File(FileStamp),
}

impl Edition {
    pub fn of(source: &Source) -> Result<Self> {
        match source {
            Source::Bundled(bundled) => {
                let place = COMPONENTS.iter().take_while(|other| other != bundled).count();
                Ok(Self::Bundled(place, FileStamp::of_this_program()))
            }
            Source::Installed(path) | Source::Loose(path) => {
                Ok(Self::File(FileStamp::of(path, &plain_file(path)?)))
            }
        }
    }
}

/// Broken files are remembered too, or one that is slow to compile would delay every start.
pub(super) struct Index {
    /// Each with its place in the order of learning.
    known: HashMap<Edition, (usize, Result<Card>)>,
}

impl Index {
    /// Other limits could give other verdicts, so the index starts afresh when they change.
    pub fn open(loader: &Loader) -> Self {
        let stored = loader.cache().get_value::<(Limits, Vec<(Edition, Stored<Card>)>)>(CACHE_NAME);
        let valid = stored
            .filter(|(limits, _)| limits == loader.limits())
            .into_iter()
            .flat_map(|(_, all)| all);
        let known = valid.enumerate().map(|(age, (edition, card))| {
            (edition, (age, card.map_err(|(kind, phrase)| Error::new(kind, phrase))))
        });
        Self { known: known.collect() }
    }

    pub fn status(&self, edition: &Edition) -> Status {
        match self.known.get(edition) {
            None => Status::Unknown,
            Some((_, Ok(card))) => Status::Ready(card.clone()),
            Some((_, Err(error))) => Status::Broken(error.clone()),
        }
    }

    pub fn card(&self, edition: &Edition) -> Option<&Card> {
        self.known.get(edition)?.1.as_ref().ok()
    }

    pub fn insert(&mut self, edition: Edition, card: Result<Card>) {
        self.known.insert(edition, (self.known.len(), card));
    }

    pub fn save(&self, loader: &Loader) {
        let will_last = |edition: &Edition, card: &Result<Card>| match card {
            Ok(_) => true,
            Err(error) => {
                matches!(edition, Edition::File(_))
                    && matches!(error.kind(), Kind::Fault | Kind::Failure)
            }
        };
        let mut kept: Vec<_> =
            self.known.iter().filter(|(edition, (_, card))| will_last(edition, card)).collect();
        kept.sort_by_key(|(_, (age, _))| *age);
        let newest = &kept[kept.len().saturating_sub(MOST_KEPT)..];
        let parts = |error: &Error| (error.kind(), error.clone().into_phrase());
        let newest: Vec<(_, Stored<_>)> = newest
            .iter()
            .map(|(edition, (_, card))| (edition, card.as_ref().map_err(parts)))
            .collect();
        loader.cache().put_value(CACHE_NAME, &(loader.limits(), newest));
    }
}
