//! From a room's record to its running match.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use tracing::{info, warn};

use super::hosted_room::{HostedRoom, RoomSummary, Stage};
use super::rooms::Rooms;
use crate::catalog::{Game, Origin};
use crate::contract::Setup;
use crate::error::{Error, Kind, Result};
use crate::play::fresh_seed;
use crate::progress::Progress;
use crate::room::{Launch, Room, RoomStatus, SaveContext, Terms};
use crate::store::{MatchId, Occupant, PlayerId, RoomRecord, SaveMetadata};
use crate::text::{Language, phrase, say};

/// The pause before a match that the machine could not run is tried again.
pub(super) const RETRY_AFTER: Duration = Duration::from_secs(5);

impl Rooms {
    /// `language` names the computer.
    pub(super) fn start_if_ready(self: &Arc<Self>, id: MatchId, language: Language) {
        let mut list = self.list();
        let is_ready = |room: &&mut HostedRoom| room.is_gathering() && room.summary.is_ready();
        let Some(room) = list.get(id).filter(is_ready) else { return };
        room.stage = Stage::Changing;
        let (rooms, summary) = (Arc::clone(self), room.summary.clone());
        drop(list);
        self.arcade.workers.detach(move || _ = rooms.run(&summary, language));
    }

    /// Starts or resumes the match of a room that the caller has set to [`Stage::Changing`].
    pub(super) fn run(self: &Arc<Self>, summary: &RoomSummary, language: Language) -> Result<()> {
        let launch = AssertUnwindSafe(|| {
            let current = self.with_current_game(summary);
            self.launch(current.as_ref().unwrap_or(summary), language)
        });
        match catch_unwind(launch).unwrap_or_else(|_| Err(phrase!("serve-panic").into())) {
            Ok(room) => self.note_started(summary.record.id, room),
            Err(error) => {
                self.note_failed(&summary.record, &error);
                return Err(error);
            }
        }
        Ok(())
    }

    /// Gives a room that has not started the game's present version, if that has changed and suits the room.
    fn with_current_game(&self, old: &RoomSummary) -> Option<RoomSummary> {
        if old.record.has_begun || old.game.origin() == Origin::Loose {
            return None;
        }
        let game = self
            .arcade
            .listed_game(&old.record.game)
            .ok()
            .filter(|new| new.hash() != old.game.hash())
            .filter(|new| new.origin().publisher() == old.game.origin().publisher())?;
        setup(&old.record, &game, self.language)
            .ok()
            .filter(|setup| setup.players.len() == old.record.seats.len())?;
        let mut list = self.list();
        let summary = &mut list.get(old.record.id)?.summary;
        summary.mode = game.mode_index(Some(&old.record.mode)).ok()?;
        summary.record.is_bundled = game.origin() == Origin::Bundled;
        summary.game = game;
        Some(summary.clone())
    }

    fn launch(self: &Arc<Self>, summary: &RoomSummary, language: Language) -> Result<Room> {
        let (RoomSummary { record, game, .. }, arcade) = (summary, &self.arcade);
        let (id, metadata) = (record.id, metadata_of(summary));
        let context = SaveContext::new(&arcade.store, *arcade.loader.limits(), metadata);
        let context = SaveContext { room: Some(id), ..context };
        let launch = if record.has_begun {
            let saved = arcade.store.room_save(id, context.metadata.clone())?;
            Launch::resuming(game.clone(), saved, context)
        } else {
            Launch::fresh(game.clone(), setup(record, game, language)?, context)
        };
        let room = launch.start(&arcade.loader, arcade.workers.clone(), &Progress::default())?;
        let mut room = room.thinking_on(arcade.thinkers.clone());
        let (since, rooms) =
            (record.waiting_since.filter(|_| record.has_begun), Arc::downgrade(self));
        let is_gone = |id: PlayerId| id.is_for_one_visit() && self.visitors.of(id).is_empty();
        let terms = Terms {
            gone: record
                .seated()
                .filter(|(_, person)| is_gone(person.id))
                .map(|(seat, _)| seat)
                .collect(),
            stand_ins: record.seats_with(&Occupant::StandIn).collect(),
            return_within: Duration::from_secs(self.settings.return_seconds),
            turn_within: summary.turn_within(&self.settings),
            turn_used: since.map(|since| self.clock.since(since)).unwrap_or_default(),
            most_input_size: self.settings.seat_input_kib * 1024,
            report: Box::new(move |status: &RoomStatus| {
                rooms.upgrade().iter().for_each(|rooms| rooms.note_status(id, status));
            }),
        };
        room.host(terms, Instant::now())?;
        Ok(room)
    }

    fn note_started(self: &Arc<Self>, id: MatchId, started: Room) {
        let mut list = self.list();
        let Some(room) = list.get(id) else { return };
        room.stage = Stage::Playing(Arc::new(started.into()));
        (room.has_status, room.was_deserted, room.left_alone_until) = (true, true, None);
        let is_new = !std::mem::replace(&mut room.summary.record.has_begun, true);
        let record = room.summary.record.clone();
        drop(list);
        self.note_change(&record, is_new);
        if is_new {
            info!(room = %id, game = record.game, mode = record.mode, "match started");
            self.store(id);
        } else {
            info!(room = %id, "match resumed");
        }
    }

    /// What the machine is to blame for is tried again. Otherwise a save stays for the next server to try.
    fn note_failed(self: &Arc<Self>, record: &RoomRecord, error: &Error) {
        let mut list = self.list();
        let Some(room) = list.get(record.id).filter(|_| error.kind() == Kind::Environment) else {
            list.remove(record.id);
            drop(list);
            warn!(room = %record.id, "match not started: {error}");
            self.store(record.id);
            return self.announce(record, &phrase!("room-failed", name = &record.name));
        };
        room.stage = if record.has_begun { Stage::Asleep } else { Stage::Gathering };
        let is_repeat = room.left_alone_until.replace(Instant::now() + RETRY_AFTER).is_some();
        drop(list);
        if !is_repeat {
            warn!(room = %record.id, "match not started, and will be tried again: {error}");
        }
        if is_repeat || record.has_begun {
            self.note_change(record, false);
        } else {
            self.announce(record, &phrase!("room-delayed", error = error.clone().into_phrase()));
        }
    }
}

pub(super) fn metadata_of(summary: &RoomSummary) -> SaveMetadata {
    let id_of = |occupant: &Occupant| match occupant {
        Occupant::Seated(person) => Some(person.id),
        _ => None,
    };
    let (mode, players) =
        (summary.mode(Language::English), summary.record.seats.iter().map(id_of).collect());
    SaveMetadata::new(&summary.game, mode, players).on_a_server(mode)
}

fn setup(record: &RoomRecord, game: &Game, language: Language) -> Result<Setup> {
    let mut setup = game.setup_with(Some(&record.mode), fresh_seed(), &record.choices, language)?;
    setup.is_apart = true;
    let stand_ins = record.seats_with(&Occupant::StandIn).count();
    for ((number, player), occupant) in (1u8..).zip(&mut setup.players).zip(&record.seats) {
        match occupant {
            Occupant::Seated(person) => player.name = person.name.clone(),
            Occupant::StandIn if stand_ins == 1 => player.name = say!(language, "name-computer"),
            Occupant::StandIn => {
                player.name = say!(language, "name-numbered-computer", number = number)
            }
            _ => {}
        }
    }
    if stand_ins > 0 {
        setup.strength = record.stand_in_strength;
    }
    Ok(setup)
}
