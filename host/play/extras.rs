//! What a match says through the extras: the computer's best plan, the progress to keep, and what follows.

use super::Match;
use crate::contract::{FollowUp, Plan, Seat};
use crate::error::Result;
use crate::progress::Progress;
use crate::text::Language;

impl Match {
    /// As [`suggest`](Self::suggest), searching as deep as the game's thinking budget allows.
    pub(crate) fn decide(
        &mut self,
        seat: Seat,
        strength: u8,
        seed: u64,
        progress: &Progress,
    ) -> Result<Plan> {
        let quick = self.suggest(seat, strength, seed)?;
        if self.rules().is_advised_at_random {
            return Ok(quick);
        }
        let deepened = self.ask(|guest| guest.deepen(seat, strength, seed))?;
        if deepened.is_cut_off {
            self.renew_instance(progress)?;
        }
        Ok(deepened.plan.unwrap_or(quick))
    }

    /// What to store for the player in `seat` in place of `latest`, if anything.
    pub(crate) fn progress_to_keep(&mut self, seat: Seat, latest: &str) -> Result<Option<String>> {
        if !self.has_own_outcome()? || self.setup().is_computer(seat) || self.has_left(seat) {
            return Ok(None);
        }
        self.ask(|guest| guest.progress_to_keep(seat, latest))
    }

    /// The progress of the player in `seat` as it would now be stored, if they have played no other match meanwhile.
    pub(crate) fn progress(&mut self, seat: Seat) -> Result<String> {
        let before = self.setup().players[usize::from(seat)].progress.clone();
        Ok(self.progress_to_keep(seat, &before)?.unwrap_or(before))
    }

    pub(crate) fn next_match(&mut self, language: Language) -> Result<Option<FollowUp>> {
        if !self.has_own_outcome()? {
            return Ok(None);
        }
        let mode = self.rules().clone();
        self.ask(|guest| guest.next_match(&mode, language))
    }

    /// Whether the game has ended the match, and not the host.
    fn has_own_outcome(&mut self) -> Result<bool> {
        Ok(!self.is_resigned() && self.view(None, Language::English)?.outcome.is_some())
    }
}
