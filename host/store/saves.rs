//! Unfinished matches: finding, beginning, mending and pruning their saves.
//!
//! They are plain files, so starting a match never waits for the database.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::save::{self, TICKET, WITHDRAWN};
use super::save_folders::{SaveFolder, journal_path, journals_in};
use super::ticket::Ticket;
use super::{GameKey, MatchId, Name, PlayerId, Save, SaveMetadata, Saved, Store, modified};
use crate::catalog::Game;
use crate::contract::Player;
use crate::error::{Error, Kind, Result};
use crate::recording::Recording;
use crate::sandbox::Limits;
use crate::text::{Language, Phrase, phrase};
use crate::{files, platform};

/// For each player in each mode, duels apart.
pub(super) const MOST_SAVES: usize = 5;

/// The id of a match that is about to be saved, and whether it is a server's room's.
#[derive(Clone, Copy)]
pub(crate) enum SaveId {
    Own(MatchId),
    Room(MatchId),
}

/// Whose saves to look among.
#[derive(Clone, Copy)]
pub(crate) enum Whose {
    Player(PlayerId),
    /// The local guest's, and every account's.
    AnyLocalPlayer,
}

impl Store {
    /// The `wanted` saves of a game that no host is playing, the latest first. It mends their tickets.
    /// The game's own folder is searched too, so `wanted` must check the owner.
    pub fn saves(
        &self,
        game: &Game,
        whose: Whose,
        limits: &Limits,
        wanted: impl Fn(&SaveMetadata) -> bool,
    ) -> Result<Vec<Saved>> {
        let key = GameKey::of(game);
        let shared = self.save_folder(&key, None);
        self.migrate_saves(&shared);
        let owners = match whose {
            Whose::Player(player) => vec![player],
            Whose::AnyLocalPlayer => {
                let all = self.players_with_saves().map_err(Error::reading(&self.folder))?;
                all.into_iter().filter(|player| player.is_account()).collect()
            }
        };
        let mut saves = Vec::new();
        let own = owners.into_iter().map(|owner| self.save_folder(&key, Some(owner)));
        for folder in own.chain([shared]) {
            for (id, journal) in journals_in(&folder.path).map_err(Error::reading(&folder.path))? {
                let ticket = journal.with_extension(TICKET);
                if !platform::is_claimed(&ticket) && !journal.with_extension(WITHDRAWN).exists() {
                    match self.read_save(game, &folder, (id, journal), limits) {
                        Ok(saved) => saves.extend(saved),
                        Err(error) => self.announce(error.into_phrase()),
                    }
                }
            }
        }
        saves.retain(|saved| wanted(&saved.metadata));
        saves.sort_by_key(|saved| Reverse(saved.last_played));
        Ok(saves)
    }

    /// Starts saving the match of `recording`. It warns if the next such save would replace one.
    pub fn begin_save(
        &self,
        game: &Game,
        id: SaveId,
        metadata: &SaveMetadata,
        recording: &Recording,
        limits: &Limits,
    ) -> Result<(Save, Option<Phrase>)> {
        let (folder, id, is_at_limit) = match id {
            SaveId::Room(id) => {
                self.clear_room_save(id);
                (self.rooms_folder(), id, false)
            }
            SaveId::Own(id) => {
                let folder = self.folder_for(&GameKey::of(game), metadata).path;
                files::remove_abandoned_drafts(&folder);
                (folder, id, self.prune_saves(game, metadata, limits)?)
            }
        };
        let journal = journal_path(&folder, id);
        let saved =
            Saved { id, metadata: metadata.clone(), last_played: Timestamp::now(), journal };
        let created = platform::create_private_folder(&folder).and_then(|()| saved.create());
        let mut save = created.map_err(Error::writing(&folder))?;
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

    /// Moves the journal of a save, whose result is stored, among the recordings. The caller then discards the save.
    pub fn archive(&self, save: &Save) -> Result<()> {
        let target = self.recording(save.id);
        let archive = || {
            let _no_backup = self.archive_lock().and_then(files::locked_shared)?;
            target.parent().map_or(Ok(()), platform::create_private_folder)?;
            files::rename_durably(&save.path, &target)
        };
        match archive() {
            // The save has gone with its account.
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(()),
            archived => archived.map_err(Error::writing(&target)),
        }
    }

    fn read_save(
        &self,
        game: &Game,
        folder: &SaveFolder,
        (id, journal): (MatchId, PathBuf),
        limits: &Limits,
    ) -> Result<Option<Saved>> {
        let path = journal.with_extension(TICKET);
        let (metadata, played) = match Ticket::read(&path).map_err(Error::reading(&path))? {
            Some(ticket) => (ticket.metadata.clone(), ticket.played()),
            // A host was killed before it had saved anything, or has just finished.
            None if !journal.exists() => return Ok(None),
            None => (self.metadata_from_journal(game, folder.owner, &journal, limits)?, None),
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

    /// What a lost ticket said. Accounts are found by their names, unless the save is in its `owner`'s folder.
    fn metadata_from_journal(
        &self,
        game: &Game,
        owner: Option<PlayerId>,
        journal: &Path,
        limits: &Limits,
    ) -> Result<SaveMetadata> {
        let recording = Recording::read(journal, limits).inspect_err(|error| {
            if error.kind() == Kind::Failure {
                save::withdraw(journal);
            }
        })?;
        let guest = owner.filter(|owner| !owner.is_account());
        let id_of = |player: &Player| {
            let Some(name) = Name::new(&player.name).ok().filter(|_| !player.computer) else {
                return Ok(None);
            };
            Ok(guest.or(Some(self.find_account(&name)?.map_or(PlayerId::GUEST, |found| found.id))))
        };
        let mut players: Vec<_> =
            recording.setup.players.iter().map(id_of).collect::<Result<_>>()?;
        if let Some((first, owner)) = players.iter_mut().flatten().next().zip(owner) {
            *first = owner;
        }
        let mode = game.mode(Some(&recording.setup.mode), Language::English)?;
        self.announce(phrase!("save-ticket-mended", path = journal));
        let component = recording.component_hash.to_string();
        Ok(SaveMetadata { component, ..SaveMetadata::new(game, mode, players) })
    }

    /// Returns whether no more can be kept. A duel is never pruned, so it ends only by being played out or resigned.
    /// Nor is a finished match, whose result has yet to be stored.
    fn prune_saves(&self, game: &Game, new: &SaveMetadata, limits: &Limits) -> Result<bool> {
        let is_alike = |old: &SaveMetadata| {
            (old.owner(), &old.mode) == (new.owner(), &new.mode)
                && old.challenge.is_some() == new.challenge.is_some()
        };
        let of_same_mode =
            self.saves(game, Whose::Player(new.owner()), limits, is_alike)?.into_iter();
        let (mut begun, empty): (Vec<_>, Vec<_>) =
            of_same_mode.partition(|saved| saved.has_begun(limits));
        begun.retain(|saved| !saved.metadata.is_duel() && !saved.is_finished(limits));
        // The new one may turn out empty, so it does not take the place of any yet.
        empty.iter().chain(begun.iter().skip(MOST_SAVES)).for_each(Saved::discard);
        Ok(begun.len() >= MOST_SAVES && !new.is_duel())
    }
}
