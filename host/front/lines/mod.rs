//! Line mode: the lobby and turn-based matches as scrolling text. See `docs/line-mode.md`.

mod actions;
mod console;
mod ending;
mod pages;
mod paint;
mod play;
mod shared;
#[cfg(test)]
mod tests;
mod views;

pub(crate) use console::{Connection, Console, Keyboard, Waited};

use crate::arcade::{Arcade, Workers};
use crate::catalog::Entry;
use crate::contract::Tone;
use crate::error::{Error, Kind, Result};
use crate::lobby::{Address, Answer, Lobby, Next, Notice};
use crate::player::Player;
use crate::progress::{Progress, run_reporting_progress};
use crate::room::{Client, Launch, naming_crash};
use crate::sync::Waker;
use crate::text::phrase;
use console::Heard;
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
        print_news(console, &lobby)?;
        let stop = match next {
            Next::Quit => return Ok(()),
            Next::Stay | Next::Watch(_) => {
                next = ask(console, &mut pages, &mut lobby)?;
                continue;
            }
            Next::Open(entry) => {
                next = open(arcade, &mut lobby, &entry);
                continue;
            }
            Next::Play(launch) => play_series(arcade, lobby.player(), console, launch),
            Next::Join(admission) => shared::play(lobby.player(), console, &admission),
        };
        next = match stop {
            Ok(Stop::Finished) => lobby.returned(None),
            Ok(Stop::EndOfInput) => Next::Quit,
            Err(error) => recover(&mut lobby, error)?,
        };
    }
}

fn ask(console: &mut Console<'_>, pages: &mut Pages, lobby: &mut Lobby) -> Result<Next> {
    let (page, language) = (lobby.page(), lobby.player().language);
    console.locate(&page.address, language);
    if !page.is_waiting {
        let answer = pages.ask(console, &page, language)?;
        return Ok(answer.map_or(Next::Quit, |answer| lobby.answer(answer)));
    }
    pages.print(console, &page)?;
    loop {
        match console.listen(None, None, language)? {
            Heard::Line(line) => return Ok(lobby.answer(Answer::Text(line))),
            Heard::End => return Ok(Next::Quit),
            Heard::Nothing => print_news(console, lobby)?,
        }
        let next = lobby.refresh();
        if !matches!(next, Next::Stay) || lobby.page().body != page.body {
            return Ok(next);
        }
    }
}

fn print_news(console: &mut Console<'_>, lobby: &Lobby) -> Result<()> {
    let news = lobby.visit().map(|visit| visit.take_news()).unwrap_or_default();
    news.iter().try_for_each(|news| console.line(&news.say(lobby.player().language)))
}

fn open(arcade: &Arcade, lobby: &mut Lobby, entry: &Entry) -> Next {
    let loaded = arcade.loader.load(&entry.source, &Progress::default());
    if entry.summary().is_none() {
        arcade.catalog().learn(entry, loaded.as_ref());
    }
    lobby.enter(loaded.map_err(|error| error.about(&entry.source)));
    Next::Stay
}

/// Plays a match, and those that follow it for as long as the player wants.
fn play_series(
    arcade: &Arcade,
    player: &Player,
    console: &mut Console<'_>,
    mut launch: Launch,
) -> Result<Stop> {
    loop {
        let (stop, mut client) = play(arcade, player, console, launch)?;
        let Some(next) = client.next_match()? else { return Ok(stop) };
        let question = phrase!("lines-next", label = &next.label).say(player.language);
        match console.ask(&question, false, player.language)? {
            Some(answer) if answer.trim().is_empty() => launch = client.restart(Some(&next))?,
            Some(_) => return Ok(stop),
            None => return Ok(Stop::EndOfInput),
        }
    }
}

fn play(
    arcade: &Arcade,
    player: &Player,
    console: &mut Console<'_>,
    launch: Launch,
) -> Result<(Stop, Client)> {
    let (is_resumed, language) = (launch.is_resumed(), player.language);
    let start = |progress: &_| launch.start(&arcade.loader, Workers::INLINE, progress);
    let room = if is_resumed {
        run_reporting_progress(start, |news| _ = console.line(&news.say(language)))?
    } else {
        start(&Progress::default())?
    };
    let mut client = Client::alone(room, language, &Waker::none());
    console.locate(&Address::of_match(&client, None, false), language);
    if is_resumed {
        console.line(&phrase!("lines-resumed").say(language))?;
    }
    let stop = play::play(arcade, player, console, &mut client, is_resumed).map_err(|error| {
        naming_crash(
            error,
            client.room().crash_recording().filter(|_| console.connection.is_none()),
        )
    })?;
    Ok((stop, client))
}

/// After a match that failed, the menu says why and goes on. If there is none, the program fails.
fn recover(lobby: &mut Lobby, error: Error) -> Result<Next> {
    let notice = Notice { tone: Tone::Bad, text: error.message(lobby.player().language) };
    match lobby.returned(Some(notice)) {
        Next::Stay if error.kind() != Kind::OutputClosed => Ok(Next::Stay),
        _ => Err(error),
    }
}
