//! What a client may ask for besides moves: a hint, a rewind, a restart, the next match or to resign.

use crate::contract::{FollowUp, Seat, Step};
use crate::error::Result;
use crate::progress::Progress;
use crate::room::house_rules::Request;
use crate::room::launch::Launch;
use crate::room::members::Hint;
use crate::text::{Phrase, phrase, say};

use super::Client;

/// A hint is played at once, so its waits together are cut to this many ticks.
const LONGEST_HINT: u32 = 600;

impl Client {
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

    /// Gives the match up for `seat`.
    pub fn resign(&mut self, seat: Seat) -> Result<()> {
        self.refusal(Request::Resign).map_or(Ok(()), Err)?;
        self.act(seat, |played| played.resign(seat))?;
        self.locked().finish().map(drop)
    }
}
