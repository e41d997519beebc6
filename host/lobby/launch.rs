//! Starting or resuming a match: slow work, which can be done on any thread.

use std::path::PathBuf;

use super::Session;
use super::replay::game_of;
use crate::catalog::{Game, Loader};
use crate::contract::Setup;
use crate::error::{Error, Kind, Result};
use crate::play::Match;
use crate::progress::Progress;
use crate::recording::{Ending, Recording};
use crate::store::{MatchId, Saved, Store, Ticket};
use crate::text::{Language, phrase, say};

pub(crate) struct Launch {
    game: Game,
    from: Start,
}

enum Start {
    /// With `None`, nothing is stored.
    Fresh(Setup, Option<Keeping>),
    Saved(Saved, Keeping),
}

/// Where a match is stored, and as whose.
#[derive(Clone)]
pub(super) struct Keeping {
    pub store: Store,
    pub ticket: Ticket,
    /// The seed of every match of this run, if the command line gave one.
    pub seed: Option<u64>,
}

impl Launch {
    pub(super) fn fresh(game: Game, setup: Setup, keeping: Option<Keeping>) -> Self {
        Self { game, from: Start::Fresh(setup, keeping) }
    }

    pub(super) fn resuming(game: Game, saved: Saved, keeping: Keeping) -> Self {
        Self { game, from: Start::Saved(saved, keeping) }
    }

    pub fn is_resumed(&self) -> bool {
        matches!(self.from, Start::Saved(..))
    }

    /// If the game faults, the error also names a recording that reproduces it.
    pub fn start(self, loader: &Loader, progress: &Progress) -> Result<Session> {
        let game = &self.game;
        match self.from {
            Start::Fresh(setup, None) => Match::start(game, &setup).map(Session::unsaved),
            Start::Fresh(setup, Some(keeping)) => match Match::start(game, &setup) {
                Ok(played) => Ok(Session::kept(played, keeping, *loader.limits(), None, false)),
                Err(error) => Err(with_recording(
                    error,
                    &keeping.store,
                    game,
                    MatchId::fresh(),
                    Recording::unstarted(game, &setup),
                )),
            },
            Start::Saved(saved, keeping) => resume(game, &saved, keeping, loader, progress),
        }
    }
}

fn resume(
    current: &Game,
    saved: &Saved,
    keeping: Keeping,
    loader: &Loader,
    progress: &Progress,
) -> Result<Session> {
    let save = saved.claim()?;
    let recording = match save.read(loader.limits()) {
        // A damaged file will be just as damaged the next time.
        Err(error) if error.kind() == Kind::Failure => {
            save.withdraw();
            return Err(error);
        }
        read => read?,
    };
    let game = game_of(&recording, Some(current), &keeping.store, loader, progress)?;
    let Recording { setup, timeline, .. } = &recording;
    let replayed = Match::replay(&game, setup, timeline, timeline.end(), progress);
    match replayed.and_then(|mut played| played.release_all().map(|()| played)) {
        Ok(played) => {
            Ok(Session::kept(played, keeping, *loader.limits(), Some(save), recording.practice))
        }
        // The save stays: it ran once, and may again with higher limits or a less busy machine.
        Err(error) => Err(with_recording(error, &keeping.store, &game, saved.id, recording)),
    }
}

fn with_recording(
    error: Error,
    store: &Store,
    game: &Game,
    id: MatchId,
    recording: Recording,
) -> Error {
    if error.kind() != Kind::Fault {
        return error;
    }
    let recording = Recording { ending: Some(Ending::Fault(error.to_string())), ..recording };
    naming_crash(error, store.keep_crash(game, id, &recording).ok())
}

/// `error`, with the path of the recording that reproduces it if there is one.
pub(crate) fn naming_crash(error: Error, recording: Option<PathBuf>) -> Error {
    let Some(path) = recording else { return error };
    Error::new(Kind::Fault, phrase!("match-crashed", error = error.into_phrase(), path = &path))
}

/// Gives each seat its account's name, if it has one. A guest who is the only person is called so.
pub(super) fn name_players<'a>(
    setup: &mut Setup,
    accounts: impl Iterator<Item = Option<&'a str>>,
    language: Language,
) {
    let is_alone = setup.lone_person().is_some();
    for (player, account) in setup.players.iter_mut().zip(accounts) {
        match account {
            Some(name) => player.name = name.into(),
            None if is_alone && !player.computer => player.name = say!(language, "name-guest"),
            None => {}
        }
    }
}
