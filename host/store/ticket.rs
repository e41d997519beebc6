//! The small file beside a save's journal, which says whose it is and when it was last played.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Challenge, PlayerId};
use crate::catalog::Game;
use crate::contract::{Mode, Seat};
use crate::files;

const LONGEST_TICKET: u64 = 4096;

/// What the host knows of a match beyond its recording.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SaveMetadata {
    pub mode: String,
    /// The component's hash.
    pub component: String,
    /// By seat, with `None` for the computer.
    pub players: Vec<Option<PlayerId>>,
    pub win_points: u16,
    /// A match for accounts, played on a server with only one: it earns no points, and counts in no total.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_friendly: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenge: Option<Challenge>,
    /// The name of the bot that plays the computer's seats. That of its owner's own draft is `/ID`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot: Option<String>,
}

/// Release 1 wrote only the metadata.
#[derive(Serialize, Deserialize)]
pub(super) struct Ticket {
    #[serde(flatten)]
    pub metadata: SaveMetadata,
    /// Milliseconds since 1970. A file's own time does not survive being copied.
    played: Option<i64>,
    checksum: Option<u32>,
}

impl SaveMetadata {
    pub fn new(game: &Game, mode: &Mode, players: Vec<Option<PlayerId>>) -> Self {
        let win_points = if mode.accounts { mode.win_points } else { 0 };
        Self {
            mode: mode.id.clone(),
            component: game.hash().to_string(),
            players,
            win_points,
            is_friendly: false,
            challenge: None,
            bot: None,
        }
    }

    /// The same match on a server, where anyone can bring a guest to lose.
    pub fn on_a_server(self, mode: &Mode) -> Self {
        let is_for_several = self.players.len() > mode.seats.computer.len() + 1;
        let is_friendly = mode.accounts && is_for_several && !self.is_duel();
        Self { is_friendly, win_points: if is_friendly { 0 } else { self.win_points }, ..self }
    }

    /// The first person.
    pub fn owner(&self) -> PlayerId {
        self.players.iter().flatten().next().copied().unwrap_or(PlayerId::GUEST)
    }

    /// The only person, if there is one.
    pub fn lone_player(&self) -> Option<PlayerId> {
        (self.players.iter().flatten().count() == 1).then(|| self.owner())
    }

    /// Whether accounts play one another.
    pub fn is_duel(&self) -> bool {
        self.accounts().count() > 1
    }

    /// Each person with their seat. Guests at one keyboard are one player, who counts in the first of their seats.
    pub fn people(&self) -> impl Iterator<Item = (Seat, PlayerId)> {
        let seated = (0..).zip(&self.players).filter_map(|(seat, player)| Some((seat, (*player)?)));
        seated.filter(|&(seat, player)| !self.players[..usize::from(seat)].contains(&Some(player)))
    }

    pub fn accounts(&self) -> impl Iterator<Item = PlayerId> {
        self.players.iter().flatten().copied().filter(|player| player.is_account())
    }
}

impl Ticket {
    pub fn new(metadata: SaveMetadata, played: Timestamp) -> Self {
        let mut ticket = Self { metadata, played: Some(played.as_millisecond()), checksum: None };
        ticket.checksum = ticket.actual_checksum();
        ticket
    }

    /// `None` if it is missing or damaged.
    pub fn read(path: &Path) -> io::Result<Option<Self>> {
        let bytes = match files::read_limited(path, LONGEST_TICKET) {
            Err(error) if files::is_missing(&error) => None,
            read => read?,
        };
        let ticket = bytes.and_then(|bytes| serde_json::from_slice::<Self>(&bytes).ok());
        Ok(ticket.filter(|ticket| {
            ticket.checksum.is_none() || ticket.checksum == ticket.actual_checksum()
        }))
    }

    pub fn played(&self) -> Option<Timestamp> {
        Timestamp::from_millisecond(self.played?).ok()
    }

    /// Writes in place, as the lock on a save belongs to this very file, and waits for the disk.
    pub fn write(&self, mut file: &File) -> io::Result<()> {
        let bytes = serde_json::to_vec(self)?;
        file.rewind()?;
        file.write_all(&bytes)?;
        file.set_len(bytes.len() as u64)?;
        file.sync_data()
    }

    fn actual_checksum(&self) -> Option<u32> {
        serde_json::to_vec(&(&self.metadata, self.played)).ok().map(|bytes| crc32fast::hash(&bytes))
    }
}
