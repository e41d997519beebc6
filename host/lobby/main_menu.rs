//! The main menu, and the menus under it that belong to no game.

use std::cmp::Reverse;

use super::page_model::{MenuEntry, PageModel, back, numbered};
use super::place::{MenuAction, Place};
use super::state::LobbyState;
use super::{game_menus, resuming, room_list};
use crate::catalog::{Entry, Status};
use crate::text::{Language, say};

/// The main menu's id.
pub(crate) const MAIN_PAGE: &str = "main";
const MOST_TO_CONTINUE: usize = 4;

pub(super) fn main_menu(lobby: &LobbyState) -> PageModel {
    let language = lobby.player.language;
    let account = match lobby.player.account() {
        Some(account) => say!(language, "main-account-of", name = &account.name),
        None => say!(language, "main-account"),
    };
    let mut entries = games(lobby);
    if lobby.abilities.has_own_layout {
        entries.extend(latest_saves(lobby));
    }
    entries.extend(room_list::main_entries(lobby));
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
    let ids = lobby.arcade.store.games_last_saved(lobby.player.id()).unwrap_or_default();
    let games = ids.iter().filter_map(|id| lobby.arcade.listed_game(id).ok());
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

/// The games alone, to choose one for some purpose.
pub(super) fn games_menu(lobby: &LobbyState, id: &str, title: String) -> PageModel {
    PageModel::new(id, title).menu(games(lobby).into_iter().chain([back(lobby.player.language)]))
}

fn games(lobby: &LobbyState) -> Vec<MenuEntry> {
    let (catalog, language) = (lobby.arcade.catalog(), lobby.player.language);
    let entries = catalog.entries().iter();
    // Broken files, and which file has replaced a game, are only for someone who can do something about it.
    let shows_files = lobby.hosting.reaches_files();
    let listed = entries.filter(|entry| shows_files || entry.summary().is_some());
    numbered(listed.map(|entry| game_entry(entry, shows_files && entry.replaces_bundled, language)))
}

fn game_entry(entry: &Entry, is_replacement: bool, language: Language) -> MenuEntry {
    let (label, detail) = match &entry.status {
        Status::Ready(game) if is_replacement => (
            say!(language, "main-replacement", title = game.title.clone()),
            say!(
                language,
                "main-replacement-detail",
                path = entry.source.to_string(),
                summary = game.summary.clone()
            ),
        ),
        Status::Ready(game) => (game.title[language].clone(), game.summary[language].clone()),
        Status::Unknown => (entry.source.stem().into(), say!(language, "main-unknown-detail")),
        Status::Broken(error) => {
            (say!(language, "main-broken", name = &*entry.source.stem()), error.message(language))
        }
    };
    let mut listed = MenuEntry::new(label, MenuAction::Open(entry.clone())).detail(detail);
    listed.item.game = Some(entry.clone());
    listed
}
