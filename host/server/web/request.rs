//! What a page asks for, and the session that it gets.

use std::sync::Arc;

use tracing::info;

use super::screen::BrowserScreen;
use crate::error::Result;
use crate::front::lines;
use crate::front::screen::run_lobby;
use crate::hosting::{Overrides, Served};
use crate::lobby::{Abilities, Address, Lobby, query_value};
use crate::look::{Capabilities, Look, preferred_language};
use crate::online::{Online, Visit};
use crate::server::input::Input;
use crate::server::lines::{Peer, with_console};
use crate::server::link::Link;
use crate::server::page_messages::Opening;
use crate::server::session::Request;
use crate::text::Language;

impl Request for Opening {
    fn attend(&self, visit: &Visit, link: &Arc<Link>) -> Result<()> {
        let language = query_value(&self.address, "lang").and_then(|tag| Language::from_tag(&tag));
        let asked = Overrides { language, ascii: false };
        let (served, player) = Served::arrive(visit, language_of(self, &visit.online), asked)?;
        let browser = Capabilities::of_browser(self.window.is_some(), self.light);
        let look = Look::new(browser, player.config.appearance);
        let lines = self.window.is_none();
        let abilities = if lines { Abilities::TEXT_PAGE } else { Abilities::BROWSER };
        info!(connection = visit.caller.number, key = visit.caller.key, lines, "session started");

        let mut lobby = Lobby::new(served, player, abilities);
        let next = lobby.open_address(Address::parse(&self.address).unwrap_or(Address::Menu));
        if let Some(name) = query_value(&self.address, "form") {
            lobby.open_form(&name);
        }
        let input = Input::new(link, visit);
        let Some(window) = self.window else {
            return with_console(input, Peer::Page, look, |console| {
                lines::run(console, lobby, next)
            });
        };
        let mut screen = BrowserScreen::new(input, window, look, self.touch);
        run_lobby(&mut screen, browser, lobby, next)
    }

    fn last_words(&self, message: &str) -> String {
        message.into()
    }
}

/// The browser's language, or else the operator's.
pub(super) fn language_of(opening: &Opening, online: &Online) -> Language {
    match &opening.languages[..] {
        [] => online.language,
        wanted => preferred_language(&|_| None, || wanted.to_vec()),
    }
}
