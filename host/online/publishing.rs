//! What an account can do with its games: keep a draft, share it, offer it for copying, and delete it.

use std::sync::Arc;

use tracing::info;

use super::state::Online;
use super::visit::Visit;
use crate::catalog::{GameFile, Plugin, Source};
use crate::error::Result;
use crate::play::KeptPlace;
use crate::progress::Progress;
use crate::sandbox::Limits;
use crate::store::{Account, Flag, Stage, Uploads};
use crate::sync::lock;
use crate::text::{Phrase, phrase};

/// An account, on a server that takes uploads.
#[derive(Clone)]
pub(crate) struct Author {
    pub(super) online: Arc<Online>,
    pub account: Account,
}

impl Author {
    pub fn of(visit: &Visit) -> Result<Self> {
        if !visit.online.settings.uploads {
            return Err(phrase!("upload-off").into());
        }
        let account = visit.account().ok_or_else(|| phrase!("upload-needs-login"))?;
        Ok(Self { online: Arc::clone(&visit.online), account })
    }

    pub fn uploads(&self) -> Uploads {
        self.online.arcade.store.uploads(&self.account)
    }

    pub fn draft(&self, id: &str) -> Result<Plugin> {
        let path = self.uploads().path(id, Stage::Draft).ok_or_else(|| unknown(id))?;
        self.online.arcade.loader.load_plugin(&Source::Loose(path), &Progress::default())
    }

    pub fn keep_place(&self, id: &str, place: KeptPlace) {
        lock(&self.online.trials).insert(self.account.id, (id.into(), place));
    }

    /// Where the last trial was, if that was of the draft `id`.
    pub fn kept_place(&self, id: &str) -> Option<KeptPlace> {
        lock(&self.online.trials)
            .get(&self.account.id)
            .filter(|(last, _)| last == id)
            .map(|(_, place)| place.clone())
    }

    /// Its author's other screens are told, so that a trial of it goes on in the new version.
    pub(super) fn keep_draft(&self, game: &Plugin, file: &GameFile) -> Result<()> {
        let (uploads, limit) = (self.uploads(), self.online.settings.games_per_account);
        let changing = lock(&self.online.shelving);
        let ids = uploads.ids();
        if !ids.contains(game.id()) && ids.len() as u64 >= limit {
            return Err(phrase!("limit-games", limit = limit).into());
        }
        self.put(game.id(), Stage::Draft, file)?;
        drop(changing);
        info!(account = %self.account.id, game = game.id(), bytes = file.bytes.len(), "draft uploaded");
        if let Plugin::Game(game) = game {
            self.online
                .visitors
                .of(self.account.id)
                .iter()
                .for_each(|visitor| visitor.give_draft(game));
        }
        Ok(())
    }

    /// Lets others play the present draft, once the operator has approved it. Returns what to tell the author.
    pub fn share(&self, id: &str) -> Result<Vec<Phrase>> {
        let (uploads, changing) = (self.uploads(), lock(&self.online.shelving));
        let draft = uploads.path(id, Stage::Draft).ok_or_else(|| unknown(id))?;
        if uploads.has_draft_at(id, Stage::Public) {
            return uploads.remove(id, Stage::Submitted).map(|()| vec![phrase!("own-shared")]);
        }
        self.put(
            id,
            Stage::Submitted,
            &GameFile::read(&draft, self.online.arcade.loader.limits())?,
        )?;
        uploads.set_flag(id, Flag::Withdrawn, false)?;
        drop(changing);
        if !self.online.settings.approve_games {
            return self.online.make_public(&uploads, id);
        }
        info!(
            game = format!("{}/{id}", self.account.name),
            "a game awaits approval: see ficha admin games"
        );
        Ok(vec![phrase!("own-submitted")])
    }

    pub fn stop_sharing(&self, id: &str) -> Result<()> {
        self.online.take_down(&self.uploads(), id, &[Stage::Public, Stage::Submitted])
    }

    pub fn set_offered(&self, id: &str, is_offered: bool) -> Result<()> {
        let (uploads, _changing) = (self.uploads(), lock(&self.online.shelving));
        uploads.path(id, Stage::Draft).ok_or_else(|| unknown(id))?;
        uploads.set_flag(id, Flag::Offered, is_offered)
    }

    /// Its players' results stay.
    pub fn delete(&self, id: &str) -> Result<()> {
        self.set_offered(id, false)?;
        self.uploads().set_flag(id, Flag::Withdrawn, false)?;
        self.online.take_down(&self.uploads(), id, &[Stage::Public, Stage::Submitted, Stage::Draft])
    }

    fn put(&self, id: &str, stage: Stage, file: &GameFile) -> Result<()> {
        let (store, limit) = (&self.online.arcade.store, self.online.settings.all_uploads_mib);
        if !store.has_account(self.account.id)? {
            return Err(phrase!("upload-needs-login").into());
        }
        let replaced = self.uploads().path(id, stage).and_then(|path| path.metadata().ok());
        let growth = (file.bytes.len() as u64).saturating_sub(replaced.map_or(0, |old| old.len()));
        let used = || store.all_uploads().iter().map(Uploads::bytes).sum::<u64>();
        if growth > 0 && used() + growth > Limits::bytes(limit) {
            return Err(phrase!("limit-all-uploads", limit = limit).into());
        }
        self.uploads().put(id, stage, file).map(drop)
    }
}

fn unknown(id: &str) -> Phrase {
    phrase!("own-unknown", id = id)
}
