//! Asks the computer player, in the match's own instance.

use crate::contract::{Input, Plan, Seat, Step};
use crate::error::Result;
use crate::play::Match;
use crate::progress::Progress;
use crate::text::phrase;

/// Has the computer player think for each of `seats`, at every strength, and as deep as it would in play.
pub(super) fn ask_for_advice(played: &mut Match, seats: &[Seat]) -> Result<()> {
    let Some(top) = played.rules().top_strength() else { return Ok(()) };
    let mut questions =
        seats.iter().flat_map(|&seat| (0..=top).map(move |strength| (seat, strength)));
    questions.try_for_each(|(seat, strength)| {
        advice(played, seat, strength)?;
        let plan = played.decide(seat, strength, seed(played), &Progress::default())?;
        checked(played, plan).map(drop)
    })
}

/// The computer player's quick plan.
pub(super) fn advice(played: &mut Match, seat: Seat, strength: u8) -> Result<Plan> {
    let plan = played.suggest(seat, strength, seed(played))?;
    checked(played, plan)
}

/// It follows from the match, so the audit asks what random play asked.
fn seed(played: &Match) -> u64 {
    let now = played.timeline().end();
    (now.inputs as u64) << 32 | u64::from(now.ticks)
}

/// Fails unless the plan's actions exist.
fn checked(played: &Match, plan: Plan) -> Result<Plan> {
    for step in &plan.steps {
        if let Step::Send(Input::Press(action) | Input::Release(action)) = step
            && played.rules().action(action).is_none()
        {
            return Err(phrase!("check-unknown-action", action = action).into());
        }
    }
    Ok(plan)
}
