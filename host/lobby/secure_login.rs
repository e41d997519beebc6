//! The way from plain HTTP, which takes no password, to the same form over HTTPS.

use super::page_model::{MenuEntry, PageModel, back, numbered};
use super::place::{Form, MenuAction, Place, Purpose};
use super::state::LobbyState;
use crate::online::{Redirect, SecureSite, Transit};
use crate::text::say;

/// How an address names each form.
const FORMS: [(&str, Purpose); 2] = [("login", Purpose::Login), ("create", Purpose::Create)];

/// Asks for a username, where the connection is fit for the password that follows.
pub(super) fn open(lobby: &mut LobbyState, purpose: Purpose) {
    match lobby.hosting.transit() {
        Transit::Plain(Some(SecureSite { may_warn: false, .. })) => go(lobby, purpose),
        Transit::Plain(_) => lobby.places.push(Place::SecureLogin(purpose)),
        _ => lobby.places.push(Place::Form(Form::Username(purpose))),
    }
}

pub(super) fn page(lobby: &LobbyState, purpose: Purpose) -> PageModel {
    let language = lobby.player.language;
    let model = PageModel::new("account/secure", say!(language, "secure-title"));
    let Some(site) = secure_site(lobby) else {
        return model.paragraph(say!(language, "secure-unknown-proxy")).menu([back(language)]);
    };
    let go = MenuEntry::new(say!(language, "secure-go"), MenuAction::MoveToHttps(purpose));
    model
        .paragraph(say!(language, "secure-why", site = &site.origin))
        .paragraph(say!(language, "secure-warning"))
        .menu(numbered([go]).into_iter().chain([back(language)]))
}

pub(super) fn go(lobby: &LobbyState, purpose: Purpose) {
    let form = FORMS.iter().find(|(_, each)| *each == purpose).map(|(name, _)| *name);
    if let Some(site) = secure_site(lobby) {
        lobby.hosting.redirect(Redirect { site: site.origin.clone(), form });
    }
}

/// Opens the form with this name, on top of the menu that it was chosen in.
pub(super) fn arrive(lobby: &mut LobbyState, name: &str) {
    let Some(&(_, purpose)) = FORMS.iter().find(|(each, _)| *each == name) else { return };
    if lobby.player.account().is_none() && lobby.place().is_home() {
        if matches!(lobby.place(), Place::Main) {
            lobby.places.push(Place::Account);
        }
        open(lobby, purpose);
    }
}

fn secure_site(lobby: &LobbyState) -> Option<&SecureSite> {
    match lobby.hosting.transit() {
        Transit::Plain(site) => site.as_ref(),
        _ => None,
    }
}
