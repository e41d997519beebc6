//! Rebinding a game's keys.

use super::modes::modes;
use super::page::Question;
use super::page_model::{MenuEntry, PageModel, back, numbered};
use super::place::{GamePlace, MenuAction};
use super::settings::not_stored;
use super::state::LobbyState;
use crate::catalog::Game;
use crate::config::{Change, Scope};
use crate::contract::{Key, Mode, Tone};
use crate::error::Result;
use crate::player::{Control, Player};
use crate::text::{Language, pad, phrase, say, width};

/// The list of controls, or the choice of mode if they differ. `None` for a game without actions.
pub(super) fn first_place(player: &Player, game: &Game) -> Option<GamePlace> {
    match &layouts(player, game)[..] {
        [] => None,
        [(only, _)] => Some(GamePlace::Keys(*only)),
        _ => Some(GamePlace::KeyedModes),
    }
}

pub(super) fn modes_menu(player: &Player, game: &Game) -> PageModel {
    let language = player.language;
    let entries = layouts(player, game).into_iter().map(|(index, alike)| {
        let titles: Vec<_> = alike.iter().map(|mode| mode.title.as_str()).collect();
        MenuEntry::new(titles.join(", "), GamePlace::Keys(index).of(game))
    });
    keys_page(player, game, format!("{}/keys", game.id()))
        .menu(numbered(entries).into_iter().chain([back(language)]))
}

pub(super) fn controls_menu(player: &Player, game: &Game, index: usize) -> PageModel {
    let language = player.language;
    let mode = &game.manifest(language).modes[index];
    let controls = player.keymap(game, mode).controls;
    let columns =
        controls.iter().map(|control| width(&label(control, language))).max().unwrap_or(0);
    let entries = controls.into_iter().map(|control| {
        let keys: Vec<_> = control.keys.iter().map(|key| key.label(language)).collect();
        let keys = if keys.is_empty() { say!(language, "keys-none") } else { keys.join(", ") };
        let label = format!("{}  {keys}", pad(&label(&control, language), columns));
        MenuEntry::new(label, GamePlace::Rebind(index, control).of(game))
            .detail(say!(language, "keys-detail"))
    });
    let reset = MenuEntry::new(say!(language, "keys-reset"), MenuAction::DefaultKeys(game.clone()));
    keys_page(player, game, format!("{}/keys/{}", game.id(), mode.id))
        .menu(entries.chain([reset, back(language)]))
}

/// A page of keys, which starts with the key bindings in `config.toml` that match no action.
fn keys_page(player: &Player, game: &Game, id: String) -> PageModel {
    let language = player.language;
    let complaints = player.config.unknown_keys(game.manifest(language));
    let model = PageModel::new(id, say!(language, "lobby-keys"));
    complaints.iter().map(|complaint| complaint.say(language)).fold(model, PageModel::paragraph)
}

pub(super) fn key_question(
    game: &Game,
    mode: usize,
    control: &Control,
    language: Language,
) -> PageModel {
    let label = say!(language, "keys-ask", control = label(control, language));
    PageModel::new(format!("{}/key", game.id()), say!(language, "lobby-keys")).ask(
        Question::Key { label },
        MenuAction::Bind(game.clone(), mode, control.clone(), Key::Enter),
    )
}

/// Gives `key` to `control`, and takes it from the others, in the modes that are shown with mode `index`.
pub(super) fn bind(
    lobby: &mut LobbyState,
    game: &Game,
    index: usize,
    control: &Control,
    key: Key,
) -> Result<()> {
    if !key.is_claimable() {
        return Err(phrase!("keys-unusable").into());
    }
    lobby.go_back();
    let shown = &game.manifest(lobby.player.language).modes[index];
    let keymap = lobby.player.keymap(game, shown);
    let is_loser = |other: &&Control| other.name() != control.name() && other.keys.contains(&key);
    let losers: Vec<_> = keymap.controls.iter().filter(is_loser).collect();
    for loser in &losers {
        lobby.tell(
            Tone::Plain,
            phrase!("keys-taken", control = label(loser, lobby.player.language)),
        );
    }
    let mut changes = Vec::new();
    let groups = layouts(&lobby.player, game).into_iter().map(|(_, alike)| alike);
    for mode in groups.filter(|alike| alike.iter().any(|mode| mode.id == shown.id)).flatten() {
        let change = |control: &Control, keys| Change::Keys {
            game: game.name(),
            mode: mode.id.clone(),
            control: control.name(),
            keys,
        };
        changes.push(change(control, vec![key]));
        // A key that is not in the mode's own table gives way by itself.
        let own = lobby.player.config.keys.get(&Scope::new(&game.name(), Some(&mode.id)));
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
    let stored: Vec<_> = changes.into_iter().map(|change| lobby.change_setting(change)).collect();
    stored.into_iter().collect::<Result<()>>().map_err(not_stored)
}

pub(super) fn tell_of_unknown_keys(lobby: &mut LobbyState, game: &Game) {
    for complaint in lobby.player.config.unknown_keys(game.manifest(lobby.player.language)) {
        lobby.tell(Tone::Bad, complaint);
    }
}

pub(super) fn restore_keys(lobby: &mut LobbyState, game: &Game) -> Result<()> {
    lobby.tell(Tone::Good, phrase!("keys-restored"));
    lobby.change_setting(Change::DefaultKeys { game: game.name() }).map_err(not_stored)
}

/// The modes that have actions, grouped by having the same ones on the same keys, each group with the
/// index of its first.
fn layouts<'a>(player: &Player, game: &'a Game) -> Vec<(usize, Vec<&'a Mode>)> {
    let keymap = |mode| player.keymap(game, mode);
    let mut layouts = Vec::<(usize, Vec<&Mode>)>::new();
    for (index, mode) in modes(game, player.language).filter(|(_, mode)| !mode.actions.is_empty()) {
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
