//! What the menu needs to know of each component, kept so that a warm start opens none of them.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::source::plain_file;
use super::{Game, Loader, Source, Status};
use crate::error::{Kind, Result};
use crate::platform::FileStamp;
use crate::sandbox::Limits;
use crate::text::Translated;

const CACHE_NAME: &str = "index";
const MOST_KEPT: usize = 2000;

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
    /// The length and CRC of a bundled component. Hashing them all would add a millisecond to each start.
    Bundled(usize, u32),
    File(FileStamp),
}

impl Edition {
    pub fn of(source: &Source) -> Result<Self> {
        match source {
            Source::Bundled(bundled) => {
                Ok(Self::Bundled(bundled.bytes.len(), crc32fast::hash(bundled.bytes)))
            }
            Source::Installed(path) | Source::Loose(path) => {
                Ok(Self::File(FileStamp::of(&plain_file(path)?)))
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
        let stored = loader.cache().get_value::<(Limits, Vec<(Edition, Result<Card>)>)>(CACHE_NAME);
        let valid = stored
            .filter(|(limits, _)| limits == loader.limits())
            .into_iter()
            .flat_map(|(_, all)| all);
        Self {
            known: valid.enumerate().map(|(age, (edition, card))| (edition, (age, card))).collect(),
        }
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
        let newest: Vec<_> = newest.iter().map(|(edition, (_, card))| (edition, card)).collect();
        loader.cache().put_value(CACHE_NAME, &(loader.limits(), newest));
    }
}
