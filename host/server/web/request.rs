//! What a page asks for, and the session that it gets.

use std::sync::Arc;

use tracing::info;

use super::page_socket::PageSocket;
use crate::error::Result;
use crate::front::{lines, page};
use crate::hosting::{Overrides, Served};
use crate::lobby::{Abilities, Lobby, query_value};
use crate::look::{Capabilities, Look, Theme, preferred_language};
use crate::online::{Online, Visit};
use crate::server::input::Input;
use crate::server::lines::{Peer, with_console};
use crate::server::link::Link;
use crate::server::page_messages::Opening;
use crate::server::session::Request;
use crate::text::Language;

impl Request for Opening {
    fn attend(&self, visit: &Visit, link: &Arc<Link>) -> Result<()> {
        // A link's `lang` is no override, so that a language chosen in Settings wins over an old link.
        let language = language_for(&self.address, &self.languages, &visit.online);
        let overrides = Overrides { default_theme: Theme::Terminal, ..Overrides::default() };
        let (served, player) = Served::arrive(visit, language, overrides)?;
        let (lines, look) =
            (self.lines, Look::new(Capabilities::TEXT_PAGE, player.config.appearance));
        let abilities = if lines { Abilities::TEXT_PAGE } else { Abilities::BROWSER };
        info!(connection = visit.caller.number, key = visit.caller.key, lines, "session started");

        let mut lobby = Lobby::new(served, player, abilities);
        let next = lobby.open_link(&self.address);
        if let Some(name) = query_value(&self.address, "form") {
            lobby.open_form(&name);
        }
        let input = Input::new(link, visit);
        if lines {
            return with_console(input, Peer::Page, look, |console| {
                lines::run(console, lobby, next)
            });
        }
        page::run(&mut PageSocket::open(input), lobby, next);
        Ok(())
    }

    fn last_words(&self, message: &str) -> String {
        message.into()
    }
}

/// The address's language, or else the browser's, or else the operator's.
pub(super) fn language_for(address: &str, wanted: &[String], online: &Online) -> Language {
    match query_value(address, "lang").and_then(|tag| Language::from_tag(&tag)) {
        Some(named) => named,
        None if wanted.is_empty() => online.language,
        None => preferred_language(&|_| None, || wanted.to_vec()),
    }
}
