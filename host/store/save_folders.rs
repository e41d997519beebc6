//! Where saves lie. Each player has a folder, so finding their saves reads nobody else's.
//!
//! The local guest's saves, and duels at one keyboard, which belong to several accounts, are in a folder for each game.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use super::recordings::EXTENSION;
use super::save::{TICKET, WITHDRAWN};
use super::ticket::Ticket;
use super::{GameKey, MatchId, PlayerId, SaveMetadata, Store};
use crate::{files, platform};

/// Beside the games' origins, under `saves`.
const PLAYERS: &str = "players";

/// A folder of one game's saves.
pub(super) struct SaveFolder {
    pub path: PathBuf,
    pub game: GameKey,
    /// `None` for the game's own folder.
    pub owner: Option<PlayerId>,
}

impl Store {
    pub(super) fn save_folder(&self, game: &GameKey, owner: Option<PlayerId>) -> SaveFolder {
        SaveFolder { path: self.saves_root(owner).join(&game.0), game: game.clone(), owner }
    }

    /// The folder in which a save with this metadata belongs.
    pub(super) fn folder_for(&self, game: &GameKey, metadata: &SaveMetadata) -> SaveFolder {
        let is_shared = metadata.is_duel() || metadata.owner() == PlayerId::GUEST;
        self.save_folder(game, (!is_shared).then(|| metadata.owner()))
    }

    /// The folder above one player's folders, or with `None` above the games' own.
    pub(super) fn saves_root(&self, owner: Option<PlayerId>) -> PathBuf {
        let saves = self.folder.join("saves");
        match owner {
            Some(owner) => saves.join(PLAYERS).join(owner.to_string()),
            None => saves,
        }
    }

    /// The players who have a folder.
    pub(super) fn players_with_saves(&self) -> io::Result<Vec<PlayerId>> {
        let folders = files::list(&self.saves_root(None).join(PLAYERS))?;
        Ok(folders.iter().filter_map(|path| PlayerId::parse(name_of(path)?)).collect())
    }

    /// One player's folders, or with `None` the games' own.
    pub(super) fn save_folders_of(&self, owner: Option<PlayerId>) -> io::Result<Vec<SaveFolder>> {
        let mut folders = Vec::new();
        for origin in files::list(&self.saves_root(owner))? {
            let Some(origin_name) = name_of(&origin).filter(|name| *name != PLAYERS) else {
                continue;
            };
            for path in files::list(&origin)? {
                let game = GameKey(format!("{origin_name}/{}", name_of(&path).unwrap_or_default()));
                folders.push(SaveFolder { path, game, owner });
            }
        }
        Ok(folders)
    }

    /// The games of which `player` has a save, the one last written to first.
    pub fn games_last_saved(&self, player: PlayerId) -> io::Result<Vec<(SystemTime, GameKey)>> {
        let mut games = Vec::new();
        for folder in self.save_folders_of((player != PlayerId::GUEST).then_some(player))? {
            let files = files::list(&folder.path)?;
            let written = files.iter().filter_map(|file| file.metadata().ok()?.modified().ok());
            games.extend(written.max().map(|written| (written, folder.game)));
        }
        games.sort_unstable_by_key(|(written, _)| Reverse(*written));
        Ok(games)
    }

    pub(super) fn all_save_folders(&self) -> io::Result<Vec<SaveFolder>> {
        let mut folders = self.save_folders_of(None)?;
        for player in self.players_with_saves()? {
            folders.extend(self.save_folders_of(Some(player))?);
        }
        Ok(folders)
    }

    /// Moves the saves that the first layout kept in a game's own folder to their players' folders.
    /// One that cannot be moved still works where it is.
    pub(super) fn migrate_saves(&self, folder: &SaveFolder) {
        for (id, journal) in journals_in(&folder.path).unwrap_or_default() {
            let ticket = journal.with_extension(TICKET);
            let Ok(Some(Ticket { metadata, .. })) = Ticket::read(&ticket) else { continue };
            let target = self.folder_for(&folder.game, &metadata).path;
            if target == folder.path || journal.with_extension(WITHDRAWN).exists() {
                continue;
            }
            let Ok(Some(_claimed)) = platform::claim_file(&ticket) else { continue };
            let moved = journal_path(&target, id);
            // The ticket goes last, so that after a kill the next call finishes the move.
            let _ = platform::create_private_folder(&target).and_then(|()| {
                if journal.exists() {
                    fs::rename(&journal, &moved)?;
                }
                fs::rename(&ticket, moved.with_extension(TICKET))
            });
        }
    }
}

pub(super) fn journal_path(folder: &Path, id: MatchId) -> PathBuf {
    folder.join(format!("{id}.{EXTENSION}"))
}

/// The id and the journal's path of each save that has any file in `folder`.
pub(super) fn journals_in(folder: &Path) -> io::Result<Vec<(MatchId, PathBuf)>> {
    let journals: BTreeSet<_> =
        files::list(folder)?.iter().map(|path| path.with_extension(EXTENSION)).collect();
    let with_id =
        |journal: PathBuf| Some((MatchId::parse(journal.file_stem()?.to_str()?)?, journal));
    Ok(journals.into_iter().filter_map(with_id).collect())
}

fn name_of(path: &Path) -> Option<&str> {
    path.file_name()?.to_str()
}
