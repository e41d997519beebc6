//! The computer player's advice, told as the keys that would follow it.

use crate::contract::{Input, Seat, Step};
use crate::player::Keymap;
use crate::room::Hint;
use crate::text::{Language, say};

/// The line that tells the hint, or that one is on its way.
pub(super) fn hint_text(hint: &Hint, keymap: &Keymap, language: Language) -> String {
    let Hint::Ready(seat, plan) = hint else { return say!(language, "hint-thinking") };
    let keys: Vec<_> =
        plan.steps.iter().filter_map(|step| key_for(step, *seat, keymap, language)).collect();
    let counted = keys.chunk_by(PartialEq::eq).map(|same| match same.len() {
        1 => same[0].clone(),
        times => format!("{}×{times}", same[0]),
    });
    match counted.collect::<Vec<_>>().join(" ") {
        advice if advice.is_empty() => say!(language, "hint-go-on"),
        advice => say!(language, "hint", advice = advice),
    }
}

fn key_for(step: &Step, seat: Seat, keymap: &Keymap, language: Language) -> Option<String> {
    let Step::Send(input) = step else { return None };
    match input {
        Input::Press(action) => {
            let mut controls =
                keymap.controls.iter().filter(|control| control.seat.is_none_or(|own| own == seat));
            let control = controls.find(|control| control.action == *action)?;
            Some(
                control
                    .keys
                    .first()
                    .map_or_else(|| control.label.clone(), |&key| key.label(language)),
            )
        }
        Input::Line(line) if line.is_empty() => Some("Enter".into()),
        Input::Line(line) => Some(format!("\"{line}\"")),
        Input::Character(character) => Some(character.to_string()),
        Input::Click { .. } => Some(say!(language, "hint-click")),
        Input::Release(_)
        | Input::Backspace
        | Input::SeatLeft
        | Input::SeatReturned
        | Input::Resign
        | Input::Forfeit
        | Input::Withdraw { .. } => None,
    }
}
