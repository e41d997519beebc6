//! Line mode: the lobby and turn-based matches as scrolling text. See `docs/line-mode.md`.

mod console;
mod ending;
mod pages;
mod paint;
mod playing;
#[cfg(test)]
mod tests;
mod views;

pub(crate) use console::{Console, Keyboard};

use crate::catalog::Entry;
use crate::contract::Tone;
use crate::error::{Error, Kind, Result};
use crate::host::Host;
use crate::lobby::{Launch, Lobby, Next, Notice, naming_crash};
use crate::progress::{Progress, attend};
use crate::text::phrase;
use pages::Pages;
use playing::Stop;

/// Runs the lobby from `next` on, until the player quits or the input ends.
pub(crate) fn run(
    host: &mut Host,
    console: &mut Console<'_>,
    mut lobby: Lobby,
    mut next: Next,
) -> Result<()> {
    let mut pages = Pages::default();
    loop {
        next = match next {
            Next::Quit => return Ok(()),
            Next::Stay | Next::Watch(_) => {
                match pages.ask(console, &lobby.page(host), host.language)? {
                    Some(answer) => lobby.answer(host, answer),
                    None => Next::Quit,
                }
            }
            Next::Open(entry) => open(host, &mut lobby, &entry),
            Next::Play(launch) => match play(host, console, &mut lobby, launch) {
                Ok(Stop::Finished) => lobby.returned(None),
                Ok(Stop::EndOfInput) => Next::Quit,
                Err(error) => recover(host, &mut lobby, error)?,
            },
        };
    }
}

fn open(host: &mut Host, lobby: &mut Lobby, entry: &Entry) -> Next {
    let loaded = host.loader.load(&entry.source, &Progress::default());
    if entry.card().is_none() {
        host.catalog.learn(entry, loaded.as_ref());
    }
    lobby.enter(host, loaded.map_err(|error| error.about(&entry.source)));
    Next::Stay
}

fn play(host: &Host, console: &mut Console<'_>, lobby: &mut Lobby, launch: Launch) -> Result<Stop> {
    let is_resumed = launch.is_resumed();
    let (loader, language) = (&host.loader, host.language);
    let mut session = if is_resumed {
        attend(
            |progress| launch.start(loader, progress),
            |news| _ = console.line(&news.say(language)),
        )?
    } else {
        launch.start(loader, &Progress::default())?
    };
    if is_resumed {
        console.line(&phrase!("lines-resumed").say(host.language))?;
    }
    playing::play(host, console, lobby, &mut session, is_resumed)
        .map_err(|error| naming_crash(error, session.crashed()))
}

/// After a match that failed, the menu says why and goes on. If there is none, the program fails.
fn recover(host: &Host, lobby: &mut Lobby, error: Error) -> Result<Next> {
    let notice = Notice { tone: Tone::Bad, text: error.message(host.language) };
    match lobby.returned(Some(notice)) {
        Next::Stay if error.kind() != Kind::OutputClosed => Ok(Next::Stay),
        _ => Err(error),
    }
}
