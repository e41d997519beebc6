//! Gives a guest's seat to the account that they have logged in to.

use super::computer::Computer;
use super::house_rules::HouseRules;
use super::mistakes::Mistakes;
use super::state::Room;
use crate::contract::Seat;
use crate::error::Result;
use crate::play::Match;
use crate::progress::Progress;
use crate::store::{Person, SaveMetadata};

impl Room {
    /// Gives `seat` to `person`, and has the match stored with `metadata`. Returns false if that seat has moved already.
    pub fn reseat(&mut self, seat: Seat, person: &Person, metadata: SaveMetadata) -> Result<bool> {
        let has_moved = self.played.moves().iter().any(|&(_, mover)| mover == seat);
        let has_run = self.played.rules().is_real_time() && self.played.ticks() > 0;
        if has_moved || has_run || self.view()?.outcome.is_some() {
            return Ok(false);
        }
        let (Some(saver), Some(attendance)) = (&mut self.saver, &mut self.attendance) else {
            return Ok(false);
        };
        // A game learns the names as it starts, so the match so far is played again.
        let (mut setup, timeline) = (self.played.setup().clone(), self.played.timeline());
        setup.players[usize::from(seat)].name.clone_from(&person.name);
        let again = Match::replay(
            self.played.game(),
            &setup,
            timeline,
            timeline.end(),
            &Progress::default(),
        )?;
        attendance.mistakes = Mistakes::made_in(&again)?;
        attendance.reseated.push((seat, person.clone()));
        self.played = again;
        self.computer = Computer::new(&self.played, self.computer.role);
        self.drivers.forget_questions();
        self.rules = HouseRules::new(&self.played, Some(&metadata), self.rules.is_practice);
        saver.context.metadata = metadata;
        saver.write_whole(&self.played, self.rules.is_practice);
        self.members.waker().wake();
        Ok(true)
    }

    /// The seats that have changed hands since the match was started or resumed.
    pub fn reseated(&self) -> &[(Seat, Person)] {
        self.attendance.as_ref().map_or(&[], |attendance| &attendance.reseated)
    }
}
