//! A server's rooms, so that they outlast it. Their saves have a folder of their own, where no menu's Continue
//! finds them: whoever continued one would hold every seat.

use std::collections::BTreeSet;
use std::path::PathBuf;

use jiff::Timestamp;
use rusqlite::params;
use serde::{Deserialize, Serialize};

use super::recordings::EXTENSION;
use super::save::{self, TICKET};
use super::schema::rows;
use super::{MatchId, PlayerId, SaveMetadata, Saved, Store};
use crate::contract::Seat;
use crate::error::{Error, Result};
use crate::files;
use crate::text::phrase;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RoomRecord {
    /// That of its match.
    pub id: MatchId,
    pub name: String,
    /// The game's id.
    pub game: String,
    pub is_bundled: bool,
    pub mode: String,
    /// As `--set` takes them.
    pub choices: Vec<(String, String)>,
    pub seats: Vec<Occupant>,
    /// The index of the strength at which stand-ins play.
    pub stand_in_strength: u8,
    pub move_seconds: Option<u64>,
    pub rematch_of: Option<MatchId>,
    pub has_begun: bool,
    /// When it was opened, or later when the turn began, while somebody is away. In seconds since 1970.
    pub waiting_since: Option<i64>,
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
}

impl RoomRecord {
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
        let sql = "SELECT match_id, json FROM rooms";
        let found: Vec<(MatchId, String)> =
            self.read(|database| rows(database, sql, [], |row| row.try_into()))?;
        let read = |(id, json): (MatchId, String)| {
            let record = serde_json::from_str(&json).ok();
            if record.is_none() {
                self.announce(phrase!("room-unreadable", id = id.to_string()));
            }
            record
        };
        Ok(found.into_iter().filter_map(read).collect())
    }

    pub fn keep_room(&self, record: &RoomRecord) -> Result<()> {
        let json = serde_json::json!(record).to_string();
        let sql = "REPLACE INTO rooms (match_id, json) VALUES (?, ?)";
        self.write(|database| database.execute(sql, params![record.id, json])).map(drop)
    }

    pub fn forget_room(&self, id: MatchId) -> Result<()> {
        self.write(|database| database.execute("DELETE FROM rooms WHERE match_id = ?", [id]))
            .map(drop)
    }

    /// The journal of a room's match, from its start until its result is stored.
    pub fn room_journal(&self, id: MatchId) -> PathBuf {
        self.rooms_folder().join(format!("{id}.{EXTENSION}"))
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

    /// Makes way for the save of a room whose match starts. A kill may have left part of one.
    pub(super) fn clear_room_save(&self, id: MatchId) {
        files::remove_abandoned_drafts(&self.rooms_folder());
        save::remove(&self.room_journal(id));
    }

    pub(super) fn rooms_folder(&self) -> PathBuf {
        self.folder.join("rooms")
    }
}
