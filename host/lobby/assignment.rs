//! The menus that are fixed by the course assignments which the bundled games come from, as `docs/games`
//! restates them. Their words, order and keys must not change: students' scripts answer them.

use super::account::{Wording, changes, login_entries, remember_entry};
use super::links;
use super::modes::{account_modes, modes};
use super::page_model::{MenuEntry, PageModel, lettered, numbered};
use super::place::{GamePlace, MenuAction, Seating};
use super::settings::game_fields;
use super::state::LobbyState;
use crate::catalog::Game;
use crate::contract::Mode;
use crate::store::Account;
use crate::text::{Language, say};

/// A page's id within the game, its title, and its entries.
type Menu = (&'static str, String, Vec<MenuEntry>);

/// The list of modes. In a game with accounts it is the start menu, and after a login the main menu.
pub(super) fn first_menu(game: &Game, account: Option<&Account>, language: Language) -> Menu {
    match account {
        _ if account_modes(game, language).next().is_none() => mode_menu(game, language),
        None => start_menu(game, language),
        Some(account) => players_menu(game, account, language),
    }
}

fn mode_menu(game: &Game, language: Language) -> Menu {
    let mut entries = numbered(modes(game, language).map(|(index, mode)| {
        MenuEntry::new(&mode.title, MenuAction::Prepare(game.clone(), index)).detail(&mode.summary)
    }));
    entries.push(MenuEntry::new(say!(language, "lobby-quit"), MenuAction::Back).key("0"));
    ("modes", mode_heading(game, language), entries)
}

fn start_menu(game: &Game, language: Language) -> Menu {
    let quit = MenuEntry::new(say!(language, "lobby-quit"), MenuAction::Back);
    let summary = &game.manifest(language).summary;
    let entries = login_entries(Wording::Assignment, language)
        .map(|entry| entry.detail(summary))
        .into_iter()
        .chain([quit]);
    ("start", say!(language, "lobby-start-menu"), numbered(entries))
}

fn players_menu(game: &Game, account: &Account, language: Language) -> Menu {
    let (play, detail) = match account_modes(game, language).collect::<Vec<_>>()[..] {
        [(index, mode)] => (
            MenuAction::Seat(game.clone(), Seating::of(index)),
            summary_with_points(mode, language),
        ),
        _ => (GamePlace::AccountModes.of(game), String::new()),
    };
    let entries = [
        MenuEntry::new(say!(language, "lobby-play", game = game.title()), play).detail(detail),
        MenuEntry::new(say!(language, "lobby-configuration"), GamePlace::Configuration.of(game)),
        MenuEntry::new(say!(language, "lobby-reports"), GamePlace::Reports.of(game)),
        MenuEntry::new(
            say!(language, "lobby-profile"),
            GamePlace::Profile(account.clone()).of(game),
        ),
        MenuEntry::new(say!(language, "lobby-log-out"), MenuAction::LogOut),
    ];
    ("player", say!(language, "lobby-main-menu"), numbered(entries))
}

pub(super) fn configuration_menu(lobby: &LobbyState, game: &Game, language: Language) -> PageModel {
    let mut entries = game_fields(lobby, game, account_modes(game, language).map(|(_, mode)| mode));
    entries.push(to_main_menu(language));
    PageModel::new(format!("{}/configuration", game.id()), say!(language, "lobby-configuration"))
        .menu(lettered(entries))
}

pub(super) fn reports_menu(game: &Game, language: Language) -> PageModel {
    let entries = [
        MenuEntry::new(say!(language, "lobby-last-ten"), GamePlace::LastTen.of(game)),
        MenuEntry::new(say!(language, "lobby-ranking"), GamePlace::Ranking.of(game)),
        to_main_menu(language),
    ];
    PageModel::new(format!("{}/reports", game.id()), say!(language, "lobby-reports"))
        .menu(lettered(entries))
}

pub(super) fn profile_menu(lobby: &LobbyState, game: &Game, account: &Account) -> PageModel {
    let language = lobby.player.language;
    let details = GamePlace::Details(account.clone()).of(game);
    let entries = [MenuEntry::new(say!(language, "lobby-details"), details)]
        .into_iter()
        .chain(changes(account, Wording::Assignment, language))
        .chain([to_main_menu(language)])
        .chain(links::entry(lobby))
        .chain(remember_entry(lobby));
    PageModel::new(format!("{}/profile", game.id()), say!(language, "lobby-profile"))
        .menu(lettered(entries))
}

/// A mode's summary, and what a win earns an account.
pub(super) fn summary_with_points(mode: &Mode, language: Language) -> String {
    match mode.win_points {
        0 => mode.summary.clone(),
        points => say!(language, "lobby-for-points", summary = &mode.summary, points = points),
    }
}

pub(super) fn mode_heading(game: &Game, language: Language) -> String {
    match game.manifest(language).mode_heading.as_str() {
        "" => say!(language, "lobby-mode-heading"),
        heading => heading.into(),
    }
}

fn to_main_menu(language: Language) -> MenuEntry {
    MenuEntry::new(say!(language, "lobby-to-main-menu"), MenuAction::Back)
}
