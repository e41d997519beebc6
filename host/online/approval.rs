//! Which of the accounts' games everyone sees: the operator approves them, and can withdraw them.

use std::fs;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use tracing::info;

use super::state::Online;
use crate::catalog::{Entry, GameFile};
use crate::error::Result;
use crate::hash::ContentHash;
use crate::store::{Account, Flag, Name, Stage, Uploads};
use crate::sync::lock;
use crate::text::{Phrase, phrase};

/// A game that is public, or a version of one that awaits approval.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct SharedGame {
    pub name: String,
    pub is_waiting: bool,
    pub is_offered: bool,
    pub file: PathBuf,
}

impl Online {
    /// For the operator, who may then try each file. Those that await approval come first.
    pub fn shared_games(&self) -> Vec<SharedGame> {
        let (all, mut listed) = (self.arcade.store.all_uploads(), lock(&self.shelving));
        let mut games = Vec::new();
        listed.clear();
        for (stage, uploads) in [Stage::Submitted, Stage::Public]
            .into_iter()
            .flat_map(|stage| all.iter().map(move |each| (stage, each)))
        {
            for id in uploads.ids() {
                let Some(file) = uploads.path(&id, stage) else { continue };
                let (name, is_waiting) = (name_of(uploads, &id), stage == Stage::Submitted);
                if is_waiting && let Ok(bytes) = fs::read(&file) {
                    listed.insert(name.clone(), ContentHash::of(&bytes));
                }
                games.push(SharedGame {
                    name,
                    is_waiting,
                    is_offered: uploads.has_flag(&id, Flag::Offered),
                    file,
                });
            }
        }
        games
    }

    /// Returns what to tell the operator.
    pub fn approve(&self, name: &str) -> Result<Vec<Phrase>> {
        let (account, id) = self.author_of(name)?;
        let news = self.make_public(&self.arcade.store.uploads(&account), &id)?;
        self.tell_author(&account, &phrase!("own-approved", id = id));
        Ok(news)
    }

    /// Its author keeps the draft. Its rooms are closed.
    pub fn withdraw(&self, name: &str) -> Result<Phrase> {
        let (account, id) = self.author_of(name)?;
        let (uploads, stages) =
            (self.arcade.store.uploads(&account), [Stage::Public, Stage::Submitted]);
        if stages.iter().all(|&stage| uploads.path(&id, stage).is_none()) {
            return Err(phrase!("admin-not-shared", name = name).into());
        }
        self.take_down(&uploads, &id, &stages)?;
        uploads.set_flag(&id, Flag::Withdrawn, true)?;
        let name = name_of(&uploads, &id);
        for room in self.rooms.all().iter().filter(|room| room.record.game == name) {
            // It may have ended meanwhile.
            let _ = self.rooms.call_off(&room.record.name);
        }
        self.tell_author(&account, &phrase!("own-withdrawn", id = id));
        Ok(phrase!("admin-withdrawn", name = name))
    }

    /// Moves the submitted version to where everyone can play it. A match that has begun keeps its own.
    pub(super) fn make_public(&self, uploads: &Uploads, id: &str) -> Result<Vec<Phrase>> {
        let (name, mut listed) = (name_of(uploads, id), lock(&self.shelving));
        let submitted = uploads.path(id, Stage::Submitted);
        let submitted = submitted.ok_or_else(|| phrase!("admin-not-waiting", name = &name))?;
        let file = GameFile::read(&submitted, self.arcade.loader.limits())?;
        if listed.get(&name).is_some_and(|seen| *seen != ContentHash::of(&file.bytes)) {
            return Err(phrase!("admin-game-changed", name = name).into());
        }
        let summary =
            || self.arcade.catalog().listed_plugin(&name).ok().and_then(Entry::plugin).cloned();
        let (earlier, path) = (summary(), uploads.put(id, Stage::Public, &file)?);
        uploads.remove(id, Stage::Submitted)?;
        listed.remove(&name);
        drop(listed);
        self.arcade.refresh_catalog(Some(&path));
        info!(game = name, "game published");
        let replaced =
            summary().zip(earlier).into_iter().flat_map(|(new, old)| new.replacing(&old));
        Ok(std::iter::once(phrase!("own-public", name = &name)).chain(replaced).collect())
    }

    pub(super) fn take_down(&self, uploads: &Uploads, id: &str, stages: &[Stage]) -> Result<()> {
        let changing = lock(&self.shelving);
        let removed = stages.iter().try_for_each(|&stage| uploads.remove(id, stage));
        drop(changing);
        self.arcade.refresh_catalog(None);
        info!(game = name_of(uploads, id), "game taken down");
        removed
    }

    fn author_of(&self, name: &str) -> Result<(Account, String)> {
        let (account, id) =
            name.rsplit_once('/').ok_or_else(|| phrase!("admin-game-name", name = name))?;
        Ok((self.arcade.store.account_named(&Name::new(account)?)?, id.to_lowercase()))
    }

    fn tell_author(&self, account: &Account, news: &Phrase) {
        for visitor in self.visitors.of(account.id) {
            visitor.tell(news.clone());
            visitor.refresh();
        }
    }
}

fn name_of(uploads: &Uploads, id: &str) -> String {
    format!("{}/{id}", uploads.publisher().name)
}
