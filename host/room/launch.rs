//! Starting or resuming a match: slow work, which can be done on any thread.

use std::path::PathBuf;

use super::computer::ComputerRole;
use super::player_progress;
use super::saving::{MatchSaver, SaveContext};
use super::state::Room;
use crate::arcade::{Workers, game_of};
use crate::catalog::{Game, Loader};
use crate::contract::{FollowUp, Setup};
use crate::error::{Error, Kind, Result};
use crate::play::{Match, fresh_seed};
use crate::progress::Progress;
use crate::recording::{Ending, Recording};
use crate::store::{self, Challenge, GameKey, MatchId, Saved, Store};
use crate::text::{Language, phrase, say};

pub(crate) struct Launch {
    game: Game,
    from: Start,
}

enum Start {
    /// With `None`, nothing is stored.
    Fresh(Setup, Option<SaveContext>),
    Saved(Saved, SaveContext),
    /// A match that has been stored, for its end screen.
    Finished(MatchId, SaveContext),
}

impl Launch {
    pub fn fresh(game: Game, setup: Setup, context: SaveContext) -> Self {
        Self { game, from: Start::Fresh(setup, Some(context)) }
    }

    pub fn resuming(game: Game, saved: Saved, context: SaveContext) -> Self {
        Self { game, from: Start::Saved(saved, context) }
    }

    pub fn reviewing(game: Game, id: MatchId, context: SaveContext) -> Self {
        Self { game, from: Start::Finished(id, context) }
    }

