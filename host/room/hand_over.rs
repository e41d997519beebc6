//! Who sees what. A client with one seat sees that seat's view, and one with none the onlooker's. People
//! who share a keyboard see the onlooker's too, until it has been handed to the one whose turn is private.

use crate::contract::{Seat, View};

pub(super) struct Privacy {
    pub own_seat: Option<Seat>,
    is_shared_keyboard: bool,
    /// Whether the move that ends a private turn leaves its view showing until the player is done.
    pub gives_last_looks: bool,
    turn: Turn,
}

/// At a shared keyboard.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Turn {
    Public,
    HandOverDue(Seat),
    Private(Seat),
    LastLook(Seat),
}

impl Privacy {
    pub fn new(seats: &[Seat]) -> Self {
        let own_seat = seats.first().copied().filter(|_| seats.len() == 1);
        Self {
            own_seat,
            is_shared_keyboard: seats.len() > 1,
            gives_last_looks: false,
            turn: Turn::Public,
        }
    }

    pub fn is_shared_keyboard(&self) -> bool {
        self.is_shared_keyboard
    }

    /// Follows the turns in the onlooker's view. `seats` are at this keyboard, and `mover` is the seat whose
    /// move was the last input, if that was a move.
    pub fn follow(&mut self, public: &View, seats: &[Seat], mover: Option<Seat>) {
        let due =
            public.active.first().copied().filter(|seat| public.private && seats.contains(seat));
        self.turn = match self.turn {
            _ if public.outcome.is_some() => Turn::Public,
            Turn::Private(seat) | Turn::LastLook(seat) if due == Some(seat) => Turn::Private(seat),
            Turn::Private(seat) if self.gives_last_looks && mover == Some(seat) => {
                Turn::LastLook(seat)
            }
            Turn::LastLook(seat) => Turn::LastLook(seat),
            _ => due.map_or(Turn::Public, Turn::HandOverDue),
        };
    }

    /// The seat that must be handed the keyboard before the match can go on.
    pub fn hand_over_due(&self) -> Option<Seat> {
        if let Turn::HandOverDue(seat) = self.turn { Some(seat) } else { None }
    }

    /// The seat that still has the keyboard, though its private turn is over.
    pub fn last_look(&self) -> Option<Seat> {
        if let Turn::LastLook(seat) = self.turn { Some(seat) } else { None }
    }

    /// Shows the private turn that is due, or ends a last look.
    pub fn hand_over(&mut self) {
        self.turn = match self.turn {
            Turn::HandOverDue(seat) | Turn::Private(seat) => Turn::Private(seat),
            Turn::Public | Turn::LastLook(_) => Turn::Public,
        };
    }

    /// Forgets whose turn it was, as after a rewind.
    pub fn reset(&mut self) {
        self.turn = Turn::Public;
    }

    /// Whose view may be shown.
    pub fn viewer(&self) -> Option<Seat> {
        match self.turn {
            Turn::Private(seat) | Turn::LastLook(seat) => Some(seat),
            Turn::Public | Turn::HandOverDue(_) => self.own_seat,
        }
    }
}
