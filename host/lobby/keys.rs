//! Rebinding a game's keys.

use super::dial::not_stored;
use super::game_menus::modes;
use super::main_menu::back;
use super::place::{Act, Room};
use super::sheet::{Offer, Sheet, numbered};
use super::{Lobby, Question};
use crate::catalog::Game;
use crate::config::{Change, Control, Keymap, Scope};
use crate::contract::{Key, Mode, Tone};
use crate::error::Result;
use crate::host::Host;
use crate::text::{Language, pad, phrase, say, width};

/// The list of controls, or the choice of mode if they differ. `None` for a game without actions.
pub(super) fn first_room(host: &Host, game: &Game) -> Option<Room> {
    match &layouts(host, game)[..] {
        [] => None,
        [(only, _)] => Some(Room::Keys(*only)),
        _ => Some(Room::KeyedModes),
    }
}

pub(super) fn modes_menu(host: &Host, game: &Game) -> Sheet {
    let language = host.language;
    let offers = layouts(host, game).into_iter().map(|(index, alike)| {
        let titles: Vec<_> = alike.iter().map(|mode| mode.title.as_str()).collect();
        Offer::new(titles.join(", "), Room::Keys(index).of(game))
    });
    keys_sheet(host, game, format!("{}/keys", game.id()))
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
        Offer::new(label, Room::Rebind(index, control).of(game))
            .detail(say!(language, "keys-detail"))
    });
    let reset = Offer::new(say!(language, "keys-reset"), Act::DefaultKeys(game.clone()));
    keys_sheet(host, game, format!("{}/keys/{}", game.id(), mode.id))
        .menu(offers.chain([reset, back(language)]))
}

/// A page of keys, which starts with what `config.toml` says of them in vain.
fn keys_sheet(host: &Host, game: &Game, id: String) -> Sheet {
    let language = host.language;
    let complaints = host.config.unknown_keys(game.manifest(language));
    let sheet = Sheet::new(id, say!(language, "lobby-keys"));
    complaints.iter().map(|complaint| complaint.say(language)).fold(sheet, Sheet::paragraph)
}

pub(super) fn key_question(
    game: &Game,
    mode: usize,
    control: &Control,
    language: Language,
) -> Sheet {
    let label = say!(language, "keys-ask", control = label(control, language));
    Sheet::new(format!("{}/key", game.id()), say!(language, "lobby-keys"))
        .ask(Question::Key { label }, Act::Bind(game.clone(), mode, control.clone(), Key::Enter))
}

impl Lobby {
    /// Gives `key` to `control`, and takes it from the others, in the modes that are shown with mode `index`.
    pub(super) fn bind(
        &mut self,
        host: &mut Host,
        game: &Game,
        index: usize,
        control: &Control,
        key: Key,
    ) -> Result<()> {
        if !key.is_claimable() {
            return Err(phrase!("keys-unusable").into());
        }
        self.go_back();
        let shown = &game.manifest(host.language).modes[index];
        let keymap = Keymap::new(&host.config, game.id(), shown);
        let is_loser =
            |other: &&Control| other.name() != control.name() && other.keys.contains(&key);
        let losers: Vec<_> = keymap.controls.iter().filter(is_loser).collect();
        for loser in &losers {
            self.tell(Tone::Plain, phrase!("keys-taken", control = label(loser, host.language)));
        }
        let mut changes = Vec::new();
        let groups = layouts(host, game).into_iter().map(|(_, alike)| alike);
        for mode in groups.filter(|alike| alike.iter().any(|mode| mode.id == shown.id)).flatten() {
            let change = |control: &Control, keys| Change::Keys {
                game: game.id().into(),
                mode: mode.id.clone(),
                control: control.name(),
                keys,
            };
            changes.push(change(control, vec![key]));
            // A key that is not in the mode's own table gives way by itself.
            let own = host.config.keys.get(&Scope::new(game.id(), Some(&mode.id)));
            for loser in
                losers.iter().filter(|loser| own.is_some_and(|own| own.contains_key(&loser.name())))
            {
                changes.push(change(
                    loser,
                    loser.keys.iter().copied().filter(|&kept| kept != key).collect(),
                ));
            }
        }
        // All are made, stored or not, so that no key is left with two meanings.
        let stored: Vec<_> = changes.iter().map(|change| host.change(change)).collect();
        stored.into_iter().collect::<Result<()>>().map_err(not_stored)
    }

    pub(super) fn tell_of_unknown_keys(&mut self, host: &Host, game: &Game) {
        for complaint in host.config.unknown_keys(game.manifest(host.language)) {
            self.tell(Tone::Bad, complaint);
        }
    }

    pub(super) fn restore_keys(&mut self, host: &mut Host, game: &Game) -> Result<()> {
        self.tell(Tone::Good, phrase!("keys-restored"));
        host.change(&Change::DefaultKeys { game: game.id().into() }).map_err(not_stored)
    }
}

/// The modes that have actions, grouped by having the same ones on the same keys, each group with the
/// index of its first.
fn layouts<'a>(host: &Host, game: &'a Game) -> Vec<(usize, Vec<&'a Mode>)> {
    let keymap = |mode| Keymap::new(&host.config, game.id(), mode);
    let mut layouts = Vec::<(usize, Vec<&Mode>)>::new();
    for (index, mode) in modes(game, host.language).filter(|(_, mode)| !mode.actions.is_empty()) {
        match layouts.iter_mut().find(|(_, alike)| keymap(alike[0]) == keymap(mode)) {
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
