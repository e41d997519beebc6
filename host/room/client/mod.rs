//! One front end's place in a room: it sends input, makes requests, and gets the view that is meant for it.

mod input;
mod requests;
mod view;

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::Instant;

use super::computer::ComputerRole;
use super::hand_over::Privacy;
use super::members::{ClientId, RoomNotice};
use super::messages::Inbox;
use super::news::News;
use super::ranking::MatchResult;
use super::state::Room;
use crate::arcade::StoredRecording;
use crate::catalog::Game;
use crate::contract::{Mode, Ranking, Seat, Setup};
use crate::error::Result;
use crate::play::Match;
use crate::recording::Recording;
use crate::store::{Challenge, MatchId, Name};
use crate::sync::{Waker, lock, soonest};
use crate::text::{Language, Phrase};

pub(crate) use view::ClientView;

/// More than a view can hold.
const MESSAGES_KEPT: usize = 512;

/// Dropping it leaves the room, and the last to leave closes it.
pub(crate) struct Client {
    room: Arc<Mutex<Room>>,
    id: ClientId,
    pub game: Game,
    pub setup: Setup,
    mode: usize,
    language: Language,
    /// An onlooker leaves the clock to the players, or all of them would wake for every tick.
    keeps_time: bool,
    privacy: Privacy,
    /// Whether its views are to come with their scenes.
    pub wants_scenes: bool,
    pub inbox: Inbox,
    news: News,
    /// The time last passed in.
    now: Option<Instant>,
    /// Whose view was last given, and who was then at the keyboard.
    shown: Option<(Option<Seat>, Seat)>,
}

impl Client {
    /// The only client of `room`, who holds every person's seat.
    pub fn alone(room: Room, language: Language, waker: &Waker) -> Self {
        let seats: Vec<_> = room.played.setup().people().collect();
        Self::join(&Arc::new(Mutex::new(room)), &seats, language, waker)
    }

    /// Takes those of `seats` that are free, or with none watches. `waker` is called when others change the match.
    /// A server's room knows whose each seat is, so there a seat is taken even from another client.
    pub fn join(
        shared: &Arc<Mutex<Room>>,
        seats: &[Seat],
        language: Language,
        waker: &Waker,
    ) -> Self {
        let mut room = lock(shared);
        let setup = room.played.setup().clone();
        if room.attendance.is_some() {
            seats.iter().for_each(|&seat| room.members.unseat(seat));
        }
        let id = room.members.add(setup.people().filter(|seat| seats.contains(seat)), waker);
        let privacy = Privacy::new(&room.members.get(id).seats);
        let keeps_time =
            !room.members.get(id).seats.is_empty() || room.computer.role == ComputerRole::Demo;
        if keeps_time {
            room.viewpoint = (privacy.viewer(), language);
        }
        let (game, mode) = (room.played.game().clone(), room.played.mode_index());
        let (room, inbox) = (Arc::clone(shared), Inbox::new(MESSAGES_KEPT));
        Self {
            room,
            id,
            game,
            setup,
            mode,
            language,
            keeps_time,
            privacy,
            wants_scenes: false,
            inbox,
            news: News::default(),
            now: None,
            shown: None,
        }
    }

    /// The mode, in the client's language.
    pub fn mode(&self) -> &Mode {
        &self.game.manifest(self.language).modes[self.mode]
    }

    /// The client's seat, if it has exactly one.
    pub fn own_seat(&self) -> Option<Seat> {
        self.privacy.own_seat
    }

    /// Reads the match as it stands, whoever may see what.
    pub fn inspect<T>(&self, read: impl FnOnce(&Match) -> T) -> T {
        read(&self.locked().played)
    }

    /// The match so far, for its replay.
    pub fn recording(&self) -> Recording {
        Recording::of(&mut self.locked().played, false)
    }

    /// After a fault, exports a recording that reproduces it, and returns its path.
    pub fn crash_recording(&self) -> Option<PathBuf> {
        self.locked().crash_recording()
    }

    /// Writes what has happened to the save now. It is also saved as time passes.
    pub fn save(&self) {
        self.locked().save();
    }

    /// True if Continue will find the match once this client has left.
    pub fn can_be_continued(&self) -> bool {
        self.locked().can_be_continued()
    }

    /// True while the match is being rewound, or its result is being stored.
    pub fn has_job(&self) -> bool {
        self.locked().has_job()
    }

    /// The daily challenge that the match is a try at, if any.
    pub fn challenge(&self) -> Option<Challenge> {
        self.locked().challenge()
    }

