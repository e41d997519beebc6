//! What rooms need while nobody may be in them: forfeits, storing results, unloading and closing.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::hosted_room::{HostedRoom, RoomSummary, Stage};
use super::launching::RETRY_AFTER;
use super::rooms::Rooms;
use super::sleeping::SLEEP_AFTER;
use super::tending::MatchChore;
use crate::room::Room;
use crate::store::{MatchId, PlayerId};
use crate::sync::{soonest, time_until, wait_while};
use crate::text::phrase;

/// A room's stored time is not written again for less than this many seconds.
const TIME_TOLERANCE: u64 = 2;

/// What is to be done for one room, once the list is no longer locked.
enum Chore {
    Expire,
    /// This player has not come back to the page in time.
    Unseat(PlayerId),
    Store,
    Start,
    /// It has the room to itself until it is done.
    OnMatch(MatchChore),
}

impl Rooms {
    /// Runs until [`stop_upkeep`](Self::stop_upkeep).
    pub(super) fn run_upkeep(self: &Arc<Self>) {
        loop {
            let (mut chores, mut next, now) = (Vec::new(), None, Instant::now());
            let mut list = self.list();
            list.has_changed = false;
            // One at a time, or after a restart all would be in memory together.
            let mut may_wake = !list.is_closed && !list.is_visiting;
            for room in &mut list.rooms {
                let (chore, due) = self.chore_for(room, now, may_wake);
                may_wake &= !matches!(chore, Some(Chore::OnMatch(MatchChore::Visit(_))));
                chores.extend(chore.map(|chore| (room.summary.record.id, chore)));
                next = soonest([next, due]);
            }
            list.is_visiting |= !list.is_closed && !may_wake;
            if chores.is_empty() {
                if list.is_closed && !list.rooms.iter().any(|room| room.is_being_tended) {
                    return;
                }
                drop(wait_while(&self.changed, list, time_until(next), |list| !list.has_changed));
            } else {
                drop(list);
                chores.into_iter().for_each(|(id, chore)| self.perform(id, chore));
            }
        }
    }

    /// Has the upkeep end once it has done all that is due.
    pub(super) fn stop_upkeep(&self) {
        let mut list = self.list();
        (list.is_closed, list.has_changed) = (true, true);
        self.changed.notify_all();
    }

    /// Takes `player`, who can never return, out of every room. A match that has begun is forfeited.
    pub fn withdraw(self: &Arc<Self>, player: PlayerId) {
        let mut list = self.list();
        let mut gathering = Vec::new();
        for room in
            list.rooms.iter_mut().filter(|room| room.summary.record.people().contains(&player))
        {
            match room.is_gathering() {
                true => gathering.push(room.summary.record.id),
                false => room.losers.extend(room.summary.seat_of(&[player])),
            }
            self.changed.notify_all();
        }
        list.has_changed = true;
        drop(list);
        gathering.into_iter().for_each(|id| self.vacate(&[player], id));
    }

    /// What the room needs now, and when to look at it again.
    fn chore_for(
        &self,
        room: &mut HostedRoom,
        now: Instant,
        may_wake: bool,
    ) -> (Option<Chore>, Option<Instant>) {
        if room.is_being_tended {
            return (None, None);
        }
        if room.has_status && self.note_turn_time(room, now) {
            return (Some(Chore::Store), None);
        }
        let (chore, due) = match &room.stage {
            Stage::Gathering => return self.chore_while_gathering(room, now),
            Stage::Changing => (None, None),
            Stage::Playing(running) => chore_while_playing(room, Arc::clone(running), now),
            Stage::Asleep if may_wake => chore_while_asleep(room, now),
            Stage::Asleep => (None, None),
        };
        room.is_being_tended = chore.is_some();
        (chore.map(Chore::OnMatch), due)
    }

