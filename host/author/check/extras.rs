//! Holds a game to what it says of progress, of the match that follows, and of resigning.

use super::replays::{differ, seat_views};
use crate::contract::{Seat, Setup};
use crate::error::{Kind, Result};
use crate::play::{Match, first_locked};
use crate::text::{Language, Phrase, phrase};

/// What an older version of the game might have kept, as far as this one can tell.
const FOREIGN_PROGRESS: &str = "-1 99999999999999999999 {\"ñ\":[日";

/// How the finished match `played` breaks a rule of the extras, if it does. A fault is an error.
pub(super) fn check_ending(played: &mut Match) -> Result<Option<Phrase>> {
    let before = seat_views(played, Language::English)?;
    let mut following = played.setup().clone();
    for (seat, player) in (0..).zip(&mut following.players) {
        player.progress = played.progress(seat)?;
        played.progress_to_keep(seat, FOREIGN_PROGRESS)?;
        if played.progress(seat)? != player.progress {
            return Ok(Some(phrase!("check-progress-differs")));
        }
    }
    let [next, in_spanish] =
        [played.next_match(Language::English)?, played.next_match(Language::Spanish)?];
    if next.as_ref().map(|next| &next.settings) != in_spanish.as_ref().map(|next| &next.settings) {
        return Ok(Some(phrase!("check-next-differs")));
    }
    if let Some(difference) = differ(&before, &seat_views(played, Language::English)?) {
        return Ok(Some(phrase!("check-ending-changes", difference = difference)));
    }

    let (game, mode) = (played.game(), played.rules());
    let mut allowed = Vec::new();
    for seat in following.people() {
        allowed.push(game.unlocked_settings(
            mode,
            &following.players[usize::from(seat)].progress,
            Language::English,
        )?);
    }
    let Some(next) = next else { return start(played, &following).map(|_| None) };
    let choices = next.choices();
    let locked: Option<Vec<_>> =
        allowed.iter().map(|unlocked| first_locked(unlocked, &choices)).collect();
    // A match that was itself begun out of order may lead to another such.
    let own = played.setup().choices(mode);
    if let Some([(id, value), ..]) = locked.as_deref()
        && allowed.iter().any(|unlocked| first_locked(unlocked, &own).is_none())
    {
        return Ok(Some(phrase!("check-next-locked", setting = id, value = value)));
    }
    start(played, &following.followed_by(&next, mode))
}

/// Has the game read progress that it did not write. A fault is an error.
pub(super) fn try_foreign_progress(played: &Match) -> Result<()> {
    let mut setup = played.setup().clone();
    let own = setup.players[0].progress.clone();
    for progress in [&own, FOREIGN_PROGRESS] {
        for language in Language::ALL {
            played.game().unlocked_settings(played.rules(), progress, language)?;
        }
    }
    setup
        .players
        .iter_mut()
        .filter(|player| !player.computer)
        .for_each(|player| player.progress = FOREIGN_PROGRESS.into());
    start(played, &setup).map(drop)
}

/// `copy` makes the unfinished match anew.
pub(super) fn check_resigning(
    seats: impl Iterator<Item = Seat>,
    copy: impl Fn() -> Result<Match>,
) -> Result<Option<Phrase>> {
    for seat in seats {
        if !copy()?.press_resign_action(seat)? {
            return Ok(Some(phrase!("check-resign-fails", seat = u32::from(seat) + 1)));
        }
    }
    Ok(None)
}

/// Why the game refuses `setup`, if it does.
fn start(played: &Match, setup: &Setup) -> Result<Option<Phrase>> {
    match Match::start(played.game(), setup) {
        Ok(mut started) => seat_views(&mut started, Language::English).map(|_| None),
        Err(error) if error.kind() == Kind::Fault => Err(error),
        Err(error) => Ok(Some(phrase!("check-next-refused", error = error.into_phrase()))),
    }
}
