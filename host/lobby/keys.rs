//! Rebinding a game's keys.

use super::dial::not_stored;
use super::game_menus::modes;
use super::main_menu::back;
use super::place::{Act, Room};
use super::sheet::{Offer, Sheet, numbered};
use super::{Lobby, Question};
use crate::catalog::Game;
use crate::config::{Change, Control, Keymap};
use crate::contract::{Key, Mode, Tone};
use crate::error::Result;
use crate::host::Host;
use crate::text::{Language, pad, phrase, say, width};

/// The list of controls, or the choice of mode if they differ. `None` for a game without actions.
pub(super) fn first_room(game: &Game) -> Option<Room> {
    match &layouts(game, Language::English)[..] {
        [] => None,
        [(only, _)] => Some(Room::Keys(*only)),
        _ => Some(Room::KeyedModes),
    }
}

pub(super) fn modes_menu(game: &Game, language: Language) -> Sheet {
    let offers = layouts(game, language).into_iter().map(|(index, alike)| {
        let titles: Vec<_> = alike.iter().map(|mode| mode.title.as_str()).collect();
        Offer::new(titles.join(", "), Room::Keys(index).of(game))
    });
    Sheet::new(format!("{}/keys", game.id()), say!(language, "lobby-keys"))
        .menu(numbered(offers).into_iter().chain([back(language)]))
}

pub(super) fn controls_menu(host: &Host, game: &Game, index: usize) -> Sheet {
    let language = host.language;
    let mode = &game.manifest(language).modes[index];
    let controls = Keymap::new(&host.config, game.id(), mode).controls;
    let columns =
        controls.iter().map(|control| width(&label(control, language))).max().unwrap_or(0);
    let offers = controls.into_iter().map(|control| {
        let keys: Vec<_> = control.keys.iter().map(|key| key.label(language)).collect();
        let keys = if keys.is_empty() { say!(language, "keys-none") } else { keys.join(", ") };
        let label = format!("{}  {keys}", pad(&label(&control, language), columns));
        Offer::new(label, Room::Rebind(control).of(game)).detail(say!(language, "keys-detail"))
    });
    let reset = Offer::new(say!(language, "keys-reset"), Act::DefaultKeys(game.clone()));
    Sheet::new(format!("{}/keys/{}", game.id(), mode.id), say!(language, "lobby-keys"))
        .menu(offers.chain([reset, back(language)]))
}

pub(super) fn key_question(game: &Game, control: &Control, language: Language) -> Sheet {
    let label = say!(language, "keys-ask", control = label(control, language));
    Sheet::new(format!("{}/key", game.id()), say!(language, "lobby-keys"))
        .ask(Question::Key { label }, Act::Bind(game.clone(), control.clone(), Key::Enter))
}

impl Lobby {
    /// Gives `key` to `control`, and takes it from every control that shares a mode with it.
    pub(super) fn bind(
        &mut self,
        host: &mut Host,
        game: &Game,
        control: &Control,
        key: Key,
    ) -> Result<()> {
        if !key.is_claimable() {
            return Err(phrase!("keys-unusable").into());
        }
        self.go_back();
        let change = |control: &Control, keys| Change::Keys {
            game: game.id().into(),
            control: control.name(),
            keys,
        };
        let mut changes = vec![change(control, vec![key])];
        for loser in holders(host, game, control, key) {
            self.tell(Tone::Plain, phrase!("keys-taken", control = label(&loser, host.language)));
            // A default key gives way by itself.
            if host.config.keys.get(game.id()).is_some_and(|own| own.contains_key(&loser.name())) {
                changes.push(change(
                    &loser,
                    loser.keys.iter().copied().filter(|&own| own != key).collect(),
                ));
            }
        }
        // All are made, stored or not, so that no key is left with two meanings.
        let stored: Vec<_> = changes.iter().map(|change| host.change(change)).collect();
        stored.into_iter().collect::<Result<()>>().map_err(not_stored)
    }

    pub(super) fn restore_keys(&mut self, host: &mut Host, game: &Game) -> Result<()> {
        self.tell(Tone::Good, phrase!("keys-restored"));
        host.change(&Change::DefaultKeys { game: game.id().into() }).map_err(not_stored)
    }
}

/// The other controls that have `key`, in the modes that have `control`.
fn holders(host: &Host, game: &Game, control: &Control, key: Key) -> Vec<Control> {
    let keymaps =
        modes(game, host.language).map(|(_, mode)| Keymap::new(&host.config, game.id(), mode));
    let mut holders: Vec<_> = keymaps
        .filter(|keymap| keymap.controls.iter().any(|each| each.name() == control.name()))
        .flat_map(|keymap| keymap.controls)
        .filter(|other| other.name() != control.name() && other.keys.contains(&key))
        .collect();
    holders.sort_by_key(Control::name);
    holders.dedup_by_key(|holder| holder.name());
    holders
}

/// The modes that have actions, grouped by having the same ones, each group with the index of its first.
fn layouts(game: &Game, language: Language) -> Vec<(usize, Vec<&Mode>)> {
    let mut layouts = Vec::<(usize, Vec<&Mode>)>::new();
    for (index, mode) in modes(game, language).filter(|(_, mode)| !mode.actions.is_empty()) {
        match layouts.iter_mut().find(|(_, alike)| alike[0].actions == mode.actions) {
            Some((_, alike)) => alike.push(mode),
            None => layouts.push((index, vec![mode])),
        }
    }
    layouts
}

fn label(control: &Control, language: Language) -> String {
    match control.seat {
        None => control.label.clone(),
        Some(seat) => say!(language, "keys-of-seat", control = &control.label, number = seat + 1),
    }
}
