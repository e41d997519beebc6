//! The main menu, and the menus under it that belong to no game.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::page_model::{MenuEntry, PageModel};
use super::place::{MenuAction, Place};
use super::state::LobbyState;
use super::{game_list, game_menus, more_games, own_games, resuming, room_list};
use crate::text::say;

/// The main menu's id.
pub(crate) const MAIN_PAGE: &str = "main";
const MOST_TO_CONTINUE: usize = 4;

pub(super) fn main_menu(lobby: &LobbyState) -> PageModel {
    let language = lobby.player.language;
    let account = match lobby.player.account() {
        Some(account) => say!(language, "main-account-of", name = &account.name),
        None => say!(language, "main-account"),
    };
    let mut entries = game_list::first_games(lobby);
    if lobby.abilities.has_own_layout {
        entries.extend(latest_saves(lobby));
    }
    entries.extend(room_list::main_entries(lobby));
    entries.extend(own_games::main_entry(lobby));
    entries.extend(more_games::main_entry(lobby));
    entries.extend([
        MenuEntry::new(account, MenuAction::Go(Place::Account))
            .key("a")
            .detail(say!(language, "main-account-detail")),
        MenuEntry::new(say!(language, "main-settings"), MenuAction::Go(Place::Settings))
            .key("b")
            .detail(say!(language, "main-settings-detail")),
    ]);
    if lobby.abilities.scripted {
        let label = say!(language, "lobby-high-scores");
        entries.push(MenuEntry::new(label, MenuAction::Go(Place::ScoredGames)).key("c"));
    }
    if lobby.abilities.quits {
        entries.push(MenuEntry::new(say!(language, "lobby-quit"), MenuAction::Back).key("0"));
    }
    PageModel::new(MAIN_PAGE, say!(language, "main-title")).menu(entries)
}

/// Of all games. One whose saves cannot be read says so in its own menu.
fn latest_saves(lobby: &LobbyState) -> Vec<MenuEntry> {
    let (arcade, mut seen) = (&lobby.arcade, HashSet::new());
    let saved = arcade.store.games_last_saved(lobby.player.id()).unwrap_or_default();
    let names = saved.iter().filter_map(|(_, game)| Some(arcade.summary_of(game)?.name));
    let games = names
        .filter(|name| seen.insert(name.clone()))
        .filter_map(|name| arcade.listed_game(&name).ok());
    let mut saves = Vec::new();
    for game in games.take(MOST_TO_CONTINUE) {
        let offered = resuming::offered_saves(lobby, &game).into_iter().flatten();
        saves.extend(offered.map(|saved| (game.clone(), saved)));
    }
    saves.sort_by_key(|(_, saved)| Reverse(saved.last_played));
    let entries = saves.into_iter().take(MOST_TO_CONTINUE).map(|(game, saved)| {
        let (what, detail) = game_menus::describe_save(lobby, &game, &saved);
        let label = format!("{} · {what}", game.manifest(lobby.player.language).title);
        MenuEntry::new(label, MenuAction::Resume(game, saved)).detail(detail)
    });
    entries.collect()
}
