//! A mode's actions, by their names and keys.

use crate::contract::{Key, Seat};
use crate::player::{Control, Keymap};
use crate::text::{Phrase, excerpt, phrase};

/// Each action of `seat`, with its id and its keys.
pub(super) fn action_list(keymap: &Keymap, seat: Seat) -> String {
    let list = controls(keymap, seat).map(|control| {
        let keys = control.keys.iter().map(Key::to_string).filter(|key| *key != control.action);
        let names: Vec<_> = [control.action.clone()].into_iter().chain(keys).collect();
        format!("{} ({})", control.label, names.join(", "))
    });
    list.collect::<Vec<_>>().join("; ")
}

/// The id of the action whose id or key `line` names.
pub(super) fn action_named(keymap: &Keymap, seat: Seat, line: &str) -> Result<String, Phrase> {
    let word = line.trim();
    let key = if word.is_empty() { Some(Key::Enter) } else { Key::from_name(word) };
    let has_key = |control: &&Control| key.is_some_and(|key| control.keys.contains(&key));
    (controls(keymap, seat).find(|control| control.action.eq_ignore_ascii_case(word)))
        .or_else(|| controls(keymap, seat).find(has_key))
        .map(|control| control.action.clone())
        .ok_or_else(|| phrase!("lines-no-such-action", typed = excerpt(word)))
}

fn controls(keymap: &Keymap, seat: Seat) -> impl Iterator<Item = &Control> {
    keymap.controls.iter().filter(move |control| control.seat.is_none_or(|own| own == seat))
}
