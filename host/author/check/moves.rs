//! A game must take each move that it lists.

use crate::arcade::Workers;
use crate::contract::Seat;
use crate::contract::bot::LegalMove;
use crate::error::Result;
use crate::play::Match;
use crate::room::{ComputerRole, Room};
use crate::text::{Phrase, excerpt, phrase};

/// How many of one list's moves are played. Each needs a replay of the match so far.
const MOST_TRIED: usize = 4;
const LONGEST_WAIT: u32 = 240;

/// What is wrong with the `moves` of `seat`, if anything. `resumed` gives a copy of the match.
pub(super) fn check(
    seat: Seat,
    moves: &[LegalMove],
    resumed: impl Fn() -> Result<Match>,
) -> Result<Option<Phrase>> {
    for LegalMove { label, plan } in moves.iter().step_by(moves.len().div_ceil(MOST_TRIED).max(1)) {
        let mut room = Room::new(resumed()?, ComputerRole::Absent, Workers::INLINE);
        let before = room.played.rejected().back().copied();
        room.play_plan(seat, plan.steps.clone(), LONGEST_WAIT)?;
        // In real time a match may end in the middle of a move.
        let is_cut_short = room.played.rules().is_real_time() && room.view()?.outcome.is_some();
        if room.played.rejected().back().copied() != before && !is_cut_short {
            return Ok(Some(phrase!("check-move-rejected", label = excerpt(label))));
        }
    }
    Ok(None)
}
