//! Holds a game to what it says of quiet time.

use super::replays::{SeatViews, differ, seat_views};
use crate::error::Result;
use crate::play::Match;
use crate::text::{Language, Phrase, phrase};

/// The promise is followed this far, and views are compared after each of its first ticks and after the last.
const MOST_TICKS: u32 = 3600;
const SINGLE_TICKS: u32 = 64;

/// How a view changed within the ticks that a match has `promised` to be quiet, if one did. `seen` is what it
/// shows now, and `copy` makes the same match again, on which ticks can be tried.
pub(super) fn check(
    promised: u32,
    seen: &SeatViews,
    copy: impl FnOnce() -> Result<Match>,
) -> Result<Option<Phrase>> {
    if promised == 0 {
        return Ok(None);
    }
    let (mut copy, last, mut passed) = (copy()?, promised.min(MOST_TICKS), 0);
    while passed < last {
        let ticks = if passed < SINGLE_TICKS { 1 } else { last - passed };
        copy.tick(ticks)?;
        passed += ticks;
        if let Some(difference) = differ(seen, &seat_views(&mut copy, Language::English)?) {
            let cause = phrase!(
                "check-not-quiet",
                promised = promised,
                ticks = passed,
                difference = difference
            );
            return Ok(Some(cause));
        }
    }
    Ok(None)
}
