//! The one walker of the computer's plans: for opponents, hints, demos, previews, scripts and checks.

use std::collections::VecDeque;

use crate::contract::{Input, Seat, Step};
use crate::error::Result;
use crate::play::Match;

/// What is left of one seat's plan. Whoever holds it lets the ticks pass.
pub(super) struct PlanWalker {
    seat: Seat,
    steps: VecDeque<Step>,
}

impl PlanWalker {
    pub fn new(seat: Seat, steps: impl IntoIterator<Item = Step>) -> Self {
        Self { seat, steps: steps.into_iter().collect() }
    }

    /// Sends the inputs that are due now. Returns the ticks to wait for next, or `None` at the plan's end.
    pub fn send_due(&mut self, played: &mut Match) -> Result<Option<u32>> {
        while let Some(step) = self.steps.front() {
            match step {
                Step::Send(Input::Release(action)) => _ = played.release(self.seat, action)?,
                Step::Send(input) => _ = played.input(self.seat, input)?,
                Step::Wait(0) => {}
                Step::Wait(ticks) => return Ok(Some(*ticks)),
            }
            self.steps.pop_front();
        }
        Ok(None)
    }

    /// Counts `ticks` off the present wait.
    pub fn elapse(&mut self, ticks: u32) {
        if let Some(Step::Wait(left)) = self.steps.front_mut() {
            *left = left.saturating_sub(ticks);
        }
        self.steps.pop_front_if(|step| *step == Step::Wait(0));
    }

    /// The most ticks that may pass in one batch. `None` once the plan is over.
    pub fn largest_batch(&self) -> Option<u32> {
        self.steps.front().map(|step| match step {
            Step::Wait(ticks) => 1.max(*ticks),
            Step::Send(_) => 1,
        })
    }
}
