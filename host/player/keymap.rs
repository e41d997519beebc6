use std::collections::BTreeSet;

use serde::Serialize;

use crate::config::{PlayerSettings, Scope};
use crate::contract::{Action, Key, Manifest, Mode, Seat, Trigger};
use crate::text::{Phrase, phrase};

/// The keys in force for one mode: the game's defaults, less and plus what the user has rebound.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Keymap {
    pub controls: Vec<Control>,
}

/// An action as one seat, or whoever is at the keyboard, does it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Control {
    pub action: String,
    pub label: String,
    pub seat: Option<Seat>,
    pub trigger: Trigger,
    pub keys: Vec<Key>,
}

impl Keymap {
    pub fn new(config: &PlayerSettings, game: &str, mode: &Mode) -> Self {
        let mut controls: Vec<_> = mode.actions.iter().flat_map(default_controls).collect();
        // The mode's table wins over the game's, and that over the defaults: both for a control's keys,
        // and for a key that two controls claim.
        let tables =
            [Some(mode.id.as_str()), None].map(|id| config.keys.get(&Scope::new(game, id)));
        let mut open: Vec<_> = controls.iter_mut().collect();
        let mut taken = Vec::new();
        for table in tables.into_iter().flatten() {
            let mut given = Vec::<Key>::new();
            open.retain_mut(|control| {
                let Some(keys) = table.get(&control.name()) else { return true };
                control.keys = keys.iter().copied().filter(|key| !taken.contains(key)).collect();
                given.extend(keys);
                false
            });
            taken.append(&mut given);
        }
        for control in open {
            control.keys.retain(|key| !taken.contains(key));
        }
        Self { controls }
    }

    /// For someone who has a keyboard to themselves: the other seats' keys do the same actions for `seat`.
    pub fn for_lone_seat(self, seat: Seat) -> Self {
        let (mut own, others): (Vec<_>, Vec<_>) = self
            .controls
            .into_iter()
            .partition(|control| control.seat.is_none_or(|own| own == seat));
        for mut other in others {
            other.keys.retain(|key| own.iter().all(|control| !control.keys.contains(key)));
            if let Some(same) = own.iter_mut().find(|control| control.action == other.action) {
                // Everyone is shown the first seat's keys, whichever seat they have.
                let at =
                    if other.seat == Some(0) && same.seat.is_some() { 0 } else { same.keys.len() };
                same.keys.splice(at..at, other.keys);
            }
        }
        for control in own.iter_mut().filter(|control| control.seat.is_some()) {
            control.seat = None;
            // The first key is the one that the footer shows.
            control.keys.sort_by_key(|key| !key.is_arrow());
        }
        Self { controls: own }
    }

    /// What `key` does. When seats share it, one of `active` has it.
    pub fn control(&self, key: Key, active: &[Seat]) -> Option<&Control> {
        let bound = || self.controls.iter().filter(move |control| control.keys.contains(&key));
        bound()
            .find(|control| control.seat.is_none_or(|seat| active.contains(&seat)))
            .or_else(|| bound().next())
    }
}

impl PlayerSettings {
    /// A complaint for each of the game's tables and lines that names nothing in it.
    pub fn unknown_keys(&self, manifest: &Manifest) -> Vec<Phrase> {
        let mut complaints = Vec::new();
        for (scope, rebound) in self.keys.iter().filter(|(scope, _)| scope.game == manifest.id) {
            let table = scope.to_string();
            let is_meant = |mode: &&Mode| scope.mode.as_ref().is_none_or(|id| *id == mode.id);
            let modes: Vec<_> = manifest.modes.iter().filter(is_meant).collect();
            if modes.is_empty() {
                let ids: Vec<_> = manifest.modes.iter().map(|mode| mode.id.as_str()).collect();
                complaints.push(phrase!(
                    "keys-no-such-mode",
                    table = table,
                    known = ids.join(", ")
                ));
                continue;
            }
            let controls = modes.iter().flat_map(|mode| &mode.actions).flat_map(default_controls);
            let names: BTreeSet<_> = controls.map(|control| control.name()).collect();
            let known = names.iter().map(String::as_str).collect::<Vec<_>>().join(", ");
            complaints.extend(rebound.keys().filter(|name| !names.contains(*name)).map(|name| {
                phrase!("keys-no-such-action", table = &table, name = name, known = &known)
            }));
        }
        complaints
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
