//! Asks the computer player, in the match's own instance.

use crate::contract::{Input, Plan, Seat, Step};
use crate::error::Result;
use crate::play::Match;
use crate::text::phrase;

/// Has the computer player think for each of `seats`, at every strength.
pub(super) fn ask_for_advice(played: &mut Match, seats: &[Seat]) -> Result<()> {
    let Some(top) = played.rules().top_strength() else { return Ok(()) };
    let mut questions =
        seats.iter().flat_map(|&seat| (0..=top).map(move |strength| (seat, strength)));
    questions.try_for_each(|(seat, strength)| advice(played, seat, strength).map(drop))
}

/// A plan whose actions exist. Its seed follows from the match, so the audit asks what random play asked.
pub(super) fn advice(played: &mut Match, seat: Seat, strength: u8) -> Result<Plan> {
    let now = played.timeline().end();
    let plan = played.suggest(seat, strength, (now.inputs as u64) << 32 | u64::from(now.ticks))?;
    for step in &plan.steps {
        if let Step::Send(Input::Press(action) | Input::Release(action)) = step
            && played.rules().action(action).is_none()
        {
            return Err(phrase!("check-unknown-action", action = action).into());
        }
    }
    Ok(plan)
}
