//! What a client may see, and the hand-overs of a shared keyboard that decide it.

use std::sync::Arc;

use crate::contract::{Message, Prompt, Seat, View};
use crate::error::Result;
use crate::room::attendance::RoomStatus;
use crate::room::members::Hint;
use crate::room::ranking::ScoreToBeat;
use crate::sync::lock;

use super::Client;
use super::input::playable_seats;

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
}
