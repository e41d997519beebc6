//! From a save to a match that is ready to go on.

use std::collections::HashSet;

use super::place::{Form, Next, Place, Purpose};
use super::state::LobbyState;
use crate::catalog::Game;
use crate::error::{Error, Result};
use crate::hosting::Joining;
use crate::room::Launch;
use crate::store::{MatchId, PlayerId, SaveMetadata, Saved, Whose};
use crate::text::phrase;

/// The `wanted` saves that are worth a Continue, the latest first.
fn saves<F: Fn(&SaveMetadata) -> bool>(
    lobby: &LobbyState,
    game: &Game,
    whose: Whose,
    wanted: F,
) -> Result<impl Iterator<Item = Saved> + use<F>> {
    let limits = *lobby.arcade.loader.limits();
    let saves = lobby.arcade.store.saves(game, whose, &limits, wanted)?;
    Ok(saves.into_iter().filter(move |saved| saved.has_begun(&limits)))
}

/// Those in which the player has a seat. A server leaves out duels, in which one account would play both.
pub(super) fn own_saves(
    lobby: &LobbyState,
    game: &Game,
) -> Result<impl Iterator<Item = Saved> + use<>> {
    let player = lobby.player.id();
    let allows_duels = lobby.hosting.joining() == Joining::AtThisKeyboard;
    saves(lobby, game, Whose::Player(player), move |metadata| match metadata.is_duel() {
        true => allows_duels && metadata.accounts().any(|account| account == player),
        false => metadata.owner() == player,
    })
}

/// The player's latest save of each mode, and each duel that they are in, the latest first.
pub(super) fn offered_saves(
    lobby: &LobbyState,
    game: &Game,
) -> Result<impl Iterator<Item = Saved> + use<>> {
    let (player, mut seen) = (lobby.player.id(), HashSet::new());
    Ok(own_saves(lobby, game)?.filter(move |Saved { metadata, .. }| {
        let kind = (metadata.mode.clone(), metadata.challenge.is_some());
        metadata.is_duel() || metadata.owner() == player && seen.insert(kind)
    }))
}

/// The player's latest save of the mode with this index, other than a duel or a challenge.
pub(super) fn latest_of_mode(lobby: &LobbyState, game: &Game, mode: usize) -> Option<Saved> {
    let mode = &game.manifest(lobby.player.language).modes[mode].id;
    own_saves(lobby, game).ok()?.find(|Saved { metadata, .. }| {
        metadata.mode == *mode && !metadata.is_duel() && metadata.challenge.is_none()
    })
}

/// Goes back to one match of the player's own: into it, or to its end screen. `None` if they have no such match.
pub(super) fn return_to(lobby: &mut LobbyState, game: &Game, id: MatchId) -> Result<Option<Next>> {
    if let Some(saved) = own_save(lobby, game, id)? {
        return continue_save(lobby, game, saved).map(Some);
    }
    let player = lobby.player.id();
    let is_own =
        |players: &[PlayerId]| !players.is_empty() && players.iter().all(|each| *each == player);
    let stored = lobby.arcade.store.stored_match(id)?;
    let Some(stored) =
        stored.filter(|stored| is_own(&stored.players) && stored.past.recording.is_some())
    else {
        return Ok(None);
    };
    let mode = game.mode(Some(&stored.past.mode), lobby.player.language)?;
    lobby.check_playable(mode)?;
    let metadata = SaveMetadata {
        challenge: stored.challenge,
        bot: stored.past.bot.clone(),
        ..SaveMetadata::new(game, mode, vec![Some(player)])
    };
    Ok(Some(Next::Play(Launch::reviewing(game.clone(), id, lobby.save_context(metadata)))))
}

/// Goes on with the match in which the player's last connection stalled, if it is of the mode that they ask for.
pub(super) fn return_to_interrupted(lobby: &mut LobbyState, game: &Game) -> Result<Option<Next>> {
    let Some(id) = lobby.hosting.take_interrupted_match() else { return Ok(None) };
    let is_asked_for = |SaveMetadata { mode, challenge, .. }: &SaveMetadata| {
        challenge.is_none()
            && lobby.options.mode.as_ref().is_some_and(|asked| asked.eq_ignore_ascii_case(mode))
    };
    let saved = own_save(lobby, game, id)?.filter(|saved| is_asked_for(&saved.metadata));
    saved.map(|saved| continue_save(lobby, game, saved)).transpose()
}

/// It may be one in which nobody has moved.
fn own_save(lobby: &LobbyState, game: &Game, id: MatchId) -> Result<Option<Saved>> {
    let (player, limits) = (lobby.player.id(), lobby.arcade.loader.limits());
    let is_own = |metadata: &SaveMetadata| metadata.owner() == player && !metadata.is_duel();
    let saves = lobby.arcade.store.saves(game, Whose::Player(player), limits, is_own)?;
    Ok(saves.into_iter().find(|saved| saved.id == id))
}

pub(super) fn continue_save(lobby: &mut LobbyState, game: &Game, saved: Saved) -> Result<Next> {
    lobby.go_home();
    lobby.resuming = Some(saved.id);
    resume(lobby, game, saved).map(Next::Play)
}

pub(super) fn resume(lobby: &LobbyState, game: &Game, saved: Saved) -> Result<Launch> {
    if let Some(mode) = game.manifest(lobby.player.language).mode(&saved.metadata.mode) {
        lobby.check_playable(mode)?;
    }
    let context = lobby.save_context(saved.metadata.clone());
    Ok(Launch::resuming(game.clone(), saved, context))
}

/// Goes on with the player's latest save, for `--continue`.
pub(super) fn resume_latest(lobby: &mut LobbyState) -> Result<Next> {
    let Some(game) = lobby.place().game() else { return Ok(Next::Stay) };
    let own = wanted_saves(lobby, game)?.find(|saved| saved.metadata.owner() == lobby.player.id());
    let launch = resume(lobby, game, own.ok_or_else(|| nothing_saved(lobby, game))?)?;
    lobby.ends_with_match = lobby.abilities.scripted;
    Ok(Next::Play(launch))
}

pub(super) fn resume_anyones(lobby: &mut LobbyState, game: &Game) -> Result<Next> {
    if lobby.player.account().is_some() {
        return resume_latest(lobby);
    }
    let latest = wanted_saves(lobby, game)?.next().ok_or_else(|| nothing_saved(lobby, game))?;
    if latest.metadata.owner() == PlayerId::GUEST {
        return resume(lobby, game, latest).map(Next::Play);
    }
    lobby.places.push(Place::Form(Form::Username(Purpose::Resume)));
    Ok(Next::Stay)
}

fn wanted_saves(lobby: &LobbyState, game: &Game) -> Result<impl Iterator<Item = Saved> + use<>> {
    let wanted = lobby.options.mode.clone();
    saves(lobby, game, Whose::AnyLocalPlayer, move |metadata| {
        let is_local = metadata.owner() == PlayerId::GUEST || metadata.owner().is_account();
        is_local && wanted.as_ref().is_none_or(|mode| mode.eq_ignore_ascii_case(&metadata.mode))
    })
}

/// If a save could not be read, that is the better answer.
fn nothing_saved(lobby: &LobbyState, game: &Game) -> Error {
    let news = lobby.arcade.store.take_news().pop();
    news.unwrap_or_else(|| phrase!("lobby-nothing-saved", game = game.title())).into()
}
