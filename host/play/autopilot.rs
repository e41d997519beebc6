use std::collections::VecDeque;

use super::{Advisor, Match};
use crate::contract::{Seat, Step};
use crate::error::Result;
use crate::progress::Progress;
use crate::text::{Language, phrase};

/// The most decisions that computers may take in a row before the host calls them stuck.
const LONGEST_TURN: u32 = 10_000;

/// Plays for the computer where nobody waits on a clock: in scripts, line mode and previews.
pub(crate) struct Autopilot {
    advisor: Advisor,
    language: Language,
    /// What is left of each seat's plan, in a real-time mode.
    plans: Vec<VecDeque<Step>>,
}

impl Autopilot {
    /// `language` is the front end's own, so that the two share their views.
    pub fn new(played: &Match, language: Language) -> Self {
        let plans = vec![VecDeque::new(); played.setup().players.len()];
        Self { advisor: Advisor::new(played), language, plans }
    }

    /// Takes one decision for `seat`, with its ticks. Returns whether it had anything to do.
    pub fn decide(&mut self, played: &mut Match, seat: Seat, strength: u8) -> Result<bool> {
        let steps = self.advise(played, seat, strength)?;
        for step in &steps {
            match step {
                Step::Send(input) => _ = played.input(seat, input)?,
                Step::Wait(ticks) => self.tick(played, *ticks)?,
            }
        }
        played.settle(self.language)?;
        Ok(!steps.is_empty())
    }

    /// In a turn-based mode, plays the computer's seats until only people may act. `decided` is called
    /// after each decision.
    pub fn answer(
        &mut self,
        played: &mut Match,
        mut decided: impl FnMut(&mut Match) -> Result<()>,
    ) -> Result<()> {
        if played.rules().is_real_time() {
            return Ok(());
        }
        for _ in 0..LONGEST_TURN {
            let Some(&seat) = self.active_computers(played)?.first() else { return Ok(()) };
            if !self.decide(played, seat, played.setup().strength)? {
                return Ok(());
            }
            decided(played)?;
        }
        Err(phrase!("computer-stuck", game = played.game().title()).into())
    }

    /// Lets ticks pass. In a real-time mode the computer's seats play meanwhile.
    pub fn tick(&mut self, played: &mut Match, ticks: u32) -> Result<()> {
        if !played.rules().is_real_time() || played.rules().seats.computer.is_empty() {
            return played.tick(ticks);
        }
        for _ in 0..ticks {
            for seat in self.active_computers(played)? {
                if self.plans[usize::from(seat)].is_empty() {
                    self.plans[usize::from(seat)] =
                        self.advise(played, seat, played.setup().strength)?.into();
                }
            }
            for (seat, plan) in (0..).zip(&mut self.plans) {
                played.carry_out(seat, plan)?;
            }
            played.tick(1)?;
        }
        Ok(())
    }

    fn advise(&mut self, played: &Match, seat: Seat, strength: u8) -> Result<Vec<Step>> {
        Ok(self.advisor.advise(played.timeline(), seat, strength, &Progress::default())?.steps)
    }

    fn active_computers(&self, played: &mut Match) -> Result<Vec<Seat>> {
        if played.rules().seats.computer.is_empty() {
            return Ok(Vec::new());
        }
        let view = played.view(None, self.language)?;
        let active = view.active.iter().copied().filter(|_| view.outcome.is_none());
        Ok(active.filter(|&seat| played.setup().is_computer(seat)).collect())
    }
}

impl Match {
    /// Sends the inputs of `plan` that are due before the next tick, and counts that tick off its wait.
    pub(crate) fn carry_out(&mut self, seat: Seat, plan: &mut VecDeque<Step>) -> Result<()> {
        while let Some(step) = plan.pop_front() {
            match step {
                Step::Send(input) => _ = self.input(seat, &input)?,
                Step::Wait(0) => {}
                Step::Wait(1) => break,
                Step::Wait(ticks) => {
                    plan.push_front(Step::Wait(ticks - 1));
                    break;
                }
            }
        }
        Ok(())
    }
}
