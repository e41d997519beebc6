//! A server's rooms, so that they outlast it. Each is a record, and once its match has begun a save.
//!
//! They are files, so a busy database holds up no room. They have a folder of their own, where no menu's
//! Continue finds them: whoever continued one would hold every seat.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::PathBuf;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::save::{self, TICKET};
use super::save_folders::journal_path;
use super::schema::rows;
use super::{MatchId, PlayerId, SaveMetadata, Saved, Store};
use crate::catalog::Publisher;
use crate::contract::Seat;
use crate::error::{Error, Result};
use crate::text::phrase;
use crate::{files, platform};

const RECORD: &str = "room";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RoomRecord {
    /// That of its match.
    pub id: MatchId,
    pub name: String,
    /// The game's name.
    pub game: String,
    pub is_bundled: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub publisher: Option<Publisher>,
    pub mode: String,
    /// As `--set` takes them.
    pub choices: Vec<(String, String)>,
    pub seats: Vec<Occupant>,
    /// The index of the strength at which stand-ins play.
    pub stand_in_strength: u8,
    pub move_seconds: Option<u64>,
    pub rematch_of: Option<MatchId>,
    pub has_begun: bool,
    /// When it was opened, or later when the turn began, while somebody is away. In seconds on the server's clock.
    pub waiting_since: Option<i64>,
    /// With `None`, or once they have left, it is the first who sits in it.
    #[serde(default)]
    pub opener: Option<PlayerId>,
    /// True if only its own people find it in a menu.
    #[serde(default)]
    pub is_unlisted: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Occupant {
    Free,
    /// Kept for someone who has yet to agree.
    Invited(Person),
    Seated(Person),
    /// The mode gives it to the computer.
    Computer,
    /// The computer plays it for lack of a person.
    StandIn,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Person {
    pub id: PlayerId,
    pub name: String,
    /// For an account, the guest that its key or browser is while logged out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub device: Option<PlayerId>,
}

impl RoomRecord {
    /// Whoever may start it early, or add computers.
    pub fn opener(&self) -> Option<PlayerId> {
        let seated = || self.seated().map(|(_, person)| person.id);
        seated().find(|id| Some(*id) == self.opener).or_else(|| seated().next())
    }

    /// The people who have sat down.
    pub fn seated(&self) -> impl Iterator<Item = (Seat, &Person)> {
        (0..).zip(&self.seats).filter_map(|(seat, occupant)| match occupant {
            Occupant::Seated(person) => Some((seat, person)),
            _ => None,
        })
    }

    pub fn invited(&self) -> impl Iterator<Item = (Seat, &Person)> {
        (0..).zip(&self.seats).filter_map(|(seat, occupant)| match occupant {
            Occupant::Invited(person) => Some((seat, person)),
            _ => None,
        })
    }

    /// All who sit in it or are invited, in no order of seats.
    pub fn people(&self) -> BTreeSet<PlayerId> {
        self.seated().chain(self.invited()).map(|(_, person)| person.id).collect()
    }

    pub fn seats_with(&self, wanted: &Occupant) -> impl Iterator<Item = Seat> {
        (0..).zip(&self.seats).filter(move |(_, each)| *each == wanted).map(|(seat, _)| seat)
    }

    pub fn is_full(&self) -> bool {
        !self.seats.contains(&Occupant::Free) && self.invited().next().is_none()
    }
}

impl Store {
    pub fn rooms(&self) -> Result<Vec<RoomRecord>> {
        let folder = self.rooms_folder();
        files::remove_abandoned_drafts(&folder);
        let mut texts = self.migrate_rooms()?;
        for path in files::list(&folder).map_err(Error::reading(&folder))? {
            let id = path.file_stem().and_then(|stem| MatchId::parse(stem.to_str()?));
            if let Some(id) = id.filter(|id| path == self.room_record(*id)) {
                texts.insert(id, fs::read_to_string(&path).unwrap_or_default());
            }
        }
        let read = |(id, json): (MatchId, String)| {
            let record = serde_json::from_str(&json).ok();
            if record.is_none() {
                self.announce(phrase!("room-unreadable", id = id.to_string()));
            }
            record
        };
        Ok(texts.into_iter().filter_map(read).collect())
    }

    /// Moves the records that format 2 kept in the database into files. Returns them, moved or not.
    fn migrate_rooms(&self) -> Result<HashMap<MatchId, String>> {
        let sql = "SELECT match_id, json FROM rooms";
        let found: Vec<(MatchId, String)> =
            self.read(|database| rows(database, sql, [], |row| row.try_into()))?;
        let has_file = |(id, json): &(MatchId, String)| {
            let path = self.room_record(*id);
            path.exists() || files::replace(&path, json.as_bytes()).is_ok()
        };
        if !found.is_empty() && found.iter().all(has_file) {
            // If this fails, the next server does it.
            let _ = self.write(|database| database.execute("DELETE FROM rooms", []));
        }
        Ok(found.into_iter().collect())
    }

    pub fn keep_room(&self, record: &RoomRecord) -> Result<()> {
        let (path, json) = (self.room_record(record.id), serde_json::json!(record).to_string());
        files::replace(&path, json.as_bytes()).map(drop).map_err(Error::writing(&path))
    }

    pub fn forget_room(&self, id: MatchId) -> Result<()> {
        let path = self.room_record(id);
        match fs::remove_file(&path) {
            Err(error) if !files::is_missing(&error) => Err(Error::writing(&path)(error)),
            _ => Ok(()),
        }?;
        platform::sync_folder(&self.rooms_folder());
        Ok(())
    }

    /// The journal of a room's match, from its start until its result is stored.
    pub fn room_journal(&self, id: MatchId) -> PathBuf {
        journal_path(&self.rooms_folder(), id)
    }

    fn room_record(&self, id: MatchId) -> PathBuf {
        self.room_journal(id).with_extension(RECORD)
    }

    /// The save of a room's match. If its ticket is lost, `metadata` makes another.
    pub fn room_save(&self, id: MatchId, metadata: SaveMetadata) -> Result<Saved> {
        let journal = self.room_journal(id);
        let ticket = journal.with_extension(TICKET);
        let saved = Saved { id, metadata, last_played: Timestamp::now(), journal };
        if !ticket.exists() {
            saved.create().map_err(Error::writing(&ticket))?;
        }
        Ok(saved)
    }

    /// Removes the save of a room's match, or whatever part of one a kill has left.
    pub fn clear_room_save(&self, id: MatchId) {
        save::remove(&self.room_journal(id));
    }

    pub(super) fn rooms_folder(&self) -> PathBuf {
        self.folder.join("rooms")
    }
}
