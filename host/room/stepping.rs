//! Runs a match with no clock, one visible step at a time, for a front end that prints each step.

use std::time::Duration;

use super::client::Client;
use crate::error::Result;
use crate::play::LONGEST_ANIMATION;

/// Takes a match from a person's input to the next time that a person must act.
#[derive(Default)]
pub(crate) struct Stepper {
    /// False until the animation that followed the input has been skipped.
    has_settled: bool,
    /// The ticks that have passed while no seat could act.
    ticks_waited: u32,
}

impl Stepper {
    /// Skips an animation, or has the computer move, or lets a tick pass while nobody can act. Returns false if
    /// there was nothing left to do. The step is saved before it returns, so whatever is printed has been stored.
    pub fn step(&mut self, client: &Client) -> Result<bool> {
        let mut room = client.locked();
        if !std::mem::replace(&mut self.has_settled, true) {
            room.settle()?;
        } else if !room.play_computer_turn()? {
            self.ticks_waited += 1;
            if self.ticks_waited > LONGEST_ANIMATION || !room.wait_for_a_turn()? {
                return Ok(false);
            }
            room.settle()?;
        }
        room.save();
        if room.view()?.outcome.is_some() {
            room.finish()?;
        }
        Ok(true)
    }
}

impl Client {
    /// Skips to the end of the animation, if one is playing.
    pub fn settle(&self) -> Result<()> {
        self.locked().settle()
    }

    /// Lets the ticks of `duration` pass, if the game's own clock is running.
    pub fn let_time_pass(&self, duration: Duration) -> Result<()> {
        self.locked().let_time_pass(duration)
    }
}
