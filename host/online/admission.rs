//! One visitor's way into a room's match: to their seat if they have one, and otherwise to watch.

use std::sync::{Arc, Mutex};

use super::hosted_room::RoomSummary;
use super::visit::Visit;
use super::visitor::Activity;
use crate::contract::Seat;
use crate::error::Result;
use crate::room::{Client, Room};
use crate::store::{MatchId, Occupant};
use crate::sync::lock;
use crate::text::Language;

#[derive(Clone)]
pub(crate) struct Admission {
    visit: Visit,
    pub summary: RoomSummary,
    pub seat: Option<Seat>,
    room: Arc<Mutex<Room>>,
}

impl Admission {
    /// `None` unless the room's match runs. It may have to resume that first, which is slow work.
    pub fn to(visit: &Visit, id: MatchId) -> Result<Option<Self>> {
        visit.note_room(id);
        Ok(visit.rooms().running(id)?.map(|(summary, room)| Self {
            visit: visit.clone(),
            seat: summary.seat_of(&visit.ids_in(id)),
            summary,
            room,
        }))
    }

    pub fn join(&self, language: Language) -> Client {
        let (visit, name) = (&self.visit, self.summary.record.name.clone());
        let (activity, waker) = match self.seat {
            Some(_) => (Activity::Playing(name), visit.waker.clone()),
            None => (Activity::Watching(name), visit.online.visitors.onlooker_waker(visit)),
        };
        visit.set_activity(activity);
        Client::join(&self.room, self.seat.as_slice(), language, &waker)
    }

    /// Whether another of its players has asked for a rematch.
    pub fn is_rematch_offered(&self) -> bool {
        let id = self.summary.record.id;
        self.visit.rooms().list().listed().any(|room| room.record.rematch_of == Some(id))
    }

    /// For an onlooker at the end screen. Returns true once the rematch has begun, and they are on their way to it.
    pub fn follow_rematch(&self) -> bool {
        let id = self.summary.record.id;
        self.visit.set_activity(Activity::Following(id));
        let is_it =
            |room: &&RoomSummary| room.record.rematch_of == Some(id) && room.record.has_begun;
        let rematch = self.visit.rooms().list().listed().find(is_it).map(|room| room.record.id);
        rematch.map(|id| self.visit.set_activity(Activity::Waiting(id))).is_some()
    }

    /// Asks for a rematch or agrees to it, and then waits for it.
    pub fn rematch(&self, changes: &[(String, String)]) -> Result<()> {
        let mut old = self.summary.clone();
        for (seat, person) in lock(&self.room).reseated() {
            old.record.seats[usize::from(*seat)] = Occupant::Seated(person.clone());
        }
        let id = self.visit.rooms().rematch(&self.visit, &old, changes)?;
        self.visit.set_activity(Activity::Waiting(id));
        Ok(())
    }
}
