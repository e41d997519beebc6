//! Going through many players' saves: to remove those that nobody can continue, and to find what others need.

use std::collections::HashSet;
use std::fs;

use super::save::{self, TICKET, WITHDRAWN};
use super::save_folders::{SaveFolder, journals_in};
use super::ticket::Ticket;
use super::{Account, PlayerId, Saved, Store};
use crate::catalog::Origin;
use crate::recording::Recording;
use crate::sandbox::Limits;
use crate::{files, platform};

impl Store {
    /// For a server that starts: removes the saves of guests for one visit, which a kill has left.
    pub fn tidy_saves(&self, limits: &Limits) {
        for folder in self.save_folders_of(None).unwrap_or_default() {
            self.migrate_saves(&folder);
        }
        for player in self.players_with_saves().unwrap_or_default() {
            if player.is_for_one_visit() {
                self.discard_visit_saves(player, limits);
            }
        }
    }

    /// Removes the saves of a guest whose one visit is over, but for those whose result has yet to be stored.
    pub fn discard_visit_saves(&self, guest: PlayerId, limits: &Limits) {
        let folders = self.save_folders_of(Some(guest)).unwrap_or_default();
        let mut all = folders.iter().flat_map(saves_in);
        if all.any(|saved| saved.is_finished(limits) || saved.is_claimed()) {
            let unfinished = folders.iter().flat_map(saves_in);
            unfinished.filter(|saved| !saved.is_finished(limits)).for_each(|saved| saved.discard());
        } else {
            let _ = fs::remove_dir_all(self.saves_root(Some(guest)));
        }
    }

    /// The saves of matches that have ended without their result being stored, each with its game's origin.
    /// It reads every save.
    pub fn finished_saves(&self, limits: &Limits) -> Vec<(Saved, Origin)> {
        let mut finished = Vec::new();
        for folder in self.all_save_folders().unwrap_or_default() {
            let saves = saves_in(&folder).filter(|saved| saved.is_finished(limits));
            finished.extend(saves.map(|saved| (saved, self.origin_of(&folder.game))));
        }
        finished
    }

    /// Removes an account's saves, damaged ones too, and every draft that may hold its name.
    pub(super) fn discard_saves_of(&self, owner: &Account, limits: &Limits) {
        let _ = fs::remove_dir_all(self.saves_root(Some(owner.id)));
        for folder in self.save_folders_of(None).unwrap_or_default() {
            files::remove_abandoned_drafts(&folder.path);
            for (_, journal) in journals_in(&folder.path).unwrap_or_default() {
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

    /// The hashes of the components that saves need. `None` if that cannot be told.
    pub(super) fn components_of_saves(&self) -> Option<HashSet<String>> {
        let mut components = HashSet::new();
        let folders = self.all_save_folders().ok()?.into_iter().map(|folder| folder.path);
        for folder in folders.chain([self.rooms_folder()]) {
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
}

/// Those whose tickets can be read.
fn saves_in(folder: &SaveFolder) -> impl Iterator<Item = Saved> + use<> {
    journals_in(&folder.path).unwrap_or_default().into_iter().filter_map(|(id, journal)| {
        let ticket = Ticket::read(&journal.with_extension(TICKET)).ok()??;
        let last_played = ticket.played().unwrap_or_default();
        Some(Saved { id, last_played, metadata: ticket.metadata, journal })
    })
}
