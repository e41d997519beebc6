//! The games as a menu's entries: the first few of them, or a search among all.

use super::page::Search;
use super::page_model::{MenuEntry, PageModel, back, numbered};
use super::place::{MenuAction, Place};
use super::query::{Order, SHOWN_AT_ONCE};
use super::state::LobbyState;
use crate::catalog::{Entry, Origin, Status};
use crate::store::GameKey;
use crate::text::{Language, say, unaccented};

/// So many have a digit for a key. More than that need a search.
const MOST_LISTED: usize = 9;
/// It opens the search from the main menu.
const SEARCH_KEY: &str = "/";

/// For the main menu. A script may answer with any installed game's number, so it is shown all of those.
pub(super) fn first_games(lobby: &LobbyState) -> Vec<MenuEntry> {
    let catalog = lobby.arcade.catalog();
    let all = || visible(lobby, catalog.entries());
    let is_listed = |&(place, entry): &(usize, &Entry)| {
        place < MOST_LISTED
            || lobby.abilities.scripted && entry.source.origin().publisher().is_none()
    };
    let mut entries =
        numbered(all().enumerate().filter(is_listed).map(|(_, entry)| game_entry(lobby, entry)));
    let (count, language) = (all().count(), lobby.player.language);
    if count > MOST_LISTED {
        let entry = MenuEntry::new(
            say!(language, "search-entry", count = count),
            MenuAction::Go(Place::Games),
        );
        entries.push(entry.key(SEARCH_KEY).detail(say!(language, "search-entry-detail")));
    }
    entries
}

/// The games alone, to choose one for some purpose.
pub(super) fn games_menu(lobby: &LobbyState, id: &str, title: String) -> PageModel {
    let catalog = lobby.arcade.catalog();
    let all: Vec<_> = visible(lobby, catalog.entries()).collect();
    let is_search = matches!(lobby.place(), Place::Games);
    if !is_search && (all.len() <= MOST_LISTED || lobby.abilities.scripted) {
        let entries = numbered(all.into_iter().map(|entry| game_entry(lobby, entry)));
        return PageModel::new(id, title)
            .menu(entries.into_iter().chain([back(lobby.player.language)]));
    }
    let found = search(lobby, all);
    let entries = found.iter().map(|entry| game_entry(lobby, entry));
    searchable(PageModel::new(id, title), lobby, &Order::ALL, entries)
}

/// Gives a page as many of the `found` entries as the player has asked for, and the means to narrow them.
pub(super) fn searchable(
    model: PageModel,
    lobby: &LobbyState,
    orders: &[Order],
    found: impl ExactSizeIterator<Item = MenuEntry>,
) -> PageModel {
    let (query, language, count) = (&lobby.query, lobby.player.language, found.len());
    let mut entries: Vec<_> = found.take(SHOWN_AT_ONCE + query.more).collect();
    if entries.len() < count {
        entries.push(MenuEntry::new(say!(language, "search-more"), MenuAction::ShowMore));
    }
    let search = Search {
        text: query.text.clone(),
        orders: orders.iter().map(|order| order.name().say(language)).collect(),
        order: orders.iter().position(|order| *order == query.order).unwrap_or(0),
        count: say!(language, "search-count", count = count),
    };
    let model = PageModel { search: Some(search), ..model };
    if !lobby.abilities.scripted {
        return model.menu(entries);
    }
    let help =
        say!(language, "search-lines", count = say!(language, "search-count", count = count));
    model.paragraph(help).menu(numbered(entries).into_iter().chain([back(language)]))
}

/// Broken files are only for someone who can do something about them.
fn visible<'a>(
    lobby: &LobbyState,
    entries: &'a [Entry],
) -> impl Iterator<Item = &'a Entry> + use<'a> {
    let shows_files = lobby.hosting.reaches_files();
    entries.iter().filter(move |entry| entry.summary().is_some() || shows_files && !entry.is_bot())
}

/// By title, the bundled games come first. A game whose title has what was typed comes before the others.
fn search<'a>(lobby: &LobbyState, all: Vec<&'a Entry>) -> Vec<&'a Entry> {
    let (query, language) = (&lobby.query, lobby.player.language);
    let sort_key = |(place, entry): (usize, &'a Entry)| {
        let (origin, game) = (entry.source.origin(), entry.summary());
        let title = || {
            unaccented(
                &game.map_or(entry.source.stem(), |game| game.title[language].as_str().into()),
            )
        };
        game.map_or_else(|| query.matches(&title()), |game| query.matches(&game.words))
            .then_some(())?;
        let rank = query.rank(|| Some(GameKey::new(&origin, &game?.id)))?;
        let bundled =
            if origin == Origin::Bundled || entry.replaces_bundled { place } else { usize::MAX };
        let title = title();
        let (is_elsewhere, author) = match query.order {
            Order::Author => {
                let author = game.map(|game| unaccented(&game.author)).unwrap_or_default();
                (author.is_empty(), author)
            }
            _ => (query.order == Order::Title && !query.matches(&title), String::new()),
        };
        Some(((rank, is_elsewhere, bundled, author, title), entry))
    };
    let mut found: Vec<_> = all.into_iter().enumerate().filter_map(sort_key).collect();
    found.sort_by(|(one, _), (other, _)| one.cmp(other));
    found.into_iter().map(|(_, entry)| entry).collect()
}

fn game_entry(lobby: &LobbyState, entry: &Entry) -> MenuEntry {
    let (language, is_replacement) =
        (lobby.player.language, entry.replaces_bundled && lobby.hosting.reaches_files());
    let (label, detail) = words_for(entry, is_replacement, language);
    let mut listed = MenuEntry::new(label, MenuAction::Open(entry.clone())).detail(detail);
    listed.item.game = Some(entry.clone());
    if let Some(game) = entry.summary().filter(|_| entry.source.origin() != Origin::Bundled) {
        listed.item.credit = game.credit(language);
    }
    listed
}

/// Its label and its sentence.
fn words_for(entry: &Entry, is_replacement: bool, language: Language) -> (String, String) {
    match &entry.status {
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
    }
}
