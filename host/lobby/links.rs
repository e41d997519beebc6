//! The keys that log in to an account on a server.

use jiff::Timestamp;

use super::page_model::{MenuEntry, PageModel, back, numbered};
use super::place::{MenuAction, Place};
use super::state::LobbyState;
use super::tables::date_and_time;
use crate::contract::Tone;
use crate::error::Result;
use crate::text::{phrase, say};

/// The way to the page of links, on a server.
pub(super) fn entry(lobby: &LobbyState) -> Option<MenuEntry> {
    let label = lobby.visit.is_some().then(|| say!(lobby.player.language, "links-title"))?;
    Some(MenuEntry::new(label, MenuAction::Go(Place::Links)))
}

/// After a login, asks whether to link the visitor's key, unless it is linked to that account.
pub(super) fn offer(lobby: &mut LobbyState) {
    let linked = own_key(lobby).map(|key| lobby.arcade.store.linked_account(key));
    if matches!(linked, Some(Ok(linked)) if linked.as_ref() != lobby.player.account()) {
        lobby.places.push(Place::LinkOffer);
    }
}

pub(super) fn offer_page(lobby: &LobbyState) -> PageModel {
    let language = lobby.player.language;
    let (text, yes) = match lobby.is_in_browser() {
        true => (say!(language, "links-offer-browser"), say!(language, "links-yes-browser")),
        false => (say!(language, "links-offer"), say!(language, "links-yes")),
    };
    let entries = [
        MenuEntry::new(yes, MenuAction::Link),
        MenuEntry::new(say!(language, "links-no"), MenuAction::Back),
    ];
    PageModel::new("account/link", say!(language, "links-offer-title"))
        .paragraph(text)
        .menu(numbered(entries))
        // A classroom's computers may share one key.
        .preselect(|action| matches!(action, MenuAction::Back))
}

pub(super) fn links_page(lobby: &LobbyState) -> PageModel {
    let language = lobby.player.language;
    let model = PageModel::new("account/links", say!(language, "links-title"));
    let links = match lobby.player.account().map(|account| lobby.arcade.store.links(account)) {
        Some(Err(error)) => return model.paragraph(error.message(language)),
        links => links.into_iter().flatten().flatten().collect::<Vec<_>>(),
    };
    let text =
        if links.is_empty() { say!(language, "links-none") } else { say!(language, "links-some") };
    let may_link = own_key(lobby).is_some_and(|own| links.iter().all(|(key, _)| key != own));
    let removals = links.into_iter().map(|(key, linked)| {
        let when = date_and_time(Timestamp::from_second(linked).unwrap_or_default());
        let label = match own_key(lobby) == Some(&key) {
            true => say!(language, "links-own", key = &key),
            false => key.clone(),
        };
        MenuEntry::new(label, MenuAction::Unlink(key)).detail(say!(
            language,
            "links-detail",
            when = when
        ))
    });
    let add = may_link.then(|| MenuEntry::new(say!(language, "links-add"), MenuAction::Link));
    let entries = numbered(removals.chain(add)).into_iter().chain([back(language)]);
    model.paragraph(text).menu(entries).preselect(|action| matches!(action, MenuAction::Back))
}

pub(super) fn link(lobby: &mut LobbyState) -> Result<()> {
    lobby.places.pop_if(|place| matches!(place, Place::LinkOffer));
    if let Some((key, account)) = own_key(lobby).zip(lobby.player.account()) {
        lobby.arcade.store.link(key, account)?;
        lobby.tell(Tone::Good, phrase!("links-added"));
    }
    Ok(())
}

pub(super) fn unlink(lobby: &mut LobbyState, key: &str) -> Result<()> {
    revoke(lobby, key)?;
    lobby.tell(Tone::Good, phrase!("links-removed"));
    Ok(())
}

/// Whoever logs out of a browser expects the next person not to find it logged in.
pub(super) fn forget_at_logout(lobby: &mut LobbyState) {
    if let Some(Err(error)) =
        own_key(lobby).filter(|_| lobby.is_in_browser()).map(|key| revoke(lobby, key))
    {
        lobby.complain(error);
    }
}

fn revoke(lobby: &LobbyState, key: &str) -> Result<()> {
    let Some((visit, account)) = lobby.visit.as_ref().zip(lobby.player.account()) else {
        return Ok(());
    };
    let unlinked = lobby.arcade.store.unlink(Some(key), account);
    visit.log_out_other_tabs(account, Some(key));
    unlinked
}

fn own_key(lobby: &LobbyState) -> Option<&String> {
    lobby.visit.as_ref()?.caller.key.as_ref()
}
