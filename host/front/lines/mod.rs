//! Line mode: prints a session's pages as scrolling text, and sends the lines that are typed. See
//! `docs/line-mode.md`.

mod actions;
mod console;
mod ending;
mod pages;
mod paint;
mod play;
#[cfg(test)]
mod tests;
mod views;

use std::time::Instant;

pub(crate) use console::{Connection, Console, Keyboard, Waited};

use crate::error::Result;
use crate::lobby::{Lobby, Next};
use crate::progress::{REPORT_EVERY, still_working};
use crate::session::{Exit, Model, Session};
use crate::sync::Waker;
use pages::Pages;
use play::MatchPrinter;

/// It starts a line that is for the host, while the player waits for other people.
const COMMAND_MARK: char = '/';

/// Whether there is more input to read.
#[derive(PartialEq)]
enum Input {
    Open,
    Ended,
}

/// Runs until the player quits or the input ends. `lobby` has already decided to do `first`.
pub(crate) fn run(console: &mut Console<'_>, lobby: Lobby, first: Next) -> Result<()> {
    // No waker is needed: jobs run inline or are waited for, and on a server the connection wakes `listen`.
    let mut session = Session::new(lobby, first, Waker::none());
    let (mut pages, mut printer) = (Pages::default(), MatchPrinter::default());
    loop {
        session.update(Instant::now());
        if session.take_alert() {
            console.alert();
        }
        let input = match session.model() {
            Some(Model::Menu { page, is_refresh }) => {
                pages.step(console, &mut session, &page, is_refresh)?
            }
            Some(Model::Match(page)) => printer.step(console, &mut session, &page)?,
            Some(Model::Waiting(waiting)) => {
                if waiting.elapsed >= REPORT_EVERY {
                    let news = still_working(waiting.percent, waiting.elapsed);
                    console.line(&news.say(session.player().language))?;
                }
                Input::Open
            }
            // A session offers no replay without real time.
            Some(Model::Replay(_)) | None => Input::Ended,
        };
        if input == Input::Ended {
            return if let Some(Exit::Failed(error)) = session.take_exit() {
                Err(error)
            } else {
                Ok(())
            };
        }
    }
}
