//! Opening a room, and taking and giving up its seats. Nobody is seated without asking to be.

use std::collections::BTreeSet;
use std::sync::Arc;

use tracing::info;

use super::caller::network_of;
use super::hosted_room::{HostedRoom, RoomSummary};
use super::room_name::RoomName;
use super::rooms::Rooms;
use super::visitor::Visitor;
use crate::catalog::{Game, Origin};
use crate::contract::Setup;
use crate::contract::validate::PLAYERS_SETTING;
use crate::error::Result;
use crate::store::{MatchId, Occupant, Person, PlayerId, RoomRecord};
use crate::text::{Language, phrase};

/// A room that someone wants to open.
pub(crate) struct RoomPlan {
    pub game: Game,
    /// Its seed and its names are not used.
    pub setup: Setup,
    /// With `None` it gets one.
    pub name: Option<RoomName>,
    pub move_seconds: Option<u64>,
    /// For whom the seats after the first are kept.
    pub invited: Vec<Person>,
    pub is_unlisted: bool,
}

impl Rooms {
    /// Opens a room, and seats `visitor` in it. If its name, or its people and mode, are those of a room that
    /// is open, it joins that one.
    pub fn open(self: &Arc<Self>, visitor: &Visitor, plan: RoomPlan) -> Result<MatchId> {
        let RoomPlan { game, setup, name, move_seconds, invited, is_unlisted } = plan;
        self.recall_nickname(visitor);
        let (mode, opener) = (game.mode_index(Some(&setup.mode))?, self.list().person_of(visitor));
        let opener_id = opener.id;
        let people: BTreeSet<_> = invited.iter().chain([&opener]).map(|person| person.id).collect();
        let is_same = |room: &RoomSummary| match &name {
            Some(name) => room.record.name == name.as_str(),
            None => {
                people.len() > 1
                    && room.record.game == game.name()
                    && room.record.mode == setup.mode
                    && room.record.people() == people
            }
        };
        let mut occupants = [Occupant::Seated(opener)]
            .into_iter()
            .chain(invited.into_iter().map(Occupant::Invited));
        let occupant = |seat| match setup.is_computer(seat) {
            true => Occupant::Computer,
            false => occupants.next().unwrap_or(Occupant::Free),
        };
        let record = RoomRecord {
            id: MatchId::fresh(),
            name: name.as_ref().map_or("", RoomName::as_str).into(),
            game: game.name(),
            is_bundled: game.origin() == Origin::Bundled,
            publisher: game.origin().publisher().cloned(),
            mode: setup.mode.clone(),
            choices: setup.choices(&game.manifest(Language::English).modes[mode]),
            seats: setup.seats().map(occupant).collect(),
            stand_in_strength: 0,
            move_seconds,
            rematch_of: None,
            has_begun: false,
            waiting_since: Some(self.clock.now()),
            opener: Some(opener_id),
            is_unlisted,
        };
        let room =
            HostedRoom::new(record, game.clone(), mode, Some(network_of(visitor.caller.address)));
        self.add_or_join(visitor, room, is_same)
    }

    /// Asks the people of a finished match for another, or agrees to it. The first seat moves to the end.
    /// `changes` are the settings of the match that the game says follows.
    pub(super) fn rematch(
        self: &Arc<Self>,
        visitor: &Visitor,
        old: &RoomSummary,
        changes: &[(String, String)],
    ) -> Result<MatchId> {
        let own = old.seat_of(&visitor.ids_in(old.record.id));
        self.recall_nickname(visitor);
        // They may have played as a guest, and logged in since.
        let asker = self.list().person_of(visitor);
        let again = |(seat, occupant): (_, &Occupant)| match occupant {
            Occupant::Seated(person) if Some(seat) != own => Occupant::Invited(person.clone()),
            Occupant::Seated(_) if !old.record.people().contains(&asker.id) => {
                Occupant::Seated(asker.clone())
            }
            other => other.clone(),
        };
        for (_, Person { id, name, .. }) in old.record.seated() {
            if id.is_for_one_visit() && self.visitors.of(*id).is_empty() {
                return Err(phrase!("room-player-gone", name = name).into());
            }
            if id.is_account() && !self.arcade.store.has_account(*id)? {
                return Err(phrase!("account-gone", name = name).into());
            }
        }
        let mut seats: Vec<_> = (0..).zip(&old.record.seats).map(again).collect();
        if !seats.contains(&Occupant::Computer) {
            seats.rotate_left(1);
        }
        let record = RoomRecord {
            id: MatchId::fresh(),
            seats,
            choices: old
                .record
                .choices
                .iter()
                .map(|old| changes.iter().rfind(|new| new.0 == old.0).unwrap_or(old))
                .cloned()
                .collect(),
            rematch_of: Some(old.record.id),
            opener: Some(asker.id),
            has_begun: false,
            waiting_since: Some(self.clock.now()),
            ..old.record.clone()
        };
        let address = Some(network_of(visitor.caller.address));
        let room = HostedRoom::new(record, old.game.clone(), old.mode, address);
        self.add_or_join(visitor, room, |room| room.record.rematch_of == Some(old.record.id))
    }

