use super::Config;
use crate::contract::{Action, Key, Mode, Seat, Trigger};

/// The keys in force for one mode: the game's defaults, less and plus what the user has rebound.
#[derive(Clone, Debug, Default)]
pub(crate) struct Keymap {
    pub controls: Vec<Control>,
}

/// An action as one seat, or whoever is at the keyboard, does it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Control {
    pub action: String,
    pub label: String,
    pub seat: Option<Seat>,
    pub trigger: Trigger,
    pub keys: Vec<Key>,
}

impl Keymap {
    pub fn new(config: &Config, game: &str, mode: &Mode) -> Self {
        let mut controls: Vec<_> = mode.actions.iter().flat_map(default_controls).collect();
        let rebound = |control: &Control| config.keys.get(game)?.get(&control.name());
        // A key that the user gave to one control no longer does what it did by default.
        let taken: Vec<_> = controls.iter().filter_map(rebound).flatten().collect();
        for control in &mut controls {
            match rebound(control) {
                Some(keys) => control.keys.clone_from(keys),
                None => control.keys.retain(|key| !taken.contains(&key)),
            }
        }
        Self { controls }
    }

    /// What `key` does. When seats share it, one of `active` has it.
    pub fn control(&self, key: Key, active: &[Seat]) -> Option<&Control> {
        let bound = || self.controls.iter().filter(move |control| control.keys.contains(&key));
        bound()
            .find(|control| control.seat.is_none_or(|seat| active.contains(&seat)))
            .or_else(|| bound().next())
    }
}

impl Control {
    /// Its name in `config.toml`.
    pub fn name(&self) -> String {
        match self.seat {
            None => self.action.clone(),
            Some(seat) => format!("{}@{}", self.action, seat + 1),
        }
    }
}

fn default_controls(action: &Action) -> impl Iterator<Item = Control> {
    let mut seats: Vec<_> = action.bindings.iter().map(|binding| binding.seat).collect();
    seats.sort_unstable();
    seats.dedup();
    if seats.is_empty() {
        seats.push(None);
    }
    seats.into_iter().map(|seat| Control {
        action: action.id.clone(),
        label: action.label.clone(),
        seat,
        trigger: action.trigger,
        keys: action
            .bindings
            .iter()
            .filter(|binding| binding.seat == seat)
            .map(|binding| binding.key)
            .collect(),
    })
}
