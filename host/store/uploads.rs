//! The games that a server's accounts have uploaded.
//!
//! Each account has a [`Shelf`] under `uploads`, whose games everyone can play. Its drafts, and the copies that await
//! approval, are in folders within it. A game's [`Flag`]s are empty files beside the public ones.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use super::{Account, GameKey, MatchRecord, Store};
use crate::catalog::{GameFile, Origin, Publisher, Shelf, files_named, games_in};
use crate::contract::validate::is_id;
use crate::error::{Error, Result};
use crate::files;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Flag {
    /// Others may read and copy the game.
    Offered,
    /// The operator has taken it down, and its author has not shared it since.
    Withdrawn,
}

/// A game has one file for each stage that it has reached. Each is a copy, so a later upload changes no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Draft,
    Submitted,
    Public,
}

impl Stage {
    pub const ALL: [Self; 3] = [Self::Draft, Self::Submitted, Self::Public];
}

/// One account's games.
pub(crate) struct Uploads(Shelf);

impl Store {
    pub fn uploads_folder(&self) -> PathBuf {
        self.folder.join("uploads")
    }

    pub fn uploads(&self, account: &Account) -> Uploads {
        Uploads(Shelf::of(&self.uploads_folder(), Publisher::of_account(account.id, &account.name)))
    }

    pub fn all_uploads(&self) -> Vec<Uploads> {
        Shelf::all_under(&self.uploads_folder()).into_iter().map(Uploads).collect()
    }

    /// With the publisher's name, if that is an account here.
    pub fn origin_of(&self, game: &GameKey) -> Origin {
        let origin = game.parts().0;
        let shelf = Shelf::at(self.uploads_folder().join(origin));
        shelf.map_or_else(|| Origin::with_key(origin), |shelf| Origin::Published(shelf.publisher))
    }

    /// Whether the recording of a match that has just ended can be downloaded.
    pub fn may_export(&self, record: &MatchRecord) -> bool {
        let (origin, id) = record.game.parts();
        let is_secret = record.metadata.challenge.is_some_and(|each| each.is_served);
        !is_secret && self.may_copy(&Origin::with_key(origin), id)
    }

    /// Whether anyone may have a copy of the game, as a download or inside a recording. An account must allow it.
    pub fn may_copy(&self, origin: &Origin, id: &str) -> bool {
        origin.publisher().filter(|publisher| publisher.is_account()).is_none_or(|account| {
            let uploads = Uploads(Shelf::of(&self.uploads_folder(), account.clone()));
            uploads.has_flag(id, Flag::Offered) && uploads.path(id, Stage::Public).is_some()
        })
    }
}

impl Uploads {
    pub fn publisher(&self) -> &Publisher {
        &self.0.publisher
    }

    /// Every game has a draft.
    pub fn ids(&self) -> BTreeSet<String> {
        let drafts = games_in(&self.folder(Stage::Draft));
        drafts.filter_map(|path| Some(path.file_stem()?.to_str()?.into())).collect()
    }

    /// `id` may be anything that a visitor has typed.
    pub fn path(&self, id: &str, stage: Stage) -> Option<PathBuf> {
        is_id(id).then(|| files_named(&self.folder(stage), id).next())?
    }

    /// Whether the game's draft is at `stage` too.
    pub fn has_draft_at(&self, id: &str, stage: Stage) -> bool {
        let [draft, other] =
            [Stage::Draft, stage].map(|stage| fs::read(self.path(id, stage)?).ok());
        other.is_some() && draft == other
    }

    pub fn put(&self, id: &str, stage: Stage, file: &GameFile) -> Result<PathBuf> {
        self.0.create()?;
        file.put_in(&self.folder(stage), id)
    }

    pub fn remove(&self, id: &str, stage: Stage) -> Result<()> {
        self.path(id, stage)
            .map_or(Ok(()), |path| fs::remove_file(&path).map_err(Error::writing(&path)))
    }

    pub fn has_flag(&self, id: &str, flag: Flag) -> bool {
        self.flag_path(id, flag).exists()
    }

    pub fn set_flag(&self, id: &str, flag: Flag, is_set: bool) -> Result<()> {
        let path = self.flag_path(id, flag);
        let changed = match (path.exists(), is_set) {
            (false, true) => files::replace(&path, &[]).map(drop),
            (true, false) => fs::remove_file(&path),
            _ => Ok(()),
        };
        changed.map_err(Error::writing(&path))
    }

    /// Of all its files.
    pub fn bytes(&self) -> u64 {
        let files = Stage::ALL.into_iter().flat_map(|stage| games_in(&self.folder(stage)));
        files.filter_map(|file| file.metadata().ok()).map(|metadata| metadata.len()).sum()
    }

    pub(super) fn discard_all(&self) {
        let _ = fs::remove_dir_all(&self.0.folder);
    }

    fn folder(&self, stage: Stage) -> PathBuf {
        match stage {
            Stage::Draft => self.0.folder.join("drafts"),
            Stage::Submitted => self.0.folder.join("submitted"),
            Stage::Public => self.0.folder.clone(),
        }
    }

    fn flag_path(&self, id: &str, flag: Flag) -> PathBuf {
        self.0.folder.join(id).with_extension(match flag {
            Flag::Offered => "offered",
            Flag::Withdrawn => "withdrawn",
        })
    }
}
