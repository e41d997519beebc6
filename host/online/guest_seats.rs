//! A guest in the rooms: a name that no other guest has, and seats that follow them into their account.

use std::sync::Arc;

use super::launching::metadata_of;
use super::rooms::{RoomList, Rooms};
use super::visitor::Visitor;
use crate::error::Result;
use crate::store::{MatchId, Name, Occupant, Person, PlayerId};
use crate::sync::lock;
use crate::text::{Language, phrase, say};

impl RoomList {
    /// Who `visitor` would sit as. A guest keeps the name that they have in another room, unless they choose one.
    pub fn person_of(&self, visitor: &Visitor) -> Person {
        let person = visitor.person();
        if person.id.is_account() {
            return person;
        }
        let own = self.guests().find(|guest| guest.id == person.id).map(|guest| guest.name.clone());
        let chosen = visitor
            .nickname()
            .map(|name| name.as_str().into())
            .or(own)
            .filter(|name| !self.has_other_guest(name, person.id));
        let numbered = |number, language| format!("{} {number}", say!(language, "name-guest"));
        // Guest 500 and Invitado 500 would read as one person.
        let is_free = |&number: &u64| {
            Language::ALL
                .iter()
                .all(|&language| !self.has_other_guest(&numbered(number, language), person.id))
        };
        let name = chosen
            .or_else(|| Some(numbered((person.id.tag()..).find(is_free)?, visitor.language())));
        Person { name: name.unwrap_or(person.name), ..person }
    }

    fn guests(&self) -> impl Iterator<Item = &Person> {
        let seated = self.rooms.iter().flat_map(|room| room.summary.record.seated());
        seated.map(|(_, person)| person).filter(|person| !person.id.is_account())
    }

    fn has_other_guest(&self, name: &str, own: PlayerId) -> bool {
        let name = name.to_lowercase();
        self.guests().any(|guest| guest.id != own && guest.name.to_lowercase() == name)
    }
}

impl Rooms {
    pub fn name_of(&self, visitor: &Visitor) -> String {
        self.recall_nickname(visitor);
        self.list().person_of(visitor).name
    }

    /// Gives a guest the nickname that they last chose, unless an account has taken that name since.
    pub(super) fn recall_nickname(&self, visitor: &Visitor) {
        if visitor.account().is_none() {
            let store = &self.arcade.store;
            let name = visitor.nickname().or_else(|| store.nickname(visitor.guest).ok().flatten());
            visitor
                .set_nickname(name.filter(|name| !matches!(store.find_account(name), Ok(Some(_)))));
        }
    }

    /// Fails if a guest who is not `visitor` sits in a room under this name.
    pub fn check_no_guest_is(&self, name: &Name, visitor: &Visitor) -> Result<()> {
        match self.list().has_other_guest(name.as_str(), visitor.guest) {
            true => Err(phrase!("nickname-taken", name = name.as_str()).into()),
            false => Ok(()),
        }
    }

    /// Gives a guest a nickname, also in the room `id` if they are waiting in it.
    pub fn set_nickname(
        self: &Arc<Self>,
        visitor: &Visitor,
        id: MatchId,
        name: &Name,
    ) -> Result<()> {
        if name.is_like_a_guests() || self.arcade.store.find_account(name)?.is_some() {
            return Err(phrase!("nickname-taken", name = name.as_str()).into());
        }
        self.check_no_guest_is(name, visitor)?;
        visitor.set_nickname(Some(name.clone()));
        if !visitor.guest.is_for_one_visit() {
            // If this fails, it still holds for the visit.
            let _ = self.arcade.store.set_nickname(visitor.guest, name);
        }
        let person = self.list().person_of(visitor);
        self.replace_guest(visitor.guest, id, person, false);
        Ok(())
    }

    /// Gives the account that `visitor` has just logged in to their guest's seats, where they have not moved yet.
    pub fn take_seats_along(self: &Arc<Self>, visitor: &Visitor) {
        for id in visitor.guest_rooms() {
            self.take_seat_along(visitor, id);
        }
    }

    /// `visitor` has an account, and says that the guest who sat down from their device is they.
    pub fn claim_seat(self: &Arc<Self>, visitor: &Visitor, id: MatchId) {
        visitor.add_guest_room(id);
        self.take_seat_along(visitor, id);
    }

    fn take_seat_along(self: &Arc<Self>, visitor: &Visitor, id: MatchId) {
        let Some(mut summary) = self.list().get(id).map(|room| room.summary.clone()) else {
            return;
        };
        let (Some(seat), account) = (summary.seat_of(&[visitor.guest]), visitor.person()) else {
            return;
        };
        if account.id == visitor.guest {
            return;
        }
        if summary.record.people().contains(&account.id) {
            return self.vacate(&[visitor.guest], id);
        }
        summary.record.seats[usize::from(seat)] = Occupant::Seated(account.clone());
        let running = self.running(id).ok().flatten();
        let is_reseated = running.is_some_and(|(_, room)| {
            lock(&room).reseat(seat, &account, metadata_of(&summary)) == Ok(true)
        });
        self.replace_guest(visitor.guest, id, account, is_reseated);
    }

    /// Unless the match has been told of it, this works only before the match starts.
    fn replace_guest(
        self: &Arc<Self>,
        guest: PlayerId,
        id: MatchId,
        person: Person,
        is_match_told: bool,
    ) {
        let mut list = self.list();
        let Some(room) = list.get(id).filter(|room| is_match_told || room.is_gathering()) else {
            return;
        };
        let Some(seat) = room.summary.seat_of(&[guest]) else { return };
        let record = &mut room.summary.record;
        if record.opener == Some(guest) {
            record.opener = Some(person.id);
        }
        for (absent, _) in room.summary.away.iter_mut().filter(|(absent, _)| *absent == guest) {
            *absent = person.id;
        }
        record.seats[usize::from(seat)] = Occupant::Seated(person);
        let record = record.clone();
        drop(list);
        self.store(id);
        self.note_change(&record, true);
    }
}
