//! The keys and browsers that log in to an account on a server.

use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::page_model::{MenuEntry, PageModel, back, numbered};
use super::place::{Form, MenuAction, Place};
use super::state::LobbyState;
use super::tables::date_and_time;
use crate::contract::Tone;
use crate::error::Result;
use crate::hosting::Remembering;
use crate::store::{BROWSER_KEY, Device};
use crate::text::{Language, phrase, say};

/// An offer that has been left for longer may be answered by somebody else, so it asks for the password again.
const OFFER_LIFE: Duration = Duration::from_secs(120);

/// The way to the page of links, where there are any.
pub(super) fn entry(lobby: &LobbyState) -> Option<MenuEntry> {
    let has_links = lobby.hosting.remembering() == Remembering::ByLink;
    let label = has_links.then(|| say!(lobby.player.language, "links-title"))?;
    Some(MenuEntry::new(label, MenuAction::Go(Place::Links)))
}

/// After a login, asks whether to link the visitor's key, unless it is linked to that account.
pub(super) fn offer(lobby: &mut LobbyState) {
    let linked = own_key(lobby).map(|key| lobby.arcade.store.link_of(&key));
    let account = lobby.player.account();
    if matches!(linked, Some(Ok(link)) if link.as_ref().map(|(linked, _)| linked) != account) {
        lobby.places.push(Place::LinkOffer(Instant::now()));
    }
}

pub(super) fn offer_page(lobby: &LobbyState) -> PageModel {
    let language = lobby.player.language;
    let (text, yes) = match own_key(lobby).is_some_and(|key| key.starts_with(BROWSER_KEY)) {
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
    let is_own = |device: &Device| own_key(lobby).as_ref() == Some(&device.fingerprint);
    let may_link = own_key(lobby).is_some() && !links.iter().any(is_own);
    let removals = links.iter().map(|device| {
        let label = match describe(device, language) {
            label if is_own(device) => say!(language, "links-own", device = label),
            label => label,
        };
        MenuEntry::new(label, MenuAction::Unlink(device.fingerprint.clone()))
            .detail(&device.fingerprint)
    });
    let add = may_link.then(|| MenuEntry::new(say!(language, "links-add"), MenuAction::Link));
    let entries = numbered(removals.chain(add)).into_iter().chain([back(language)]);
    model.paragraph(text).menu(entries).preselect(|action| matches!(action, MenuAction::Back))
}

/// What it is, and where and when it was last used.
fn describe(device: &Device, language: Language) -> String {
    let name = match device.name.as_str() {
        "" if device.fingerprint.starts_with(BROWSER_KEY) => say!(language, "links-a-browser"),
        "" => say!(language, "links-a-key"),
        name => name.into(),
    };
    let used = date_and_time(Timestamp::from_second(device.used).unwrap_or_default());
    let parts = [name.as_str(), &device.address, &used].into_iter().filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join(" · ")
}

/// Links the visitor's key or browser: at once if they have just given their password, and otherwise after that.
pub(super) fn ask_to_link(lobby: &mut LobbyState) -> Result<()> {
    match lobby.places.pop_if(|place| matches!(place, Place::LinkOffer(_))) {
        Some(Place::LinkOffer(made)) if made.elapsed() < OFFER_LIFE => return link(lobby),
        _ => lobby
            .places
            .extend(lobby.player.account().cloned().map(Form::PasswordToLink).map(Place::Form)),
    }
    Ok(())
}

pub(super) fn link(lobby: &mut LobbyState) -> Result<()> {
    if let Some((device, account)) = lobby.hosting.device().zip(lobby.player.account()) {
        lobby.arcade.store.link(&device, account)?;
        lobby.tell(Tone::Good, phrase!("links-added"));
    }
    Ok(())
}

pub(super) fn unlink(lobby: &mut LobbyState, key: &str) {
    lobby.hosting.unlink(&lobby.player, key);
    lobby.tell(Tone::Good, phrase!("links-removed"));
}

fn own_key(lobby: &LobbyState) -> Option<String> {
    lobby.hosting.device().map(|device| device.fingerprint)
}
