//! One front end's place in a room: it sends input, makes requests, and gets the view that is meant for it.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::Instant;

use super::attendance::RoomStatus;
use super::computer::ComputerRole;
use super::hand_over::Privacy;
use super::house_rules::Request;
use super::launch::Launch;
use super::members::{ClientId, Hint, RoomNotice};
use super::messages::Inbox;
use super::news::News;
use super::ranking::{MatchResult, ScoreToBeat};
use super::state::Room;
use crate::arcade::StoredRecording;
use crate::catalog::Game;
use crate::contract::{
    FollowUp, Input, Message, Mode, Prompt, Ranking, Seat, Setup, Step, Verdict, View,
};
use crate::error::Result;
use crate::play::Match;
use crate::progress::Progress;
use crate::recording::Recording;
use crate::store::{Challenge, MatchId, Name};
use crate::sync::{Waker, lock, soonest};
use crate::text::{Language, Phrase, phrase, say};

/// More than a view can hold.
const MESSAGES_KEPT: usize = 512;
/// A hint is played at once, so its waits together are cut to this many ticks.
const LONGEST_HINT: u32 = 600;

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

/// The match as one client may see it.
#[derive(Clone)]
pub(crate) struct ClientView {
    pub view: Arc<View>,
    /// Whose view it is; `None` for the onlooker's.
    pub viewer: Option<Seat>,
    /// The seat for which keys act.
    pub acting_seat: Seat,
    /// Whether the client has a seat, and the match is not over and does not wait only for seats that it lacks.
    pub may_answer: bool,
    /// The seat that must be handed the keyboard; see [`Client::hand_over`].
    pub hand_over: Option<Seat>,
    /// The seat whose private turn is over, and whose view stays until [`Client::hand_over`].
    pub last_look: Option<Seat>,
    /// The view's messages that are still worth showing, for a client that passes in the time.
    pub news: Vec<Message>,
    pub hint: Option<Hint>,
    pub is_practice: bool,
    pub countdown: Option<u8>,
    pub to_beat: Option<ScoreToBeat>,
    /// `Some` in a server's room.
    pub status: Option<RoomStatus>,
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

    pub fn view(&mut self) -> Result<ClientView> {
        let mut room = lock(&self.room);
        if self.wants_scenes {
            room.played.show_scenes();
        }
        if self.setup != *room.played.setup() {
            self.setup = room.played.setup().clone();
        }
        let seats = playable_seats(&mut room, self.id);
        if self.privacy.is_shared_keyboard() {
            let inputs = room.played.timeline().end().inputs;
            let mover =
                room.played.moves().last().filter(|last| last.0 == inputs).map(|last| last.1);
            self.privacy.follow(&*room.played.view(None, self.language)?, &seats, mover);
        }
        let viewer = self.privacy.viewer();
        let mut view = room.played.view(viewer, self.language)?;
        if let Some(attendance) = &room.attendance {
            view = attendance.mistakes.hide(view, viewer);
        }
        let active = view.active.iter().find(|seat| seats.contains(seat));
        let last_look = self.privacy.last_look();
        let acting_seat = last_look.or(active.or(seats.first()).copied()).unwrap_or(0);

        let shown = self.shown.replace((viewer, acting_seat));
        if shown.is_some_and(|(last, _)| last != viewer) {
            self.inbox.change_viewer(&view.messages);
        }
        self.inbox.gather(&view.messages);
        let own_seat = self.privacy.own_seat.filter(|_| room.attendance.is_some());
        let news = self.now.map(|now| self.news.update(&room.played, &view, own_seat, now));
        // What one person was advised is not for the next.
        if shown.is_some_and(|(_, last)| last != acting_seat) {
            room.hint = None;
        }
        Ok(ClientView {
            viewer,
            acting_seat,
            may_answer: !seats.is_empty()
                && last_look.is_none()
                && view.outcome.is_none()
                && (active.is_some() || view.active.is_empty()),
            hand_over: self.privacy.hand_over_due(),
            last_look,
            news: news.unwrap_or_default(),
            hint: room.hint.clone().filter(|_| !seats.is_empty()),
            is_practice: room.rules.is_practice,
            countdown: room.countdown.count(),
            to_beat: room.to_beat.filter(|_| !seats.is_empty()),
            status: room.attendance.as_ref().map(|attendance| attendance.status.clone()),
            view,
        })
    }

    /// Has a private view stay after the move that ends its turn: for a front end that can then hide it.
    pub fn give_last_looks(&mut self) {
        self.privacy.gives_last_looks = true;
    }

    /// The keyboard has been handed over: a last look ends, or the private view that is due may be shown.
    pub fn hand_over(&mut self) {
        self.privacy.hand_over();
    }

    /// The prompt of a private turn, if it is secret. A front end that hides the answer needs no hand-over for it.
    pub fn secret_prompt(&self) -> Result<Option<Prompt>> {
        let Some(seat) = self.privacy.hand_over_due() else { return Ok(None) };
        let mut room = self.locked();
        let views =
            [room.played.view(None, self.language)?, room.played.view(Some(seat), self.language)?];
        Ok(views.iter().flat_map(|view| &view.prompt).find(|prompt| prompt.secret).cloned())
    }

