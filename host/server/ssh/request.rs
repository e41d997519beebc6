//! What an SSH client asks for, and the session that it gets.

use std::collections::HashMap;
use std::sync::Arc;

use ratatui_core::layout::Size;
use tracing::info;

use super::command::{Action, RemoteCommand, room_name};
use super::publish::publish;
use super::screen::TerminalScreen;
use crate::error::Result;
use crate::front::lines;
use crate::front::screen::run_lobby;
use crate::hosting::{Overrides, Served};
use crate::lobby::{Abilities, Address, GameLink, Lobby, Next};
use crate::look::{Appearance, Capabilities, Look, preferred_language};
use crate::online::Visit;
use crate::play::MatchOptions;
use crate::server::input::Input;
use crate::server::lines::{Peer, with_console};
use crate::server::link::Link;
use crate::server::session::Request;

/// The variables that tell of a visitor's language and terminal. No other is kept.
pub(super) const VARIABLES: [&str; 9] = [
    "TERM",
    "LANG",
    "LANGUAGE",
    "LC_ALL",
    "LC_CTYPE",
    "LC_MESSAGES",
    "NO_COLOR",
    "COLORTERM",
    "COLORFGBG",
];

/// What a client has said by the time that its session starts.
#[derive(Default)]
pub(super) struct TerminalRequest {
    pub command: Vec<u8>,
    /// The columns and rows of its terminal, if it has one.
    pub window: Option<(u32, u32)>,
    pub cell_pixels: Option<Size>,
    pub variables: HashMap<&'static str, String>,
}

impl TerminalRequest {
    fn variable(&self, name: &str) -> Option<String> {
        self.variables.get(name).filter(|value| !value.is_empty()).cloned()
    }

    fn terminal(&self) -> Capabilities {
        Capabilities::of_remote(&|name| self.variable(name), self.window.is_some())
    }
}

impl Request for TerminalRequest {
    fn attend(&self, visit: &Visit, link: &Arc<Link>) -> Result<()> {
        let command = RemoteCommand::parse_line(&self.command);
        let asked = (command.as_ref()).map(|command| Overrides {
            language: command.lang,
            ascii: command.ascii,
            ..Overrides::default()
        });
        // Many clients send no locale, and then the operator's language is the best guess.
        let operators = || vec![visit.online.language.tag().into()];
        let language = preferred_language(&|name| self.variable(name), operators);
        let (served, player) = Served::arrive(visit, language, asked.unwrap_or_default())?;
        let (command, terminal) = (command?, self.terminal());
        let look = Look::new(terminal, player.config.appearance);
        let window = self.window.filter(|_| terminal.can_move_cursor && !command.lines);
        let abilities = if window.is_some() {
            Abilities::TERMINAL
        } else {
            Abilities { is_typed: self.window.is_some(), ..Abilities::LINES }
        };
        let lines = window.is_none();
        info!(connection = visit.caller.number, key = visit.caller.key, lines, "session started");

        if let Some(Action::Publish { name, share, offer_source }) = &command.action {
            let news = publish(
                Input::new(link, visit),
                self.window.is_some(),
                name,
                *share,
                *offer_source,
            )?;
            let lines = news
                .iter()
                .map(|line| look.charset.fold(&line.say(player.language)).into_owned() + "\n");
            link.send(String::from_iter(lines).as_bytes());
            return Ok(());
        }
        let mut lobby = Lobby::new(served, player, abilities);
        let next =
            command.action.map_or(Ok(Next::Stay), |action| obey(visit, &mut lobby, action))?;
        let input = Input::new(link, visit);
        let Some(window) = window else {
            let peer = if terminal.is_terminal { Peer::Terminal } else { Peer::Pipe };
            return with_console(input, peer, look, |console| lines::run(console, lobby, next));
        };
        let mut screen = TerminalScreen::open(input, window, terminal, look);
        run_lobby(&mut screen, terminal, lobby, next)
    }

    fn last_words(&self, message: &str) -> String {
        let look = Look::new(self.terminal(), Appearance::default());
        let line = format!("ficha: {}\n", look.charset.fold(message));
        if self.window.is_some() { line.replace('\n', "\r\n") } else { line }
    }
}

fn obey(visit: &Visit, lobby: &mut Lobby, action: Action) -> Result<Next> {
    match action {
        Action::Publish { .. } => Ok(Next::Quit),
        Action::Draft { id, mode } => {
            Ok(lobby.open_address(Address::Draft(GameLink::new(&id, mode.as_deref()))))
        }
        Action::Watch { name } => lobby.watch_room(&room_name(&name)?),
        Action::Play { game, mode, daily: true, .. } => {
            lobby.open_daily(&visit.online.arcade.listed_game(&game)?, mode.as_deref())
        }
        Action::Play { game, mode, set, room, unlisted, .. } => {
            let options = MatchOptions { mode, seed: None, choices: set };
            match room {
                Some(name) => lobby.open_room(&game, options, room_name(&name)?, unlisted),
                None => lobby.open_game(&visit.online.arcade.listed_game(&game)?, options, false),
            }
        }
    }
}
