//! One of a server's rooms, from its opening until its match is over.

use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crate::catalog::Game;
use crate::config::ServeSettings;
use crate::contract::{Mode, Seat};
use crate::room::{Room, RoomStatus};
use crate::store::{Occupant, PlayerId, RoomRecord};
use crate::text::Language;

pub(super) struct HostedRoom {
    pub summary: RoomSummary,
    pub stage: Stage,
    /// Whence it was opened. It is not stored.
    pub address: Option<IpAddr>,
    /// Whether a worker is acting for it, as no client may be.
    pub is_being_tended: bool,
    /// Whether it had no player in it when the upkeep last looked.
    pub was_deserted: bool,
    /// The seats that are to forfeit: their players can never return, or have run out of time while the room slept.
    pub losers: Vec<Seat>,
    /// The upkeep does not start, wake or unload it before this.
    pub left_alone_until: Option<Instant>,
    /// Not after a restart, until its match has run once.
    pub has_status: bool,
}

pub(super) enum Stage {
    Gathering,
    /// A thread is starting, waking or unloading its match.
    Changing,
    Playing(Arc<Mutex<Room>>),
    /// Its match is only on disk, as nobody is in it.
    Asleep,
}

/// What can be told of a room without waiting for its game.
#[derive(Clone)]
pub(crate) struct RoomSummary {
    pub record: RoomRecord,
    pub game: Game,
    pub(super) mode: usize,
    pub status: RoomStatus,
    /// Before a match that [needs presence](Self::needs_presence): who has lost their connection, and when they
    /// lose their seat.
    pub away: Vec<(PlayerId, Instant)>,
}

/// What a room is to one player, the most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Relation {
    YourTurn,
    Invited,
    Seated,
    Open,
    Live,
    /// Its empty seats are kept for others.
    Reserved,
}

impl HostedRoom {
    pub fn new(record: RoomRecord, game: Game, mode: usize, address: Option<IpAddr>) -> Self {
        let summary =
            RoomSummary { record, game, mode, status: RoomStatus::default(), away: Vec::new() };
        Self {
            summary,
            stage: Stage::Gathering,
            address,
            is_being_tended: false,
            was_deserted: true,
            losers: Vec::new(),
            left_alone_until: None,
            has_status: false,
        }
    }

    pub fn is_gathering(&self) -> bool {
        matches!(self.stage, Stage::Gathering)
    }

    /// Whether its match has begun, and none of its players is in it.
    pub fn is_deserted(&self) -> bool {
        let RoomSummary { record, status, .. } = &self.summary;
        match self.stage {
            Stage::Gathering => false,
            Stage::Asleep => true,
            Stage::Changing | Stage::Playing(_) => {
                status.absent.len() + status.withdrawn.len() >= record.seated().count()
            }
        }
    }

    /// Whether its name leads to it.
    pub fn is_listed(&self) -> bool {
        !self.summary.status.is_over
    }
}

impl RoomSummary {
    pub fn mode(&self, language: Language) -> &Mode {
        &self.game.manifest(language).modes[self.mode]
    }

    /// Whether a clock runs from the start, so that a seat is kept only while its player waits at the room's page.
    pub fn needs_presence(&self) -> bool {
        self.mode(Language::English).is_real_time() || self.record.move_seconds.is_some()
    }

    /// How long a turn may take.
    pub(super) fn turn_within(&self, settings: &ServeSettings) -> Duration {
        Duration::from_secs(self.record.move_seconds.unwrap_or(settings.turn_seconds))
    }

    /// `None` too once they have resigned or forfeited, unless that has ended the match.
    pub(super) fn seat_of(&self, ids: &[PlayerId]) -> Option<Seat> {
        let seat = ids
            .iter()
            .find_map(|id| Some(self.record.seated().find(|(_, each)| each.id == *id)?.0));
        seat.filter(|seat| !self.status.withdrawn.contains(seat))
    }

    /// True if its match can start now.
    pub(super) fn is_ready(&self) -> bool {
        self.record.is_full() && self.away.is_empty()
    }

    /// True if the match could start without its empty seats.
    pub fn can_start_short(&self) -> bool {
        let (seats, taken) = (&self.mode(Language::English).seats, self.record.seated().count());
        !self.record.is_full() && seats.computer.is_empty() && taken >= seats.least.into()
    }

    pub(super) fn invitation_of(&self, ids: &[PlayerId]) -> Option<Seat> {
        self.record.invited().find(|(_, person)| ids.contains(&person.id)).map(|(seat, _)| seat)
    }

    pub(super) fn relation_to(&self, ids: &[PlayerId]) -> Relation {
        let is_real_time = self.mode(Language::English).is_real_time();
        match self.seat_of(ids) {
            Some(seat) if self.status.turn.contains(&seat) => Relation::YourTurn,
            Some(_) if is_real_time && self.record.has_begun => Relation::YourTurn,
            Some(_) => Relation::Seated,
            None if self.invitation_of(ids).is_some() => Relation::Invited,
            None if self.record.seats.contains(&Occupant::Free) => Relation::Open,
            None if self.record.is_full() => Relation::Live,
            None => Relation::Reserved,
        }
    }
}
