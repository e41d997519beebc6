//! The pages on which settings are changed.

use super::modes::each_once;
use super::page::{Block, Question};
use super::page_model::{MenuEntry, PageModel, back, lettered, numbered};
use super::place::{MenuAction, Place};
use super::setting_field::{SettingField, Target};
use super::state::LobbyState;
use crate::catalog::Game;
use crate::config::{Change, HandlingTime, Volume};
use crate::contract::{Mode, Setting, SettingKind, SettingValue, Tone};
use crate::error::{Error, Result};
use crate::look::{Appearance, GraphicsChoice, Theme};
use crate::play::offered_settings;
use crate::store::GameKey;
use crate::text::{Language, phrase, say};

pub(super) fn settings_menu(lobby: &LobbyState) -> PageModel {
    let (player, abilities) = (&lobby.player, lobby.abilities);
    let mut fields = vec![SettingField::language(player), SettingField::theme(player, abilities)];
    let handling = HandlingTime::ALL.map(|time| SettingField::handling(player, time, abilities));
    if abilities.has_own_layout {
        fields.extend([SettingField::motion(player), SettingField::volume(player, abilities)]);
        fields.extend(handling);
    } else if abilities.real_time {
        fields.extend(handling);
        fields.extend([
            SettingField::charset(player),
            SettingField::graphics(player),
            SettingField::motion(player),
        ]);
        // Over SSH there is no sound.
        fields
            .extend(lobby.hosting.reaches_files().then(|| SettingField::volume(player, abilities)));
    }
    // On a screen one key chooses, so after 9 come letters.
    let mut rest = fields.into_iter().map(field_entry);
    let mut entries = numbered(rest.by_ref().take(9));
    entries.extend(lettered(rest));
    entries.push(back(lobby.player.language));
    PageModel::new("settings", say!(lobby.player.language, "main-settings")).menu(entries)
}

/// The settings of `modes`, each once.
pub(super) fn game_fields<'a>(
    lobby: &LobbyState,
    game: &Game,
    modes: impl IntoIterator<Item = &'a Mode>,
) -> Vec<MenuEntry> {
    // If the game fails here it fails again at the start, where the player is told.
    let settings = each_once(modes.into_iter().flat_map(|mode| {
        lobby
            .unlocked_settings(game, mode)
            .unwrap_or_else(|_| offered_settings(mode, lobby.player.language))
    }));
    let choices = lobby.choices(game);
    let fields = settings
        .into_iter()
        .map(|setting| SettingField::of_game(game, setting, &choices, lobby.player.language));
    fields.map(field_entry).collect()
}

pub(super) fn field_entry(field: SettingField) -> MenuEntry {
    let (value, help) = (field.setting.label_of(&field.value), field.help.clone());
    let entry = MenuEntry::new(field.setting.label.clone(), MenuAction::Go(Place::Setting(field)));
    entry.value(value).detail(help)
}

pub(super) fn field_page(lobby: &LobbyState, field: &SettingField) -> PageModel {
    let language = lobby.player.language;
    let SettingField { setting, value, .. } = field;
    let now = vec![(say!(language, "settings-now"), setting.label_of(value))];
    let model = PageModel::new(format!("setting/{}", setting.id), &setting.label);
    let is_explained = !lobby.abilities.scripted && !field.help.is_empty();
    let model = if is_explained { model.paragraph(&field.help) } else { model };
    let model = model.block(Block::Fields(now));
    let set = |text: &str| MenuAction::Set(field.clone(), text.into());
    let label = match &setting.kind {
        SettingKind::Choice { choices, .. } => {
            let entries =
                choices.iter().map(|choice| MenuEntry::new(&choice.label, set(&choice.id)));
            let is_current = |action: &MenuAction| matches!(action, MenuAction::Set(_, id) if *id == value.to_string());
            return model.menu(numbered(entries)).preselect(is_current);
        }
        SettingKind::Number { least, most, .. } => {
            say!(language, "settings-ask-number", least = *least, most = *most)
        }
        SettingKind::Text { longest, .. } => {
            say!(language, "settings-ask-text", longest = *longest)
        }
    };
    model.ask(Question::Text { label, secret: false }, set(""))
}

pub(super) fn step(lobby: &mut LobbyState, field: &SettingField, forward: bool) -> Result<()> {
    match field.neighbour(forward) {
        value if value == field.value => Ok(()),
        value => apply(lobby, field, &value),
    }
}

/// Takes the answer to the field's own page.
pub(super) fn set(lobby: &mut LobbyState, field: &SettingField, typed: &str) -> Result<()> {
    let value = parse(field, typed)?;
    lobby.go_back();
    let applied = apply(lobby, field, &value);
    let label = match field.target {
        Target::Language => SettingField::language(&lobby.player).setting.label,
        _ => field.setting.label.clone(),
    };
    let value = field.setting.label_of(&value);
    lobby.tell(Tone::Good, phrase!("settings-changed", setting = label, value = value));
    applied
}

pub(super) fn set_in_place(
    lobby: &mut LobbyState,
    field: &SettingField,
    typed: &str,
) -> Result<()> {
    apply(lobby, field, &parse(field, typed)?)
}

/// An error names the setting by its label, and not by its id.
fn parse(field: &SettingField, typed: &str) -> Result<SettingValue> {
    Ok(Setting { id: field.setting.label.clone(), ..field.setting.clone() }.parse(typed)?)
}

fn apply(lobby: &mut LobbyState, field: &SettingField, value: &SettingValue) -> Result<()> {
    let text = value.to_string();
    let number = text.parse().unwrap_or_default();
    let stored = match &field.target {
        Target::Language => {
            lobby.change_setting(Change::Language(Language::from_tag(&text).unwrap_or_default()))
        }
        Target::Theme => {
            lobby.change_setting(Change::Theme(Theme::from_name(&text).unwrap_or_default()))
        }
        Target::Charset => change_to(lobby, &Appearance::CHARSETS, &text, Change::Charset),
        Target::Graphics => change_to(lobby, &GraphicsChoice::ALL, &text, Change::Graphics),
        Target::Motion => change_to(lobby, &Appearance::MOTIONS, &text, Change::Motion),
        Target::Volume => lobby.change_setting(Change::Volume(Volume(number as u8))),
        Target::Handling(time) => lobby.change_setting(Change::Handling(*time, number)),
        Target::MoveClock => {
            lobby.move_seconds = Some(number).filter(|&seconds| seconds > 0);
            Ok(())
        }
        Target::Game(game) => choose(lobby, game, &field.setting.id, &text),
    };
    stored.map_err(not_stored)
}

fn change_to<T: Copy>(
    lobby: &mut LobbyState,
    named: &[(&'static str, T)],
    name: &str,
    change: fn((&'static str, T)) -> Change,
) -> Result<()> {
    let chosen = named.iter().find(|(known, _)| *known == name);
    chosen.map_or(Ok(()), |&chosen| lobby.change_setting(change(chosen)))
}

fn choose(lobby: &mut LobbyState, game: &GameKey, id: &str, value: &str) -> Result<()> {
    let player = lobby.player.id();
    let chosen = lobby.chosen.entry((game.clone(), player)).or_default();
    chosen.insert(id.into(), value.into());
    if !player.is_for_one_visit() {
        lobby.arcade.store.choose(game, player, id, value)?;
        // The store now has it, and a finished match may put a later choice there.
        if lobby.options.choices.is_empty() {
            chosen.remove(id);
        }
    }
    Ok(())
}

pub(super) fn not_stored(error: Error) -> Error {
    phrase!("settings-not-stored", error = error.into_phrase()).into()
}
