//! From a room's record to its running match: slow work, for a worker.

use std::time::{Duration, Instant};

use super::hosted_room::RoomSummary;
use crate::arcade::Arcade;
use crate::catalog::{Game, Origin};
use crate::contract::Setup;
use crate::error::Result;
use crate::play::fresh_seed;
use crate::player::ServeSettings;
use crate::progress::Progress;
use crate::recording::Recording;
use crate::room::{Hosting, Launch, Room, RoomStatus, SaveContext};
use crate::store::{self, Occupant, RoomRecord, SaveMetadata};
use crate::text::{Language, say};

/// What is left of a turn after a restart, at least, as its player could not have moved meanwhile.
const LEAST_AFTER_RESTART: Duration = Duration::from_secs(3600);

/// The game of a room from before a restart. A match that has begun keeps its very component.
pub(super) fn stored_game(arcade: &Arcade, record: &RoomRecord) -> Result<Game> {
    let (journal, limits) = (arcade.store.room_journal(record.id), arcade.loader.limits());
    if !journal.exists() {
        return arcade.listed_game(&record.game);
    }
    let bytes = arcade.store.component_of(&Recording::read(&journal, limits)?, limits)?;
    let origin = if record.is_bundled { Origin::Bundled } else { Origin::Installed };
    arcade.loader.load_bytes(bytes.into(), origin, &Progress::default())
}

/// Starts the match, or resumes it if it has a save. `language` names the computer.
pub(super) fn launch(
    arcade: &Arcade,
    settings: &ServeSettings,
    summary: &RoomSummary,
    language: Language,
    report: impl Fn(&RoomStatus) + Send + 'static,
) -> Result<Room> {
    let RoomSummary { record, game, .. } = summary;
    let id_of = |occupant: &Occupant| match occupant {
        Occupant::Seated(person) => Some(person.id),
        _ => None,
    };
    let mode = summary.mode(language);
    let metadata =
        SaveMetadata::new(game, mode, record.seats.iter().map(id_of).collect()).on_a_server(mode);
    let (store, limits) = (arcade.store.clone(), *arcade.loader.limits());
    let context =
        SaveContext { store, limits, metadata, seed: None, room: Some(record.id), series: [0; 2] };
    let turn_within = Duration::from_secs(record.move_seconds.unwrap_or(settings.turn_seconds));
    let (launch, turn_used) = if arcade.store.room_journal(record.id).exists() {
        let saved = arcade.store.room_save(record.id, context.metadata.clone())?;
        let since = record.waiting_since.filter(|_| record.has_begun);
        let waited = since.and_then(|since| store::now().saturating_sub(since).try_into().ok());
        let most = turn_within.saturating_sub(LEAST_AFTER_RESTART);
        (
            Launch::resuming(game.clone(), saved, context),
            most.min(Duration::from_secs(waited.unwrap_or(0))),
        )
    } else {
        (Launch::fresh(game.clone(), setup(record, game, language)?, context), Duration::ZERO)
    };
    let room = launch.start(&arcade.loader, arcade.workers.clone(), &Progress::default())?;
    let mut room = room.thinking_on(arcade.thinkers.clone());
    let hosting = Hosting {
        stand_ins: record.seats_with(&Occupant::StandIn).collect(),
        return_within: Duration::from_secs(settings.return_seconds),
        turn_within,
        turn_used,
        most_input_size: settings.seat_input_kib * 1024,
        report: Box::new(report),
    };
    room.host(hosting, Instant::now())?;
    Ok(room)
}

fn setup(record: &RoomRecord, game: &Game, language: Language) -> Result<Setup> {
    let mut setup = game.setup_with(Some(&record.mode), fresh_seed(), &record.choices, language)?;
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
