//! Browsing another site's catalogue, and installing from it. Only the local player is offered this.

use std::sync::Arc;

use url::Url;

use super::errand::{Errand, Fetched};
use super::game_list::searchable;
use super::page::Question;
use super::page_model::{MenuEntry, PageModel};
use super::place::{MenuAction, Next, Place};
use super::query::Query;
use super::state::LobbyState;
use crate::catalog::credit;
use crate::contract::Tone;
use crate::download::{Catalogue, Offer, address_of, web_address};
use crate::error::Result;
use crate::text::{clean_line, excerpt, phrase, say, shorten, unaccented};

const TEXT_COLUMNS: usize = 200;

pub(super) fn main_entry(lobby: &LobbyState) -> Option<MenuEntry> {
    let language = lobby.player.language;
    (lobby.hosting.reaches_files() && !lobby.abilities.scripted).then(|| {
        let entry =
            MenuEntry::new(say!(language, "more-title"), MenuAction::Go(Place::CatalogueAddress));
        entry.key("m").detail(say!(language, "more-detail"))
    })
}

/// The question starts with a catalogue that the player has installed from.
pub(super) fn ask_for_address(lobby: &mut LobbyState) {
    let from_catalogue =
        |(_, url): &(_, Url)| url.fragment().is_some_and(|name| !name.contains('='));
    if let Some((_, url)) = lobby.arcade.downloaded().into_iter().rfind(from_catalogue) {
        let is_file = url.path().ends_with(".json");
        lobby.typed = url
            [..if is_file { url::Position::AfterQuery } else { url::Position::BeforePath }]
            .into();
    }
    lobby.places.push(Place::CatalogueAddress);
}

pub(super) fn address_page(lobby: &LobbyState) -> PageModel {
    let language = lobby.player.language;
    let question = Question::Text { label: say!(language, "more-address"), secret: false };
    let model = PageModel::new("more-games", say!(language, "more-title"));
    model.paragraph(say!(language, "more-text")).ask(question, MenuAction::Browse(String::new()))
}

/// With no scheme, a port suggests a ficha server on the local network.
pub(super) fn browse(typed: &str) -> Result<Next> {
    let scheme = if typed.contains(':') { "http" } else { "https" };
    let guessed =
        || web_address(&format!("{scheme}://{}", typed.trim())).filter(|_| !typed.contains("://"));
    let address = web_address(typed).or_else(guessed);
    Ok(Next::Fetch(Errand::Browse(
        address.ok_or_else(|| phrase!("download-no-address", typed = excerpt(typed)))?,
    )))
}

pub(super) fn take_fetched(lobby: &mut LobbyState, fetched: Result<Fetched>) {
    match fetched {
        Ok(Fetched::Catalogue(address, mut catalogue)) => {
            catalogue.games.retain(|offer| offer.url.is_some());
            lobby.query = Query::default();
            lobby.typed.clear();
            lobby.places.push(Place::Catalogue(address, Arc::new(catalogue)));
        }
        Ok(Fetched::Installed(news)) => {
            lobby.notices.extend(news.into_iter().map(|line| (Tone::Good, line)))
        }
        Err(error) => lobby.complain(error),
    }
}

pub(super) fn catalogue_page(
    lobby: &LobbyState,
    address: &Url,
    catalogue: &Catalogue,
) -> PageModel {
    let language = lobby.player.language;
    let is_found = |offer: &&Offer| {
        let words = [&offer.id, &offer.publisher, &offer.title, &offer.author, &offer.summary];
        lobby.query.matches(&unaccented(&words.map(String::as_str).join(" ")))
    };
    let safe = |text: &str| shorten(&clean_line(text), TEXT_COLUMNS);
    let entry = |offer: &Offer| {
        let title = if offer.title.is_empty() { offer.name() } else { offer.title.clone() };
        let mut entry =
            MenuEntry::new(safe(&title), MenuAction::Install(address_of(address, offer)));
        entry.item.credit = safe(&credit(&offer.author, &offer.version, language));
        entry.detail(safe(&offer.summary))
    };
    let found: Vec<_> = catalogue.games.iter().filter(is_found).collect();
    let title = say!(language, "more-from", site = address.host_str().unwrap_or_default());
    searchable(PageModel::new("catalogue", title), lobby, &[], found.into_iter().map(entry))
}
