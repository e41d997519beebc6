//! A room that nobody is in sleeps: its match is only a save, and takes no memory. Whoever needs it wakes it.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tracing::info;

use super::hosted_room::{RoomSummary, Stage};
use super::rooms::Rooms;
use crate::error::Result;
use crate::room::Room;
use crate::store::MatchId;
use crate::sync::lock;

/// Long enough for a reload.
pub(super) const SLEEP_AFTER: Duration = Duration::from_secs(5);

impl Rooms {
    /// Its match, which this wakes if need be. `None` if that has not begun, or another thread is at it.
    pub(super) fn running(
        self: &Arc<Self>,
        id: MatchId,
    ) -> Result<Option<(RoomSummary, Arc<Mutex<Room>>)>> {
        loop {
            let mut list = self.list();
            let Some(room) = list.get(id) else { return Ok(None) };
            let summary = room.summary.clone();
            match &room.stage {
                Stage::Playing(running) => return Ok(Some((summary, Arc::clone(running)))),
                Stage::Gathering | Stage::Changing => return Ok(None),
                Stage::Asleep => room.stage = Stage::Changing,
            }
            drop(list);
            self.run(&summary, self.language)?;
        }
    }

    /// Unloads the match, unless someone has it or it cannot be saved. Then it is tried again later.
    pub(super) fn put_to_sleep(&self, id: MatchId) {
        let mut list = self.list();
        let Some(room) = list.get(id).filter(|room| room.is_listed()) else { return };
        room.left_alone_until = Some(Instant::now() + SLEEP_AFTER);
        let running = match &room.stage {
            Stage::Playing(running) if Arc::strong_count(running) == 1 => Arc::clone(running),
            _ => return,
        };
        room.stage = Stage::Changing;
        let record = room.summary.record.clone();
        drop(list);
        let is_saved = lock(&running).save_for_now();
        let kept = Some(running).filter(|_| !is_saved);
        if let Some(room) = self.list().get(id) {
            room.left_alone_until =
                (!is_saved).then(|| Instant::now() + crate::backlog::RETRY_AFTER);
            room.stage = kept.map_or(Stage::Asleep, Stage::Playing);
        }
        if is_saved {
            info!(room = %id, "match unloaded");
        }
        self.note_change(&record, false);
    }

    /// For a server that stops: closes every match's save.
    pub(super) fn unload_all(&self) {
        let mut list = self.list();
        let playing = list.rooms.iter_mut().filter(|room| matches!(room.stage, Stage::Playing(_)));
        let matches: Vec<_> =
            playing.map(|room| std::mem::replace(&mut room.stage, Stage::Asleep)).collect();
        drop(list);
        drop(matches);
    }
}
