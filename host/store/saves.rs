//! The folders of unfinished matches: finding, mending and pruning saves.
//!
//! They are plain files, so starting a match never waits for the database.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use jiff::Timestamp;

use super::recordings::EXTENSION;
use super::save::{self, TICKET, WITHDRAWN};
use super::ticket::Ticket;
use super::{
    Account, GameKey, MatchId, Name, PlayerId, Save, SaveMetadata, Saved, Store, modified,
};
use crate::catalog::Game;
use crate::contract::Player;
use crate::error::{Error, Kind, Result};
use crate::recording::Recording;
use crate::sandbox::Limits;
use crate::sync::lock;
use crate::text::{Language, Phrase, phrase};
use crate::{files, platform};

/// For each player in each mode, duels apart.
pub(super) const MOST_SAVES: usize = 5;

impl Store {
    /// The `wanted` saves of a game that no host is playing, the latest first. It mends their tickets.
    pub fn saves(
        &self,
        game: &Game,
        limits: &Limits,
        wanted: impl Fn(&SaveMetadata) -> bool,
    ) -> Result<Vec<Saved>> {
        let (key, folder) = (GameKey::of(game), self.saves_of(game));
        let mut journals = journals_in(&folder).map_err(Error::reading(&folder))?;
        if let Some(known) = lock(&self.known_saves).get_mut(&key) {
            let present: HashSet<_> = journals.iter().map(|(id, _)| *id).collect();
            known.retain(|id, _| present.contains(id));
            journals.retain(|(id, _)| known.get(id).is_none_or(&wanted));
        }
        let mut saves = Vec::new();
        for (id, journal) in journals {
            let ticket = journal.with_extension(TICKET);
            if !platform::is_claimed(&ticket) && !journal.with_extension(WITHDRAWN).exists() {
                match self.read_save(game, id, journal, limits) {
                    Ok(saved) => saves.extend(saved),
                    Err(error) => self.announce(error.into_phrase()),
                }
            }
        }
        saves.iter().for_each(|saved| self.note_save(game, saved));
        saves.retain(|saved| wanted(&saved.metadata));
        saves.sort_by_key(|saved| Reverse(saved.last_played));
        Ok(saves)
    }

    /// Starts saving the match of `recording`. It warns if the next such save would replace one.
    /// A server's room has chosen its match's id already.
    pub fn begin_save(
        &self,
        game: &Game,
        room: Option<MatchId>,
        metadata: &SaveMetadata,
        recording: &Recording,
        limits: &Limits,
    ) -> Result<(Save, Option<Phrase>)> {
        let (folder, id, is_at_limit) = match room {
            Some(id) => {
                self.clear_room_save(id);
                (self.rooms_folder(), id, false)
            }
            None => {
                (self.saves_of(game), MatchId::fresh(), self.prune_saves(game, metadata, limits)?)
            }
        };
        let journal = folder.join(format!("{id}.{EXTENSION}"));
        let saved =
            Saved { id, metadata: metadata.clone(), last_played: Timestamp::now(), journal };
        let created = platform::create_private_folder(&folder).and_then(|()| saved.create());
        let mut save = created.map_err(Error::writing(&folder))?;
        if room.is_none() {
            self.note_save(game, &saved);
        }
        match self.keep_component(game).and_then(|()| save.write(recording)) {
            Ok(()) => {
                Ok((save, is_at_limit.then(|| phrase!("saves-at-limit", limit = MOST_SAVES))))
            }
            Err(error) => {
                save.discard();
                Err(error)
            }
        }
    }

    /// Makes a save, whose result is stored, a recording. One that is not whole is of no more use, and one
    /// that cannot be moved stays, for Continue to try again.
    pub fn archive(&self, save: Save, is_whole: bool) {
        let target = self.recording(save.id);
        let folder = target.parent().unwrap_or(&self.folder);
        let keep = || {
            platform::create_private_folder(folder)?;
            fs::rename(&save.path, &target).map(|()| platform::sync_folder(folder))
        };
        if !is_whole || keep().is_ok() {
            save.discard();
        }
    }

    /// The hashes of the components that saves need. `None` if that cannot be told.
    pub(super) fn components_of_saves(&self) -> Option<HashSet<String>> {
        let mut components = HashSet::new();
        for folder in self.save_folders().ok()?.into_iter().chain([self.rooms_folder()]) {
            for (_, journal) in journals_in(&folder).ok()? {
                match Ticket::read(&journal.with_extension(TICKET)).ok()? {
                    Some(ticket) => _ = components.insert(ticket.metadata.component),
                    None if journal.exists() && !journal.with_extension(WITHDRAWN).exists() => {
                        return None;
                    }
                    None => {}
                }
            }
        }
        Some(components)
    }

    /// Removes an account's saves, damaged ones too, and every draft that may hold its name.
    pub(super) fn discard_saves_of(&self, owner: &Account, limits: &Limits) {
        for folder in self.save_folders().unwrap_or_default() {
            files::remove_abandoned_drafts(&folder);
            for (_, journal) in journals_in(&folder).unwrap_or_default() {
                let tickets =
                    [TICKET, WITHDRAWN].map(|extension| journal.with_extension(extension));
                let is_theirs = match tickets.iter().find_map(|path| Ticket::read(path).ok()?) {
                    Some(ticket) => ticket.metadata.owner() == owner.id,
                    None => Recording::read(&journal, limits).is_ok_and(
                        |Recording { setup, .. }| {
                            setup.people().next().is_some_and(|seat| setup.name(seat) == owner.name)
                        },
                    ),
                };
                if is_theirs && !platform::is_claimed(&tickets[0]) {
                    save::remove(&journal);
                }
            }
        }
    }

