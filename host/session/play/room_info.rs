//! What a match's page says of the server's room that it is in.

use std::time::{Duration, Instant};

use serde::Serialize;

use super::Playing;
use crate::contract::Seat;
use crate::session::context::Context;
use crate::text::{Phrase, phrase};

/// A longer time is not counted down.
const LONGEST_COUNTDOWN: Duration = Duration::from_secs(3600);

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct RoomInfo {
    pub name: String,
    pub is_own_turn: bool,
    /// Until somebody forfeits, if that is soon.
    pub seconds_left: Option<u64>,
    pub onlookers: usize,
    /// The seats for whose move the match waits, and those whose players are away.
    pub turn: Vec<Seat>,
    pub absent: Vec<Seat>,
    pub is_over: bool,
    /// Why the player has nothing to do, if so.
    pub waiting: Option<String>,
}

impl Playing {
    pub(super) fn room_info(&self, context: &Context) -> Option<RoomInfo> {
        let (admission, status) = (self.admission.as_ref()?, self.shown.as_ref()?.status.as_ref()?);
        let is_watching = admission.seat.is_none_or(|seat| status.withdrawn.contains(&seat));
        let is_own_turn = admission.seat.is_some_and(|seat| status.turn.contains(&seat));
        let naming = |phrase: Phrase, seats: &[Seat]| {
            let names: Vec<_> = seats.iter().map(|&seat| self.info.name(seat)).collect();
            Some(phrase.with("names", names.join(", ")))
        };
        let waiting = match (&status.absent[..], &status.turn[..]) {
            _ if status.is_over || is_own_turn => None,
            (absent @ [_, ..], _) if status.is_gathering => {
                naming(phrase!("status-waiting"), absent)
            }
            (absent @ [_, ..], _) if self.info.is_real_time || is_watching => {
                naming(phrase!("status-left"), absent)
            }
            (absent @ [_, ..], _) => naming(phrase!("status-away"), absent),
            _ if is_watching => Some(phrase!("status-watching")),
            (_, turn @ [_, ..]) => naming(phrase!("status-waiting"), turn),
            _ => None,
        };
        let left = self.deadline().map(|at| at.saturating_duration_since(context.now));
        let left = left.filter(|left| *left <= LONGEST_COUNTDOWN);
        Some(RoomInfo {
            name: admission.summary.record.name.clone(),
            is_own_turn,
            seconds_left: left.map(|left| left.as_millis().div_ceil(1000) as u64),
            onlookers: status.onlookers,
            turn: status.turn.clone(),
            absent: status.absent.clone(),
            is_over: status.is_over,
            waiting: waiting.map(|waiting| waiting.say(context.language())),
        })
    }

    /// When [`RoomInfo::seconds_left`] next changes, for a front end that shows it.
    pub(super) fn room_clock_changes_at(&self, context: &Context) -> Option<Instant> {
        let deadline = if context.abilities.real_time { self.deadline()? } else { return None };
        let left = deadline.checked_duration_since(context.now + Duration::from_millis(1))?;
        Some(deadline - Duration::from_secs(left.min(LONGEST_COUNTDOWN).as_secs()))
    }

    /// Onlookers get none, as a crowd of them would all wake at once for each second.
    fn deadline(&self) -> Option<Instant> {
        self.admission.as_ref()?.seat?;
        Some(self.shown.as_ref()?.status.as_ref()?.forfeit?.1)
    }
}
