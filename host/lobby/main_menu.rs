//! The main menu, and the menus under it that belong to no game.

use super::page::Front;
use super::page_model::{MenuEntry, PageModel, back, numbered};
use super::place::{MenuAction, Place};
use super::state::LobbyState;
use crate::catalog::{Entry, Status};
use crate::text::{Language, say};

pub(super) fn main_menu(lobby: &LobbyState) -> PageModel {
    let language = lobby.player.language;
    let account = match &lobby.player.account {
        Some(account) => say!(language, "main-account-of", name = &account.name),
        None => say!(language, "main-account"),
    };
    let mut entries = games(lobby);
    entries.extend([
        MenuEntry::new(account, MenuAction::Go(Place::Account))
            .key("a")
            .detail(say!(language, "main-account-detail")),
        MenuEntry::new(say!(language, "main-settings"), MenuAction::Go(Place::Settings))
            .key("b")
            .detail(say!(language, "main-settings-detail")),
    ]);
    if lobby.front == Front::Lines {
        let label = say!(language, "lobby-high-scores");
        entries.push(MenuEntry::new(label, MenuAction::Go(Place::ScoredGames)).key("c"));
    }
    entries.push(MenuEntry::new(say!(language, "lobby-quit"), MenuAction::Back).key("0"));
    PageModel::new("main", say!(language, "main-title")).menu(entries)
}

pub(super) fn scored_games_menu(lobby: &LobbyState) -> PageModel {
    let entries = games(lobby).into_iter().chain([back(lobby.player.language)]);
    PageModel::new("scored-games", say!(lobby.player.language, "lobby-high-scores")).menu(entries)
}

fn games(lobby: &LobbyState) -> Vec<MenuEntry> {
    let catalog = lobby.arcade.catalog();
    let entries = catalog.entries().iter();
    let mut entries = numbered(entries.map(|entry| game_entry(entry, lobby.player.language)));
    if lobby.front == Front::Screen {
        // A shortcut is one key.
        entries.iter_mut().skip(9).for_each(|entry| entry.item.key.clear());
    }
    entries
}

fn game_entry(entry: &Entry, language: Language) -> MenuEntry {
    let (label, detail) = match &entry.status {
        Status::Ready(game) if entry.replaces_bundled => (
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
