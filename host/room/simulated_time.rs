//! Runs a room where nobody waits on a clock. Ticks pass when the client says, and the computer answers at once.

use std::time::Duration;

use super::computer::Question;
use super::plan::PlanWalker;
use super::state::Room;
use crate::arcade::Workers;
use crate::contract::{Pace, Seat, Step};
use crate::error::{Error, Result};
use crate::play::Mind;
use crate::sync::Waker;
use crate::text::phrase;

/// The most decisions that the computer may take in a row before it counts as stuck.
const LONGEST_TURN: u32 = 10_000;

impl Room {
    /// Lets ticks pass. In a real-time mode the computer's seats play meanwhile.
    pub fn tick(&mut self, ticks: u32) -> Result<()> {
        self.fill_vacancies();
        if !self.played.rules().is_real_time() || self.drivers.are_all_people() {
            return self.played.tick(ticks);
        }
        for _ in 0..ticks {
            let view = self.view()?;
            self.think(&view, true)?;
            self.drivers.play_through(&mut self.played, 1)?;
        }
        Ok(())
    }

    /// Lets the ticks of `duration` pass, if the game's own clock is running.
    pub fn let_time_pass(&mut self, duration: Duration) -> Result<()> {
        match self.view()?.pace {
            Pace::Running => self.tick(self.clock.ticks_in(duration)),
            Pace::Idle | Pace::Animating => Ok(()),
        }
    }

    /// In a turn-based mode, ticks to the end of the animation, or as long as one may last.
    pub fn settle(&mut self) -> Result<()> {
        self.played.settle(self.viewpoint.1)
    }

    /// Ticks while only time can move the match on, until some seat may act. Returns whether it ticked.
    pub fn wait_for_a_turn(&mut self) -> Result<bool> {
        let view = self.view()?;
        let is_waiting =
            view.outcome.is_none() && view.active.is_empty() && view.pace == Pace::Running;
        self.tick(is_waiting.into()).map(|()| is_waiting)
    }

    /// In a turn-based mode, takes one decision for a seat of the computer's. Returns whether there was one.
    pub fn play_computer_turn(&mut self) -> Result<bool> {
        self.fill_vacancies();
        if self.played.rules().is_real_time() || self.drivers.are_all_people() {
            return Ok(false);
        }
        let view = self.view()?;
        let has_played = match self.next_question(&view) {
            Some(question) => self.play_answer(question)?,
            None => false,
        };
        self.decisions_in_a_row = if has_played { self.decisions_in_a_row + 1 } else { 0 };
        if self.decisions_in_a_row >= LONGEST_TURN {
            return Err(phrase!("computer-stuck", game = self.played.game().title()).into());
        }
        Ok(has_played)
    }

    /// Has the computer take one decision for `seat`, with its ticks. Returns whether it had anything to do.
    pub fn play_advice(&mut self, seat: Seat, strength: u8) -> Result<bool> {
        self.play_answer(Question { seat, mind: Mind::Strength(strength), is_hint: false })
    }

    fn play_answer(&mut self, question: Question) -> Result<bool> {
        let seat = question.seat;
        self.computer.ask(&self.played, question, &Workers::INLINE, &Waker::none());
        let steps = match self.computer.take_answer(&self.played).ok_or_else(Error::cancelled)?.1? {
            Ok(plan) => plan.steps,
            Err(foul) => return self.disqualify(seat, foul).map(|()| true),
        };
        let has_steps = !steps.is_empty();
        self.play_plan(seat, steps, u32::MAX)?;
        self.settle().map(|()| has_steps)
    }

    /// Plays `steps` for `seat`, at once. Its waits together are cut to `most_ticks`.
    pub fn play_plan(&mut self, seat: Seat, steps: Vec<Step>, mut most_ticks: u32) -> Result<()> {
        let mut plan = PlanWalker::new(seat, steps);
        while let Some(wait) = plan.send_due(&mut self.played)? {
            self.tick(wait.min(most_ticks))?;
            most_ticks = most_ticks.saturating_sub(wait);
            plan.elapse(wait);
        }
        Ok(())
    }
}