    fn add_or_join(
        self: &Arc<Self>,
        visitor: &Visitor,
        mut room: HostedRoom,
        is_same: impl Fn(&RoomSummary) -> bool,
    ) -> Result<MatchId> {
        let present = self.visitors.players();
        let mut list = self.list();
        let same = list.listed().find(|other| is_same(other)).map(|other| other.record.clone());
        if let Some(other) = same {
            drop(list);
            if other.game != room.summary.record.game {
                return Err(phrase!("room-other-game", name = other.name, game = other.game).into());
            }
            return self.take_seat(visitor, other.id).map(|()| other.id);
        }
        self.check_may_sit(&list, visitor)?;
        let displaced = self.make_space(&list, room.address, &present)?;
        let record = &mut room.summary.record;
        if record.name.is_empty() || list.named(&record.name).is_some() {
            // An unlisted room's name must not be guessed.
            let first =
                if record.is_unlisted { rand::random_range(10_000_000..99_000_000) } else { 1 };
            let name = RoomName::numbered(&record.game, first, |name| list.named(name).is_some());
            record.name = name.as_str().into();
        }
        let (record, title) = (record.clone(), room.summary.game.title());
        list.rooms.push(room);
        let displaced = displaced.and_then(|id| list.remove(id));
        drop(list);
        if let Some(HostedRoom { summary: RoomSummary { record: old, .. }, .. }) = displaced {
            info!(room = %old.id, "room closed to make space");
            self.store(old.id);
            self.announce(&old, &phrase!("room-expired", name = &old.name));
        }
        info!(connection = visitor.caller.number, room = %record.id, game = record.game, "room opened");
        let news = match record.rematch_of {
            Some(_) => phrase!("room-news-rematch"),
            None => phrase!("room-news-challenge"),
        };
        let news = news.with("name", self.name_of(visitor)).with("game", title);
        for (_, person) in record.invited() {
            self.tell_if_connected(person.id, &news);
        }
        self.after_seating(&record, visitor.language());
        Ok(record.id)
    }

    /// Takes the seat that is kept for `visitor`, or else a free one. With neither, or with a seat already, it
    /// does nothing.
    pub fn take_seat(self: &Arc<Self>, visitor: &Visitor, id: MatchId) -> Result<()> {
        self.recall_nickname(visitor);
        let (ids, mut list) = (visitor.ids_in(id), self.list());
        let (may_sit, person) = (self.check_may_sit(&list, visitor), list.person_of(visitor));
        let is_joinable =
            |room: &&mut HostedRoom| room.is_gathering() && room.summary.seat_of(&ids).is_none();
        let Some(HostedRoom { summary, .. }) = list.get(id).filter(is_joinable) else {
            return Ok(());
        };
        let free = summary.record.seats_with(&Occupant::Free).next();
        let Some(seat) = summary.invitation_of(&ids).or(free) else { return Ok(()) };
        may_sit?;
        let before = std::mem::replace(
            &mut summary.record.seats[usize::from(seat)],
            Occupant::Seated(person.clone()),
        );
        let record = summary.record.clone();
        drop(list);
        self.announce_arrival(&record, &person, before != Occupant::Free);
        self.after_seating(&record, visitor.language());
        Ok(())
    }

    /// Gives the computer every empty seat of a room that `visitor` has opened.
    pub fn call_stand_ins(self: &Arc<Self>, visitor: &Visitor, id: MatchId, strength: u8) {
        self.as_opener(visitor, id, |RoomSummary { record, .. }| {
            for occupant in &mut record.seats {
                if matches!(occupant, Occupant::Free | Occupant::Invited(_)) {
                    *occupant = Occupant::StandIn;
                }
            }
            record.stand_in_strength = strength;
        });
    }

    /// Takes away the empty seats of a room that `visitor` has opened, if its mode can do without them.
    pub fn start_short(self: &Arc<Self>, visitor: &Visitor, id: MatchId) {
        self.as_opener(visitor, id, |summary| {
            if summary.can_start_short() {
                let record = &mut summary.record;
                record.seats.retain(|occupant| matches!(occupant, Occupant::Seated(_)));
                record.choices.retain(|(setting, _)| setting != PLAYERS_SETTING);
                record.choices.push((PLAYERS_SETTING.into(), record.seats.len().to_string()));
            }
        });
    }

    fn as_opener(
        self: &Arc<Self>,
        visitor: &Visitor,
        id: MatchId,
        change: impl FnOnce(&mut RoomSummary),
    ) {
        let (ids, mut list) = (visitor.ids_in(id), self.list());
        let is_theirs = |room: &&mut HostedRoom| {
            room.is_gathering()
                && room.summary.record.opener().is_some_and(|opener| ids.contains(&opener))
        };
        let Some(room) = list.get(id).filter(is_theirs) else { return };
        let before = room.summary.record.clone();
        change(&mut room.summary);
        drop(list);
        self.after_seating(&before, visitor.language());
    }

    /// Gives up a seat, or declines an invitation, before the match has begun.
    pub fn leave(self: &Arc<Self>, visitor: &Visitor, id: MatchId) {
        self.vacate(&visitor.ids_in(id), id);
    }

    /// A room that is left empty closes, and so does one that was for these very people.
    pub(super) fn vacate(self: &Arc<Self>, ids: &[PlayerId], id: MatchId) {
        let mut list = self.list();
        let Some(HostedRoom { summary, .. }) = list.get(id).filter(|room| room.is_gathering())
        else {
            return;
        };
        summary.away.retain(|(player, _)| !ids.contains(player));
        let Some(seat) = summary.seat_of(ids).or_else(|| summary.invitation_of(ids)) else {
            return;
        };
        let record = &mut summary.record;
        let before = record.clone();
        let left = std::mem::replace(&mut record.seats[usize::from(seat)], Occupant::Free);
        record.opener = record.opener();
        let is_empty = record.opener.is_none();
        drop(list);
        match left {
            Occupant::Invited(person) => {
                self.close(id, |_| phrase!("room-declined", name = person.name))
            }
            Occupant::Seated(person) if is_empty || before.invited().next().is_some() => self
                .close(id, |record| {
                    phrase!("room-left", player = person.name, name = &record.name)
                }),
            _ => self.store(id),
        }
        self.note_change(&before, true);
    }
}
