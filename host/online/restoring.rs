//! Taking up the rooms that the last server left. Their matches stay on disk until they are needed.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tracing::warn;

use super::hosted_room::{HostedRoom, Stage};
use super::rooms::Rooms;
use crate::catalog::{Game, Origin};
use crate::error::Result;
use crate::progress::Progress;
use crate::recording::Recording;
use crate::store::RoomRecord;
use crate::sync::Waker;

/// How long the server's start waits for the rooms' games to load. The rooms of a slower game come later.
const PATIENCE: Duration = Duration::from_secs(30);
/// What is left of a turn after a restart, at least, as its player may have tried to come meanwhile.
const LEAST_AFTER_RESTART: Duration = Duration::from_secs(3600);

impl Rooms {
    pub(super) fn restore(self: &Arc<Self>) -> Result<()> {
        let mut by_game = HashMap::<_, Vec<_>>::new();
        for record in self.arcade.store.rooms()? {
            by_game.entry(record.game.clone()).or_default().push(record);
        }
        let start = |records: Vec<RoomRecord>| {
            let rooms = Arc::clone(self);
            let restore = move |_: &_| records.into_iter().for_each(|each| rooms.restore_one(each));
            self.arcade.workers.start(&Waker::none(), restore)
        };
        let jobs: Vec<_> = by_game.into_values().map(start).collect();
        let deadline = Instant::now() + PATIENCE;
        jobs.iter().for_each(|job| job.wait_until(deadline));
        self.list().rooms.sort_by_key(|room| room.summary.record.waiting_since);
        Ok(())
    }

    fn restore_one(self: &Arc<Self>, record: RoomRecord) {
        let id = record.id;
        match self.restored(record) {
            Ok(Some(room)) => {
                let record = room.summary.record.clone();
                self.list().rooms.push(room);
                let gone = record.people().into_iter().filter(|player| player.is_for_one_visit());
                gone.for_each(|guest| self.withdraw(guest));
                self.note_change(&record, true);
            }
            Ok(None) => self.store(id),
            // Its record stays: the game may load the next time.
            Err(error) => warn!(room = %id, "room not restored: {error}"),
        }
    }

    /// `None` if there is nothing left to wait for.
    fn restored(&self, record: RoomRecord) -> Result<Option<HostedRoom>> {
        let has_save = self.arcade.store.room_journal(record.id).exists();
        if record.has_begun && !has_save {
            return Ok(None);
        }
        let game = match has_save {
            true => self.saved_game(&record)?,
            false => self.arcade.listed_game(&record.game)?,
        };
        let mode = game.mode_index(Some(&record.mode))?;
        let mut room = HostedRoom::new(record, game, mode, None);
        let most_used =
            room.summary.turn_within(&self.settings).saturating_sub(LEAST_AFTER_RESTART);
        let (record, now) = (&mut room.summary.record, self.clock.now());
        let earliest = match self.clock.downtime {
            // Its time cannot be told from the server's downtime.
            None => now,
            Some(_) if has_save && !record.has_begun => now,
            Some(_) if has_save => now.saturating_sub_unsigned(most_used.as_secs()),
            Some(_) => i64::MIN,
        };
        record.waiting_since = record.waiting_since.map(|since| since.clamp(earliest, now));
        if has_save {
            (record.has_begun, room.stage) = (true, Stage::Asleep);
        }
        if !has_save && room.summary.needs_presence() {
            let seated = room.summary.record.seated();
            room.summary.away =
                seated.map(|(_, person)| (person.id, self.end_of_grace())).collect();
        }
        Ok(Some(room))
    }

    /// A match that has begun keeps its very component.
    fn saved_game(&self, record: &RoomRecord) -> Result<Game> {
        let (store, loader) = (&self.arcade.store, &self.arcade.loader);
        let recording = Recording::read(&store.room_journal(record.id), loader.limits())?;
        let bytes = store.component_of(&recording, loader.limits())?;
        let own = if record.is_bundled { Origin::Bundled } else { Origin::Installed };
        let origin = record.publisher.clone().map_or(own, Origin::from);
        loader.load_bytes(bytes.into(), origin, &Progress::default())
    }
}
