//! Who sees what. A client with one seat sees that seat's view, and one with none the onlooker's. People
//! who share a keyboard see the onlooker's too, until it has been handed to the one whose turn is private.

use crate::contract::{Seat, View};

pub(super) struct Privacy {
    pub own_seat: Option<Seat>,
    is_shared_keyboard: bool,
    /// At a shared keyboard, the seat whose turn is private, and whether it has been handed over.
    private_turn: Option<(Seat, bool)>,
}

impl Privacy {
    pub fn new(seats: &[Seat]) -> Self {
        let own_seat = seats.first().copied().filter(|_| seats.len() == 1);
        Self { own_seat, is_shared_keyboard: seats.len() > 1, private_turn: None }
    }

    pub fn is_shared_keyboard(&self) -> bool {
        self.is_shared_keyboard
    }

    /// Follows the turns in the onlooker's view. `may_play` tells the seats that are at this keyboard.
    pub fn follow(&mut self, public: &View, may_play: impl Fn(Seat) -> bool) {
        let due = public.active.first().copied().filter(|&seat| public.private && may_play(seat));
        if due != self.private_turn.map(|(seat, _)| seat) {
            self.private_turn = due.map(|seat| (seat, false));
        }
    }

    /// The seat that must be handed the keyboard before the match can go on.
    pub fn hand_over_due(&self) -> Option<Seat> {
        self.private_turn.filter(|(_, is_handed_over)| !is_handed_over).map(|(seat, _)| seat)
    }

    pub fn hand_over(&mut self) {
        self.private_turn = self.private_turn.map(|(seat, _)| (seat, true));
    }

    /// Whose view may be shown.
    pub fn viewer(&self) -> Option<Seat> {
        let revealed = self.private_turn.filter(|(_, is_handed_over)| *is_handed_over);
        self.own_seat.or(revealed.map(|(seat, _)| seat))
    }
}