    /// Removes the saves of a guest whose one visit is over.
    pub fn discard_visit_saves(&self, guest: PlayerId) {
        let mut journals = Vec::new();
        for (game, known) in lock(&self.known_saves).iter_mut() {
            let theirs = known.extract_if(|_, metadata| metadata.owner() == guest);
            let folder = self.folder.join("saves").join(&game.0);
            journals.extend(theirs.map(|(id, _)| folder.join(format!("{id}.{EXTENSION}"))));
        }
        journals.iter().for_each(|journal| save::remove(journal));
    }

    /// Removes the saves of all such guests, which a server that was killed has left.
    pub fn discard_all_visit_saves(&self) {
        for folder in self.save_folders().unwrap_or_default() {
            for (_, journal) in journals_in(&folder).unwrap_or_default() {
                let ticket = Ticket::read(&journal.with_extension(TICKET)).ok().flatten();
                if ticket.is_some_and(|ticket| ticket.metadata.owner().is_for_one_visit()) {
                    save::remove(&journal);
                }
            }
        }
    }

    fn note_save(&self, game: &Game, saved: &Saved) {
        let mut known = lock(&self.known_saves);
        known.entry(GameKey::of(game)).or_default().insert(saved.id, saved.metadata.clone());
    }

    fn read_save(
        &self,
        game: &Game,
        id: MatchId,
        journal: PathBuf,
        limits: &Limits,
    ) -> Result<Option<Saved>> {
        let path = journal.with_extension(TICKET);
        let (metadata, played) = match Ticket::read(&path).map_err(Error::reading(&path))? {
            Some(ticket) => (ticket.metadata.clone(), ticket.played()),
            // A host was killed before it had saved anything, or has just finished.
            None if !journal.exists() => return Ok(None),
            None => (self.metadata_from_journal(game, &journal, limits)?, None),
        };
        let of_file = || modified(&journal)?.try_into().ok();
        let last_played = played.or_else(of_file).unwrap_or_default();
        let saved = Saved { id, metadata, last_played, journal };
        if played.is_none() {
            // If it cannot be written, it is worked out again the next time.
            let _ = saved
                .claim()
                .map_or_else(|_| saved.create().map(drop), |save| save.date(last_played));
        }
        Ok(Some(saved))
    }

    /// What a lost ticket said. The accounts are found by their names.
    fn metadata_from_journal(
        &self,
        game: &Game,
        journal: &Path,
        limits: &Limits,
    ) -> Result<SaveMetadata> {
        let recording = Recording::read(journal, limits).inspect_err(|error| {
            if error.kind() == Kind::Failure {
                save::withdraw(journal);
            }
        })?;
        let id_of = |player: &Player| {
            let Some(name) = Name::new(&player.name).ok().filter(|_| !player.computer) else {
                return Ok(None);
            };
            Ok(Some(self.find_account(&name)?.map_or(PlayerId::GUEST, |account| account.id)))
        };
        let players = recording.setup.players.iter().map(id_of).collect::<Result<_>>()?;
        let mode = game.mode(Some(&recording.setup.mode), Language::English)?;
        self.announce(phrase!("save-ticket-mended", path = journal));
        let component = recording.component_hash.to_string();
        Ok(SaveMetadata { component, ..SaveMetadata::new(game, mode, players) })
    }

    /// Returns whether no more can be kept. A duel is never pruned, so it ends only by being played out or resigned.
    fn prune_saves(&self, game: &Game, new: &SaveMetadata, limits: &Limits) -> Result<bool> {
        files::remove_abandoned_drafts(&self.saves_of(game));
        let is_alike = |old: &SaveMetadata| {
            (old.owner(), &old.mode) == (new.owner(), &new.mode)
                && old.challenge.is_some() == new.challenge.is_some()
        };
        let of_same_mode = self.saves(game, limits, is_alike)?.into_iter();
        let (mut begun, empty): (Vec<_>, Vec<_>) =
            of_same_mode.partition(|saved| saved.has_begun(limits));
        begun.retain(|saved| !saved.metadata.is_duel());
        // The new one may turn out empty, so it does not take the place of any yet.
        empty.iter().chain(begun.iter().skip(MOST_SAVES)).for_each(Saved::discard);
        Ok(begun.len() >= MOST_SAVES && !new.is_duel())
    }

    fn saves_of(&self, game: &Game) -> PathBuf {
        self.folder.join("saves").join(GameKey::of(game).0)
    }

    /// One for each game.
    fn save_folders(&self) -> io::Result<Vec<PathBuf>> {
        let origins = files::list(&self.folder.join("saves"))?;
        Ok(origins
            .iter()
            .map(|origin| files::list(origin))
            .collect::<io::Result<Vec<_>>>()?
            .concat())
    }
}

/// The id and the journal's path of each save that has any file in `folder`.
fn journals_in(folder: &Path) -> io::Result<Vec<(MatchId, PathBuf)>> {
    let journals: BTreeSet<_> =
        files::list(folder)?.iter().map(|path| path.with_extension(EXTENSION)).collect();
    let with_id =
        |journal: PathBuf| Some((MatchId::parse(journal.file_stem()?.to_str()?)?, journal));
    Ok(journals.into_iter().filter_map(with_id).collect())
}
