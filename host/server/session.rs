//! One visit, on a thread of its own: from the visitor's command to their exit status.

use std::collections::HashMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::thread;

use tracing::{error, info};

use super::command::{Action, RemoteCommand, room_name};
use super::input::Input;
use super::link::{Exit, Link};
use super::screen::RemoteScreen;
use crate::error::{Error, Kind, Result};
use crate::front::lines;
use crate::front::screen::{LobbyScreen, run_for_visit};
use crate::lobby::{Front, Lobby, Next};
use crate::look::{Appearance, Capabilities, Look, preferred_language};
use crate::online::{Caller, Online, Visit};
use crate::play::MatchOptions;
use crate::player::Overrides;
use crate::text::{Language, phrase};

/// A game may use 1 MiB of it. Only what is used takes memory.
const STACK: usize = 4 * 1024 * 1024;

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
pub(super) struct Request {
    pub command: Vec<u8>,
    /// The columns and rows of its terminal, if it has one.
    pub window: Option<(u32, u32)>,
    pub variables: HashMap<&'static str, String>,
}

impl Request {
    fn variable(&self, name: &str) -> Option<String> {
        self.variables.get(name).filter(|value| !value.is_empty()).cloned()
    }

    fn terminal(&self) -> Capabilities {
        Capabilities::of_remote(&|name| self.variable(name), self.window.is_some())
    }
}

/// Starts its thread, which keeps `held` until it ends.
pub(super) fn start(
    online: &Arc<Online>,
    caller: Caller,
    request: Request,
    held: impl Send + 'static,
) -> Arc<Link> {
    let link = Arc::<Link>::default();
    let (theirs, shared) = (Arc::clone(&link), Arc::clone(online));
    let session = move || {
        let _held = held;
        let visit = Visit::begin(&shared, caller, &theirs.waker());
        theirs.finish(guard(&visit, &request, || attend(&visit, &theirs, &request)));
    };
    if let Err(refused) =
        thread::Builder::new().name("session".into()).stack_size(STACK).spawn(session)
    {
        let error = Error::no_thread(refused);
        error!("{error}");
        link.finish(Exit {
            status: 1,
            message: format!("ficha: {}\r\n", error.message(online.language)),
        });
    }
    link
}

/// Does `work` and ends the visit, even if that panics.
fn guard(visit: &Visit, request: &Request, work: impl FnOnce() -> Result<()>) -> Exit {
    let connection = visit.caller.number;
    let done = panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| {
        error!(connection, "session ended by a panic");
        Err(phrase!("serve-panic").into())
    });
    visit.end();
    let exit = match visit.farewell().map_or(done, |farewell| Err(farewell.into())) {
        Ok(()) => Exit::default(),
        Err(error) => {
            let look = Look::new(request.terminal(), Appearance::default());
            let message =
                format!("ficha: {}\n", look.charset.fold(&error.message(visit.language())));
            let message =
                if request.window.is_some() { message.replace('\n', "\r\n") } else { message };
            Exit { status: if error.kind() == Kind::Usage { 2 } else { 1 }, message }
        }
    };
    info!(connection, status = exit.status, "session ended");
    exit
}

fn attend(visit: &Visit, link: &Arc<Link>, request: &Request) -> Result<()> {
    let command = RemoteCommand::parse_line(&request.command);
    let asked =
        command.as_ref().map(|command| Overrides { language: command.lang, ascii: command.ascii });
    let player = visit.identify(locale_language(visit, request), asked.unwrap_or_default())?;
    let (command, terminal) = (command?, request.terminal());
    let look = Look::new(terminal, player.config.appearance);
    let window = request.window.filter(|_| terminal.can_move_cursor && !command.lines);
    let front = if window.is_some() { Front::Screen } else { Front::Lines };
    info!(connection = visit.caller.number, key = visit.caller.key, ?front, "session started");

    let mut lobby = Lobby::for_visit(visit, player, front);
    let next = command.action.map_or(Ok(Next::Stay), |action| obey(visit, &mut lobby, action))?;
    let input = Input::new(link, visit);
    let Some(window) = window else {
        return super::lines::with_console(input, terminal.is_terminal, look, |console| {
            lines::run(&visit.online.arcade, console, lobby, next)
        });
    };
    let (player, page) = (lobby.player().clone(), lobby.page());
    let mut screen = RemoteScreen::open(input, window, terminal, look);
    run_for_visit(visit, player, terminal, &mut screen, LobbyScreen::new(lobby, page, next))
}

fn obey(visit: &Visit, lobby: &mut Lobby, action: Action) -> Result<Next> {
    match action {
        Action::Watch { name } => lobby.watch_room(&room_name(&name)?),
        Action::Play { game, mode, set, room } => {
            let room = room.as_deref().map(room_name).transpose()?;
            let game = visit.online.arcade.listed_game(&game)?;
            let options = MatchOptions { mode, seed: None, choices: set };
            match room {
                Some(name) => lobby.open_room(&game, options, name),
                None => lobby.open_game(&game, options, false),
            }
        }
    }
}

/// Many clients send no locale, and then the operator's language is the best guess.
fn locale_language(visit: &Visit, request: &Request) -> Language {
    preferred_language(&|name| request.variable(name), || vec![visit.online.language.tag().into()])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::online::tests::Club;

    #[test]
    fn a_panic_ends_only_its_own_visit() {
        let club = Club::open();
        let (failing, other) = (club.visit(None), club.visit(None));
        let exit = guard(&failing, &Request::default(), || panic!("on purpose"));
        assert_eq!(exit.status, 1);
        assert!(exit.message.contains("fault in the server"), "{exit:?}");
        let left: Vec<_> = club.online.visitors.all().iter().map(|visitor| visitor.guest).collect();
        assert_eq!(left, [other.guest]);
    }
}