    pub(super) fn locked(&self) -> MutexGuard<'_, Room> {
        lock(&self.room)
    }

    #[cfg(test)]
    pub fn room(&self) -> MutexGuard<'_, Room> {
        self.locked()
    }

    /// Brings the room up to `now`. With `wants_pause` its time stands still, if the house rules allow.
    pub fn advance(&mut self, now: Instant, wants_pause: bool) -> Result<()> {
        self.now = Some(now);
        // After a fault there is no view, and a deadline that had passed would wake it for ever.
        self.news.expire(now);
        self.change(|room, id| {
            room.members.get(id).wants_pause = wants_pause;
            if self.keeps_time {
                return room.advance(now);
            }
            room.collect_jobs();
            room.attend(now)
        })
    }

    /// When it next needs [`advance`](Self::advance), unless it is woken.
    pub fn wake_at(&self) -> Option<Instant> {
        soonest([
            self.keeps_time.then(|| self.locked().wake_at()).flatten(),
            self.news.expires_at(),
        ])
    }

    /// What has happened since the last call, besides changes to the view.
    pub fn take_notices(&mut self) -> Vec<RoomNotice> {
        let mut room = lock(&self.room);
        let member = room.members.get(self.id);
        if member.notices.iter().any(|notice| matches!(notice, RoomNotice::Rewound)) {
            self.privacy.reset();
            (self.inbox, self.news) = (Inbox::new(MESSAGES_KEPT), News::default());
        }
        std::mem::take(&mut member.notices)
    }

    /// The seats that it came with.
    pub fn seats(&self) -> Vec<Seat> {
        self.locked().members.get(self.id).seats.clone()
    }

    /// True if a hint or a rewind would cost the match its place in a table.
    pub fn is_ranked(&self) -> bool {
        let room = self.locked();
        self.mode().ranking != Ranking::Unranked
            && !room.rules.is_practice
            && room.saver.as_ref().is_some_and(|saver| saver.id().is_some())
    }

    /// The id under which the match is saved, or has been stored.
    pub fn match_id(&self) -> Option<MatchId> {
        self.locked().id
    }

    /// Has the match saved even if nobody has moved, for a player who may come back to it by its address.
    pub fn keep_unplayed(&self) {
        if let Some(saver) = &mut self.locked().saver {
            saver.keeps_unplayed = true;
        }
    }

    /// With `true`, its player cannot be heard. Then time stops, unless other people are playing too.
    pub fn set_cut_off(&self, is_cut_off: bool) {
        self.locked().members.get(self.id).is_cut_off = is_cut_off;
    }

    /// Why any bots have lost.
    pub fn fouls(&self) -> Vec<Phrase> {
        self.locked().fouls.iter().map(|(seat, foul)| foul.told(self.setup.name(*seat))).collect()
    }

    /// Whether accounts play one another.
    pub fn is_duel(&self) -> bool {
        self.locked().rules.is_duel()
    }

    /// Whether it is the try at a daily challenge that counts.
    pub fn is_first_try(&self) -> bool {
        self.locked().rules.is_first_try()
    }

    /// Gives the result of a guest who has made the table their name.
    pub fn name_guest(&mut self, name: Name) {
        self.locked().name_guest(name);
    }

    /// The stored result, once there is one.
    pub fn result(&self) -> Option<MatchResult> {
        self.locked().result.clone()
    }

    /// The match's recording in the data folder, once its result is stored.
    pub fn stored_recording(&self) -> Option<StoredRecording> {
        self.locked().result()?.recording
    }

    /// Wakes the other clients if `change` has moved the match on.
    fn change<T>(&self, change: impl FnOnce(&mut Room, ClientId) -> T) -> T {
        let mut room = self.locked();
        let position = |room: &Room| (room.played.timeline().end(), room.countdown.count());
        let before = position(&room);
        let changed = change(&mut room, self.id);
        if position(&room) != before {
            room.members.wake_all_but(self.id);
        }
        changed
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        // A match that closes is saved as it is, and lets go of its keys when it is continued.
        if Arc::strong_count(&self.room) > 1 && !thread::panicking() {
            let _ = self.release_all();
        }
        let mut room = self.locked();
        room.members.remove(self.id);
        if !thread::panicking() && room.attendance.is_some() {
            let _ = room.attend(self.now.unwrap_or_else(Instant::now));
            room.save();
        }
        room.members.wake_all_but(self.id);
    }
}