    /// The seats for which it may send input.
    pub fn playable_seats(&self) -> Vec<Seat> {
        playable_seats(&mut self.locked(), self.id)
    }

    fn is_counting_down(&self) -> bool {
        self.locked().countdown.is_due()
    }

    /// During a countdown it does nothing.
    pub fn input(&mut self, seat: Seat, input: &Input) -> Result<Verdict> {
        self.play(seat, |played| played.input(seat, input))
    }

    /// As [`act`](Self::act), but during a countdown it does nothing.
    pub fn play(
        &mut self,
        seat: Seat,
        act: impl FnOnce(&mut Match) -> Result<Verdict>,
    ) -> Result<Verdict> {
        if self.is_counting_down() { Ok(Verdict::Rejected) } else { self.act(seat, act) }
    }

    /// Does something made of inputs for `seat`. For a seat that the client lacks, it does nothing.
    pub fn act(
        &mut self,
        seat: Seat,
        act: impl FnOnce(&mut Match) -> Result<Verdict>,
    ) -> Result<Verdict> {
        if !self.playable_seats().contains(&seat) {
            return Ok(Verdict::Rejected);
        }
        self.inbox.begin_turn();
        self.change(|room, _| {
            let verdict = room.act((seat, self.language), act)?;
            // A turn-based hint stays while the player walks the cursor to it.
            if verdict == Verdict::Moved || room.played.rules().is_real_time() {
                room.hint = None;
            }
            Ok(verdict)
        })
    }

    /// Lets go of the actions that its seats hold. Where it plays alone, the computer's go too.
    pub fn release_all(&mut self) -> Result<()> {
        let plays_alone = self.refusal(Request::Pause).is_none();
        self.change(|room, id| {
            let seats = playable_seats(room, id);
            room.played.release_where(|seat| plays_alone || seats.contains(&seat))
        })
    }

    /// Why the house rules do not allow `request` now.
    pub fn refusal(&self, request: Request) -> Option<Phrase> {
        let room = self.locked();
        // A hint would show, and then play, the move of someone who does not have the keyboard.
        let is_anothers = request == Request::Hint
            && self.privacy.hand_over_due().or(self.privacy.last_look()).is_some();
        let refusal = room.refusal(room.members.by_id.get(&self.id)?, request);
        refusal.or_else(|| is_anothers.then(|| phrase!("hand-over-first")))
    }

    /// Asks for a hint, or plays the one that is ready, up to its last input. After other input, it asks anew.
    pub fn hint(&mut self) -> Result<()> {
        self.refusal(Request::Hint).map_or(Ok(()), Err)?;
        let current = self.change(|room, _| {
            let is_stale = !room.played.rules().is_real_time()
                && room.hint_inputs != room.played.timeline().end().inputs;
            room.hint.take().filter(|_| !is_stale)
        });
        let Some(Hint::Ready(seat, mut plan)) = current else {
            self.release_all()?;
            let seat = self.view()?.acting_seat;
            self.locked().hint = Some(Hint::Wanted(seat));
            return Ok(());
        };
        while plan.steps.pop_if(|step| matches!(step, Step::Wait(_))).is_some() {}
        self.inbox.begin_turn();
        self.change(|room, _| room.play_plan(seat, plan.steps, LONGEST_HINT))?;
        self.release_all()
    }

    /// Starts taking back a move, or a few seconds. A [`RoomNotice`] tells how that ends.
    pub fn rewind(&mut self) -> Result<Progress, Phrase> {
        self.refusal(Request::Rewind).map_or(Ok(()), Err)?;
        let mut room = self.locked();
        let target = room.played.rewind_target().filter(|_| !room.has_job());
        Ok(room.start_rewind(target.ok_or_else(|| phrase!("nothing-to-rewind"))?))
    }

    /// A new match with the same players and settings, in place of this one, or with `follow_up` after it.
    pub fn restart(&mut self, follow_up: Option<&FollowUp>) -> Result<Launch, Phrase> {
        self.refusal(Request::Restart).map_or(Ok(()), Err)?;
        Ok(Launch::again(&mut self.locked(), follow_up, self.language))
    }

    /// The match that the game offers after this one, with its name for a menu.
    pub fn next_match(&self) -> Result<Option<FollowUp>> {
        if self.locked().challenge().is_some() {
            return Ok(None);
        }
        let mut next = self.locked().played.next_match(self.language)?;
        if let Some(next) = next.as_mut().filter(|next| next.label.trim().is_empty()) {
            next.label = say!(self.language, "command-next");
        }
        Ok(next)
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

    /// Gives the match up for `seat`.
    pub fn resign(&mut self, seat: Seat) -> Result<()> {
        self.refusal(Request::Resign).map_or(Ok(()), Err)?;
        self.act(seat, |played| played.resign(seat))?;
        self.locked().finish().map(drop)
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

/// A client's own seats, and then those that the computer has given up, unless it forfeits them.
fn playable_seats(room: &mut Room, id: ClientId) -> Vec<Seat> {
    let mut seats = room.members.get(id).seats.clone();
    seats.retain(|&seat| !room.played.has_left(seat));
    let setup = room.played.setup();
    if !seats.is_empty() && room.attendance.is_none() {
        seats.extend(
            setup.seats().filter(|&seat| setup.is_computer(seat) && room.drivers.is_person(seat)),
        );
    }
    seats
}
