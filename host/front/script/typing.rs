//! `type`: a line, as the full screen's keyboard would deliver it with the game's default keys.

use crate::catalog::is_bundled;
use crate::contract::{Key, Seat, Verdict};
use crate::error::Result;
use crate::play::Match;
use crate::player::{Config, Keymap};
use crate::text::{Language, Phrase, excerpt, phrase};

/// Returns the game's verdict, and a warning if it took a line that no keyboard could have given it.
pub(super) fn type_text(
    played: &mut Match,
    seat: Seat,
    text: &str,
    language: Language,
) -> Result<(Verdict, Option<Phrase>)> {
    let (game, view) = (played.game().clone(), played.view(Some(seat), language)?);
    let keymap = Keymap::new(&Config::default(), game.id(), played.rules());
    let Some(first) = text.chars().next() else {
        return Ok((played.type_line(seat, text, language)?, None));
    };
    let (key, is_alone) = (Key::typing(first), text.chars().count() == 1);
    let is_typed = view.prompt.as_ref().is_some_and(|prompt| keymap.is_typed(key, prompt));
    // Scripts written for release 1 must go on passing: those of its components, and of the bundled games.
    let is_from_release_1 = || game.preferences().is_none() || is_bundled(game.bytes());
    let control = match &view.prompt {
        Some(prompt) if is_typed => keymap.entered(text, prompt, &[seat]),
        _ => keymap.control(key, &[seat]).filter(|_| is_alone && !is_from_release_1()),
    };
    if let Some(control) = control {
        return Ok((played.tap(control.seat.unwrap_or(seat), &control.action)?, None));
    }

    let verdict = played.type_line(seat, text, language)?;
    let complaint = match &view.prompt {
        _ if is_typed || verdict == Verdict::Rejected => return Ok((verdict, None)),
        Some(_) if is_alone => return Ok((verdict, None)),
        Some(_) => phrase!("script-untypable", text = excerpt(text), key = first),
        None => phrase!("script-no-prompt", text = excerpt(text)),
    };
    if is_from_release_1() {
        return Ok((verdict, Some(complaint)));
    }
    Err(complaint.into())
}
