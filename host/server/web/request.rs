//! What a page asks for, and the session that it gets.

use std::sync::Arc;

use tracing::info;

use super::screen::BrowserScreen;
use crate::error::Result;
use crate::front::lines;
use crate::front::screen::{LobbyScreen, run_for_visit};
use crate::lobby::{Address, Front, Lobby, query_value};
use crate::look::{Capabilities, Look, preferred_language};
use crate::online::{Online, Visit};
use crate::player::Overrides;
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
        let player = visit.identify(language_of(self, &visit.online), asked)?;
        let browser = Capabilities::of_browser(self.window.is_some(), self.light);
        let look = Look::new(browser, player.config.appearance);
        let front = if self.window.is_some() { Front::Screen } else { Front::Lines };
        info!(connection = visit.caller.number, key = visit.caller.key, ?front, "session started");

        let mut lobby = Lobby::for_visit(visit, player, front);
        let next = lobby.open_address(Address::parse(&self.address).unwrap_or(Address::Menu));
        query_value(&self.address, "form").iter().for_each(|name| lobby.open_form(name));
        let input = Input::new(link, visit);
        let Some(window) = self.window else {
            return with_console(input, Peer::Page, look, |console| {
                lines::run(&visit.online.arcade, console, lobby, next)
            });
        };
        let (player, page) = (lobby.player().clone(), lobby.page());
        let mut screen = BrowserScreen::new(input, window, look, self.touch);
        run_for_visit(visit, player, browser, &mut screen, LobbyScreen::new(lobby, page, next))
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
