//! `type`: a line, as the full screen's keyboard would deliver it with the game's default keys.

use crate::config::PlayerSettings;
use crate::contract::{Key, Seat, Verdict};
use crate::error::Result;
use crate::play::Match;
use crate::player::Keymap;
use crate::text::{Language, excerpt, phrase};

/// Returns the game's verdict. It fails if the game takes a line that no keyboard could have given it.
pub(super) fn type_text(
    played: &mut Match,
    seat: Seat,
    text: &str,
    language: Language,
) -> Result<Verdict> {
    let (game, view) = (played.game().clone(), played.view(Some(seat), language)?);
    let keymap = Keymap::new(&PlayerSettings::default(), game.id(), played.rules());
    let Some(first) = text.chars().next() else {
        return played.type_line(seat, text, language);
    };
    let (key, is_alone) = (Key::typing(first), text.chars().count() == 1);
    let is_typed = view.prompt.as_ref().is_some_and(|prompt| keymap.is_typed(key, prompt));
    let control = match &view.prompt {
        Some(prompt) if is_typed => keymap.entered(text, prompt, &[seat]),
        _ if is_alone => keymap.control(key, &[seat]),
        _ => None,
    };
    if let Some(control) = control {
        return played.tap(control.seat.unwrap_or(seat), &control.action);
    }

    let verdict = played.type_line(seat, text, language)?;
    match &view.prompt {
        _ if is_typed || verdict == Verdict::Rejected => Ok(verdict),
        Some(_) if is_alone => Ok(verdict),
        Some(_) => Err(phrase!("script-untypable", text = excerpt(text), key = first).into()),
        None => Err(phrase!("script-no-prompt", text = excerpt(text)).into()),
    }
}