    /// A new match with the players and settings of the one in `room`, which is thrown away unless it has ended.
    /// `follow_up` changes some of the settings.
    pub(super) fn again(room: &mut Room, follow_up: Option<&FollowUp>, language: Language) -> Self {
        if room.result.is_none() && room.played.fault().is_none() {
            match &mut room.saver {
                Some(saver) if room.rules.is_first_try() => saver.give_up_try(room.played.game()),
                Some(saver) => saver.discard(),
                None => {}
            }
        }
        let context = room.saver.as_ref().map(|saver| saver.context.clone());
        let (game, old) = (room.played.game(), room.played.setup());
        let mut setup = old.clone();
        // Players without an account are named again, in case the language has changed.
        if let Some(context) = &context
            && let Ok(renamed) =
                game.setup_with(Some(&old.mode), 0, &old.choices(room.played.rules()), language)
        {
            setup = renamed;
            let players = old.players.iter().zip(context.account_seats());
            let names = players.map(|(player, is_account)| is_account.then_some(&*player.name));
            name_players(&mut setup, names, language);
        }
        if context.as_ref().is_some_and(|context| context.metadata.bot.is_some()) {
            (setup.players, setup.is_apart) = (old.players.clone(), old.is_apart);
        }
        if let Some(follow_up) = follow_up {
            setup = setup.followed_by(follow_up, room.played.rules());
        }
        setup.seed = context.as_ref().and_then(|context| context.seed).unwrap_or_else(fresh_seed);
        Self { game: game.clone(), from: Start::Fresh(setup, context) }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Has the bot with this name play the computer's seats. The match is then practice.
    pub fn against(mut self, bot: String) -> Self {
        if let Start::Fresh(_, Some(context)) = &mut self.from {
            context.metadata.bot = Some(bot);
        }
        self
    }

    /// The name of the bot that the room is to be given.
    pub fn bot(&self) -> Option<&str> {
        match &self.from {
            Start::Fresh(_, Some(context)) | Start::Saved(_, context) => {
                context.metadata.bot.as_deref()
            }
            Start::Fresh(_, None) | Start::Finished(..) => None,
        }
    }

    pub fn is_resumed(&self) -> bool {
        matches!(self.from, Start::Saved(..) | Start::Finished(..))
    }

    /// Opens a room that gives its slow work to `workers`. If the game faults, the error also names a
    /// recording that reproduces it.
    pub fn start(self, loader: &Loader, workers: Workers, progress: &Progress) -> Result<Room> {
        let game = &self.game;
        // A room that has begun is never refused, as its players could forfeit meanwhile.
        let is_begun_room =
            matches!(&self.from, Start::Saved(_, context) if context.room.is_some());
        let _starting = (!is_begun_room).then(|| game.program().admit()).transpose()?;
        let (played, saver, is_practice) = match self.from {
            Start::Fresh(setup, None) => {
                return Ok(Room::new(
                    Match::start(game, &setup)?,
                    ComputerRole::Opponents,
                    workers,
                ));
            }
            Start::Fresh(mut setup, Some(context)) => {
                let is_practice = match context.metadata.challenge {
                    Some(challenge) => begin_challenge(&mut setup, game, &context, challenge)?,
                    None => {
                        player_progress::restore(&mut setup, game, &context);
                        context.metadata.bot.is_some()
                    }
                };
                let played = Match::start(game, &setup).map_err(|error| {
                    let recording = Recording::unstarted(game, &setup);
                    with_recording(error, &context.store, game, MatchId::fresh(), recording)
                })?;
                let saver = MatchSaver::begin(context, None, &played, is_practice);
                (played, saver, is_practice)
            }
            Start::Saved(saved, context) => resume(game, &saved, context, loader, progress)?,
            Start::Finished(id, mut context) => {
                let recording = Recording::read(&context.store.recording(id), loader.limits())?;
                if recording.game != game.id() {
                    return Err(phrase!("match-gone").into());
                }
                let (owner, players) = (context.metadata.owner(), recording.setup.players.iter());
                context.metadata.players =
                    players.map(|player| (!player.computer).then_some(owner)).collect();
                let game = game_of(&recording, game, &context.store, loader, progress)?;
                let room =
                    Room::new(recording.play(&game, progress)?, ComputerRole::Opponents, workers);
                return room
                    .saved_by(MatchSaver::finished(context), recording.practice)
                    .reviewed(id);
            }
        };
        Ok(Room::new(played, ComputerRole::Opponents, workers).saved_by(saver, is_practice))
    }
}

/// Gives `setup` its seed and level, and no progress, as all must play the same match. Returns whether it is practice.
///
/// On a server, practice has a seed of its own, or a guest could rehearse the try that counts.
fn begin_challenge(
    setup: &mut Setup,
    game: &Game,
    context: &SaveContext,
    challenge: Challenge,
) -> Result<bool> {
    let (store, player) = (&context.store, context.metadata.owner());
    let days_seed = store.challenge_seed(game, &setup.mode, challenge)?;
    let is_first = store.claim_try(&GameKey::of(game), &setup.mode, challenge, player)?;
    setup.seed = if is_first || !challenge.is_served { days_seed } else { fresh_seed() };
    let mode = game.mode(Some(&setup.mode), Language::English)?;
    let level = FollowUp { label: String::new(), settings: game.levels_by_seed(mode, setup.seed)? };
    *setup = setup.clone().followed_by(&level, mode);
    Ok(!is_first)
}

/// The match, its saver, and whether it is practice.
fn resume(
    current: &Game,
    saved: &Saved,
    context: SaveContext,
    loader: &Loader,
    progress: &Progress,
) -> Result<(Match, MatchSaver, bool)> {
    let save = saved.claim()?;
    let recording = match save.read(loader.limits()) {
        // A damaged file will be just as damaged the next time.
        Err(error) if error.kind() == Kind::Failure => {
            save.withdraw();
            return Err(error);
        }
        read => read?,
    };
    let game = game_of(&recording, current, &context.store, loader, progress)?;
    let Recording { setup, timeline, practice, .. } = &recording;
    let replayed = Match::replay(&game, setup, timeline, timeline.end(), progress);
    match replayed.and_then(|mut played| played.release_all().map(|()| played)) {
        Ok(played) => {
            let is_late =
                context.metadata.challenge.is_some_and(|each| !each.ranks_at(store::now()));
            let is_practice = *practice || is_late || is_given_up(&played, &context);
            let saver = MatchSaver::begin(context, Some(save), &played, is_practice);
            Ok((played, saver, is_practice))
        }
        // The save stays: it ran once, and may again with higher limits or a less busy machine.
        Err(error) => Err(with_recording(error, &context.store, &game, saved.id, recording)),
    }
}

/// Whether it is a try at a challenge that has been given up.
fn is_given_up(played: &Match, context: &SaveContext) -> bool {
    let SaveContext { store, metadata, .. } = context;
    let game = GameKey::of(played.game());
    metadata.challenge.is_some_and(|challenge| {
        let standing = store.challenge_standing(&game, played.rules(), challenge, metadata.owner());
        standing.is_ok_and(|found| !found.is_open)
    })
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
    error
        .reworded(|error| phrase!("match-crashed", error = error, path = &path))
        .of_kind(Kind::Fault)
}

/// Gives each seat its account's name, if it has one. A guest who is the only person is called so.
pub(crate) fn name_players<'a>(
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
