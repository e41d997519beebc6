//! The player's own timing, applied to a mode's actions.

use std::time::Duration;

use super::MatchScreen;
use super::keyboard::{Repeat, Sent};
use crate::config::{Handling, HandlingTime};
use crate::contract::Input;
use crate::session::MatchCommand;

/// An instant repeat stops here, in a game that refuses no press.
const MOST_AT_ONCE: u8 = 32;
/// In a match by turns, each repeat may be a move.
const SHORTEST_TURN_INTERVAL: Duration = Duration::from_millis(5);

impl MatchScreen {
    pub(super) fn repeat_of(&self, action: &str, handling: Handling) -> Repeat {
        let info = &self.page.info;
        let (delay, interval) = (
            Some(handling.duration(HandlingTime::Delay)),
            handling.duration(HandlingTime::Interval),
        );
        if !info.is_real_time {
            Repeat { delay, interval: interval.max(SHORTEST_TURN_INTERVAL) }
        } else if info.soft_drop_action.as_deref() == Some(action) {
            Repeat { delay: None, interval: handling.duration(HandlingTime::SoftDrop) }
        } else {
            Repeat { delay, interval }
        }
    }

    /// Sends each repeat once, or an instant one until the game refuses it.
    pub(super) fn send_repeats(&mut self, repeats: Sent, handling: Handling) {
        for (seat, input) in repeats {
            let is_instant = matches!(&input, Input::Press(action) if self.repeat_of(action, handling).interval.is_zero());
            let times = if is_instant { MOST_AT_ONCE } else { 1 };
            self.send(MatchCommand::Input { seat, input, times });
        }
    }
}
