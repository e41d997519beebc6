//! Line mode: the lobby and turn-based matches as scrolling text. See `docs/line-mode.md`.

mod console;
mod ending;
mod pages;
mod paint;
mod play;
#[cfg(test)]
mod tests;
mod views;

pub(crate) use console::{Console, Keyboard};

use crate::arcade::{Arcade, Workers};
use crate::catalog::Entry;
use crate::contract::Tone;
use crate::error::{Error, Kind, Result};
use crate::lobby::{Lobby, Next, Notice};
use crate::player::Player;
use crate::progress::{Progress, run_reporting_progress};
use crate::room::{Client, Launch, naming_crash};
use crate::sync::Waker;
use crate::text::phrase;
use pages::Pages;
use play::Stop;

/// Runs the lobby from `next` on, until the player quits or the input ends.
pub(crate) fn run(
    arcade: &Arcade,
    console: &mut Console<'_>,
    mut lobby: Lobby,
    mut next: Next,
) -> Result<()> {
    let mut pages = Pages::default();
    loop {
        next = match next {
            Next::Quit => return Ok(()),
            Next::Stay | Next::Watch(_) => {
                let answer = pages.ask(console, &lobby.page(), lobby.player().language)?;
                answer.map_or(Next::Quit, |answer| lobby.answer(answer))
            }
            Next::Open(entry) => open(arcade, &mut lobby, &entry),
            Next::Play(launch) => match play(arcade, lobby.player(), console, launch) {
                Ok(Stop::Finished) => lobby.returned(None),
                Ok(Stop::EndOfInput) => Next::Quit,
                Err(error) => recover(&mut lobby, error)?,
            },
        };
    }
}

fn open(arcade: &Arcade, lobby: &mut Lobby, entry: &Entry) -> Next {
    let loaded = arcade.loader.load(&entry.source, &Progress::default());
    if entry.summary().is_none() {
        arcade.catalog().learn(entry, loaded.as_ref());
    }
    lobby.enter(loaded.map_err(|error| error.about(&entry.source)));
    Next::Stay
}

fn play(
    arcade: &Arcade,
    player: &Player,
    console: &mut Console<'_>,
    launch: Launch,
) -> Result<Stop> {
    let (is_resumed, language) = (launch.is_resumed(), player.language);
    let start = |progress: &_| launch.start(&arcade.loader, Workers::INLINE, progress);
    let room = if is_resumed {
        run_reporting_progress(start, |news| _ = console.line(&news.say(language)))?
    } else {
        start(&Progress::default())?
    };
    let mut client = Client::alone(room, language, &Waker::none());
    if is_resumed {
        console.line(&phrase!("lines-resumed").say(language))?;
    }
    play::play(arcade, player, console, &mut client, is_resumed)
        .map_err(|error| naming_crash(error, client.room().crash_recording()))
}

/// After a match that failed, the menu says why and goes on. If there is none, the program fails.
fn recover(lobby: &mut Lobby, error: Error) -> Result<Next> {
    let notice = Notice { tone: Tone::Bad, text: error.message(lobby.player().language) };
    match lobby.returned(Some(notice)) {
        Next::Stay if error.kind() != Kind::OutputClosed => Ok(Next::Stay),
        _ => Err(error),
    }
}
