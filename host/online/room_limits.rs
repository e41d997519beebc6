//! How many rooms there may be. Those that have been abandoned never keep out a new one.

use std::collections::HashSet;
use std::net::IpAddr;

use super::hosted_room::HostedRoom;
use super::rooms::{RoomList, Rooms};
use super::visitor::Visitor;
use crate::store::{MatchId, PlayerId};
use crate::text::{Phrase, phrase};

/// A match that nobody is in costs only its files, and somebody may return to it. So it counts against no
/// limit but this multiple of each.
const WITH_DESERTED: u64 = 10;

impl Rooms {
    /// Fails unless a room may be opened from `address`. Returns the room that must close for it, if any: the
    /// oldest whose match has not begun, and none of whose players is among those `present`.
    pub(super) fn make_space(
        &self,
        list: &RoomList,
        address: Option<IpAddr>,
        present: &HashSet<PlayerId>,
    ) -> Result<Option<MatchId>, Phrase> {
        let is_abandoned = |room: &&HostedRoom| {
            let mut seated = room.summary.record.seated();
            room.is_gathering() && !seated.any(|(_, person)| present.contains(&person.id))
        };
        let all: Vec<_> = list.rooms.iter().filter(|room| room.is_listed()).collect();
        let own = all.iter().copied().filter(|room| room.address == address).collect();
        let mut displaced = None;
        for (rooms, limit, refusal) in [
            (own, self.settings.rooms_per_address, phrase!("limit-rooms-from-address")),
            (all, self.settings.rooms, phrase!("limit-rooms")),
        ] {
            let in_use = rooms.iter().filter(|room| !room.is_deserted()).count() as u64;
            if in_use >= limit || rooms.len() as u64 >= limit * WITH_DESERTED {
                let oldest = displaced.or_else(|| rooms.into_iter().find(is_abandoned));
                displaced = Some(oldest.ok_or_else(|| refusal.with("limit", limit))?);
            }
        }
        Ok(displaced.map(|room| room.summary.record.id))
    }

    pub(super) fn check_may_sit(&self, list: &RoomList, visitor: &Visitor) -> Result<(), Phrase> {
        let limit = self.settings.rooms_per_player;
        let held = list
            .listed()
            .filter(|room| room.seat_of(&visitor.ids_in(room.record.id)).is_some())
            .count();
        if (held as u64) < limit {
            Ok(())
        } else {
            Err(phrase!("limit-rooms-of-player", limit = limit))
        }
    }
}
