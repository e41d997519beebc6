//! Who is at the page of a room whose clock would run from the start, and so must not start without them.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::rooms::Rooms;
use super::visitor::Visitor;
use crate::store::{MatchId, PlayerId};

/// A seat is kept for this many times `return_seconds`: long enough to paste the link in another app.
const GRACE: u32 = 4;

impl Rooms {
    /// `visitor` has chosen to leave the room's page.
    pub(super) fn stop_waiting(self: &Arc<Self>, visitor: &Visitor, id: MatchId) {
        if let Some(player) = self.missing_player(visitor, id) {
            self.vacate(&[player], id);
        }
    }

    /// `visitor`'s connection has ended at the room's page.
    pub(super) fn note_absence(&self, visitor: &Visitor, id: MatchId) {
        let Some(player) = self.missing_player(visitor, id) else { return };
        let mut list = self.list();
        let Some(room) = list.get(id) else { return };
        room.summary.away.retain(|(other, _)| *other != player);
        room.summary.away.push((player, self.end_of_grace()));
        let record = room.summary.record.clone();
        drop(list);
        self.note_change(&record, false);
    }

    /// `visitor` is at the room's page.
    pub(super) fn note_return(self: &Arc<Self>, visitor: &Visitor, id: MatchId) {
        let (ids, mut list) = (visitor.ids_in(id), self.list());
        let Some(room) = list.get(id) else { return };
        if room.summary.away.extract_if(.., |(player, _)| ids.contains(player)).count() > 0 {
            let record = room.summary.record.clone();
            drop(list);
            self.start_if_ready(id, visitor.language());
            self.note_change(&record, false);
        }
    }

    pub(super) fn end_of_grace(&self) -> Instant {
        Instant::now() + Duration::from_secs(self.settings.return_seconds) * GRACE
    }

    /// Who `visitor` sits as, if the room needs them at its page and no other connection of theirs is there.
    fn missing_player(&self, visitor: &Visitor, id: MatchId) -> Option<PlayerId> {
        let (ids, mut list) = (visitor.ids_in(id), self.list());
        let room =
            list.get(id).filter(|room| room.is_gathering() && room.summary.needs_presence())?;
        let player = ids.into_iter().find(|&player| room.summary.seat_of(&[player]).is_some())?;
        drop(list);
        (!self.is_at_page(player, id)).then_some(player)
    }
}
