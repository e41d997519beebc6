//! From a save to a match that is ready to go on.

use super::place::{Form, Next, Place, Purpose};
use super::state::LobbyState;
use crate::catalog::Game;
use crate::error::{Error, Result};
use crate::hosting::Joining;
use crate::room::Launch;
use crate::store::{PlayerId, SaveMetadata, Saved, Whose};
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

/// The player's latest save of the mode with this index, other than a duel or a challenge.
pub(super) fn latest_of_mode(lobby: &LobbyState, game: &Game, mode: usize) -> Option<Saved> {
    let mode = &game.manifest(lobby.player.language).modes[mode].id;
    own_saves(lobby, game).ok()?.find(|Saved { metadata, .. }| {
        metadata.mode == *mode && !metadata.is_duel() && metadata.challenge.is_none()
    })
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