    fn chore_while_gathering(
        &self,
        room: &HostedRoom,
        now: Instant,
    ) -> (Option<Chore>, Option<Instant>) {
        let record = &room.summary.record;
        let waited = self.clock.since(record.waiting_since.unwrap_or(0));
        let left = Duration::from_secs(self.settings.turn_seconds).saturating_sub(waited);
        let unseat = room.summary.away.iter().min_by_key(|(_, until)| *until);
        let start =
            room.summary.is_ready().then(|| room.left_alone_until.unwrap_or(now + RETRY_AFTER));
        match start {
            _ if left.is_zero() => (Some(Chore::Expire), None),
            Some(at) if at <= now => (Some(Chore::Start), None),
            _ if let Some(&(player, _)) = unseat.filter(|(_, until)| *until <= now) => {
                (Some(Chore::Unseat(player)), None)
            }
            _ => (None, soonest([start, Some(now + left), unseat.map(|(_, until)| *until)])),
        }
    }

    /// Has the record say when the turn began, while somebody is away. Returns whether that has changed it.
    fn note_turn_time(&self, room: &mut HostedRoom, now: Instant) -> bool {
        let RoomSummary { record, status, .. } = &mut room.summary;
        let turn = status.turn_used.filter(|_| !status.absent.is_empty());
        let since =
            turn.map(|(at, used)| self.clock.now() - (now - at + used).as_secs().cast_signed());
        let is_stored = match (since, record.waiting_since) {
            (Some(since), Some(stored)) => since.abs_diff(stored) <= TIME_TOLERANCE,
            (since, stored) => since == stored,
        };
        if !is_stored {
            record.waiting_since = since;
        }
        !is_stored
    }

    /// Whatever calls a game or writes a file goes to a worker, as that may be slow.
    fn perform(self: &Arc<Self>, id: MatchId, chore: Chore) {
        let rooms = Arc::clone(self);
        match chore {
            Chore::Expire => self.close(id, |record| phrase!("room-expired", name = &record.name)),
            Chore::Unseat(player) => self.vacate(&[player], id),
            Chore::Start => self.start_if_ready(id, self.language),
            Chore::Store => self.arcade.workers.detach(move || rooms.store(id)),
            Chore::OnMatch(chore) => self.arcade.workers.detach(move || chore.perform(rooms, id)),
        }
    }
}

fn chore_while_playing(
    room: &mut HostedRoom,
    running: Arc<Mutex<Room>>,
    now: Instant,
) -> (Option<MatchChore>, Option<Instant>) {
    let (is_deserted, status) = (room.is_deserted(), &room.summary.status);
    let was_deserted = std::mem::replace(&mut room.was_deserted, is_deserted);
    let deadline = status.forfeit.map(|(_, at)| at);
    let is_empty = is_deserted && status.onlookers == 0;
    room.left_alone_until = is_empty.then(|| room.left_alone_until.unwrap_or(now + SLEEP_AFTER));
    let is_due = |time: Option<Instant>| time.is_some_and(|at| at <= now);
    let chore = if status.is_over {
        Some(MatchChore::Conclude(running))
    } else if !room.losers.is_empty() || is_deserted && !was_deserted || is_due(deadline) {
        Some(MatchChore::Tend(running, std::mem::take(&mut room.losers)))
    } else {
        is_due(room.left_alone_until).then_some(MatchChore::Unload)
    };
    (chore, soonest([deadline, room.left_alone_until]))
}

fn chore_while_asleep(
    room: &mut HostedRoom,
    now: Instant,
) -> (Option<MatchChore>, Option<Instant>) {
    let forfeit = room.summary.status.forfeit;
    let late = forfeit.filter(|(_, at)| *at <= now).map(|(seat, _)| seat);
    room.losers.extend(late.filter(|seat| !room.losers.contains(seat)));
    if room.has_status && room.losers.is_empty() {
        return (None, forfeit.map(|(_, at)| at));
    }
    if room.left_alone_until.is_some_and(|until| until > now) {
        return (None, room.left_alone_until);
    }
    room.stage = Stage::Changing;
    (Some(MatchChore::Visit(Box::new(room.summary.clone()))), None)
}
