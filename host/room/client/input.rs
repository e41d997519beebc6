//! A client's input, for the seats that it may play.

use crate::contract::{Input, Seat, Verdict};
use crate::error::Result;
use crate::play::Match;
use crate::room::house_rules::Request;
use crate::room::members::ClientId;
use crate::room::state::Room;

use super::Client;

impl Client {
    /// The seats for which it may send input.
    pub fn playable_seats(&self) -> Vec<Seat> {
        playable_seats(&mut self.locked(), self.id)
    }

    fn is_counting_down(&self) -> bool {
        self.locked().countdown.is_due()
    }

    /// During a countdown it does nothing. Nor does the release of what the game has not had pressed.
    pub fn input(&mut self, seat: Seat, input: &Input) -> Result<Verdict> {
        self.play(seat, |played| match input {
            Input::Release(action) => {
                Ok(played.release(seat, action)?.unwrap_or(Verdict::Accepted))
            }
            _ => played.input(seat, input),
        })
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
}

/// A client's own seats, and then those that the computer has given up, unless it forfeits them.
pub(super) fn playable_seats(room: &mut Room, id: ClientId) -> Vec<Seat> {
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
