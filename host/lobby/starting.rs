//! From a chosen mode to a match that is ready to start.

use std::collections::HashSet;

use super::modes::modes;
use super::page::Question;
use super::page_model::{MenuEntry, PageModel, back, numbered};
use super::place::{Form, GamePlace, MenuAction, Next, Place, Purpose, Seating};
use super::setting_field::value_among;
use super::state::LobbyState;
use super::tables::date_and_time;
use super::{resuming, room_list};
use crate::catalog::Game;
use crate::contract::{Mode, Setting, Setup};
use crate::error::Result;
use crate::hosting::Joining;
use crate::online::{RoomName, RoomPlan};
use crate::play::{MatchOptions, fresh_seed, offered_settings};
use crate::room::{Launch, name_players};
use crate::store::{Account, Challenge, Name, Person, SaveMetadata, Saved};
use crate::text::{Language, phrase, say};

/// Line mode has no Esc, so this answer leaves the question of who plays.
const WAY_BACK: &str = "0";

/// Fails unless what the command line asked fits the game. Returns the index of its mode, if it named one.
pub(super) fn check_options(
    game: &Game,
    options: &MatchOptions,
    language: Language,
) -> Result<Option<usize>> {
    let mode = options.mode.as_deref().map(|id| game.mode_index(Some(id))).transpose()?;
    options.choices.chunks(1).try_for_each(|choice| check_choice(game, mode, choice, language))?;
    Ok(mode)
}

pub(super) fn prepare(lobby: &mut LobbyState, game: &Game, index: usize) -> Result<Next> {
    let mode = &game.manifest(lobby.player.language).modes[index];
    if lobby.abilities.scripted || offered_settings(mode, lobby.player.language).is_empty() {
        return seat(lobby, game, Seating::of(index));
    }
    lobby.places.push(Place::In(game.clone(), GamePlace::Setup(index)));
    Ok(Next::Stay)
}

pub(super) fn seat(lobby: &mut LobbyState, game: &Game, seating: Seating) -> Result<Next> {
    let mode = &game.manifest(lobby.player.language).modes[seating.mode];
    lobby.check_playable(mode)?;
    let setup = setup(lobby, game, mode, lobby.player.language)?;
    lobby.go_home();
    if lobby.player.account().is_some()
        && mode.accounts
        && seating.opponents.len() + 1 < setup.people().count()
    {
        lobby.places.push(Place::In(game.clone(), GamePlace::Opponent(seating)));
        return Ok(Next::Stay);
    }
    if lobby.hosting.joining() == Joining::InARoom && !seating.opponents.is_empty() {
        return open_room(lobby, game, &seating, None, None).map(|()| Next::Stay);
    }
    if !lobby.abilities.scripted
        && let Some(saved) = unfinished(lobby, game, mode, &seating)
    {
        lobby.places.push(Place::In(game.clone(), GamePlace::Unfinished(seating, saved)));
        return Ok(Next::Stay);
    }
    Ok(Next::Play(launch(lobby, game, setup, &seating.opponents, mode, None)))
}

/// Starts the match with no more questions.
pub(super) fn start(lobby: &mut LobbyState, game: &Game, seating: &Seating) -> Result<Next> {
    let mode = &game.manifest(lobby.player.language).modes[seating.mode];
    lobby.check_playable(mode)?;
    let setup = setup(lobby, game, mode, lobby.player.language)?;
    lobby.go_home();
    Ok(Next::Play(launch(lobby, game, setup, &seating.opponents, mode, None)))
}

/// Opens a room or joins the one with this name, and goes to its page. Opponents are challenged.
pub(super) fn open_room(
    lobby: &mut LobbyState,
    game: &Game,
    seating: &Seating,
    name: Option<RoomName>,
    move_seconds: Option<u64>,
) -> Result<()> {
    let mode = &game.manifest(lobby.player.language).modes[seating.mode];
    lobby.check_playable(mode)?;
    let invited = seating.opponents.iter().map(|each| Person {
        id: each.id,
        name: each.name.clone(),
        device: None,
    });
    let plan = RoomPlan {
        game: game.clone(),
        setup: setup(lobby, game, mode, lobby.player.language)?,
        name,
        move_seconds: move_seconds.filter(|_| room_list::has_move_clock(mode)),
        invited: invited.collect(),
        is_unlisted: std::mem::take(&mut lobby.opens_unlisted),
    };
    let id = lobby.hosting.open_room(plan)?;
    lobby.go_home();
    lobby.places.push(Place::Room(id));
    Ok(())
}

/// The latest save of this mode that has the same accounts in it, and no others.
fn unfinished(lobby: &LobbyState, game: &Game, mode: &Mode, seating: &Seating) -> Option<Saved> {
    let accounts: HashSet<_> = lobby
        .player
        .account()
        .into_iter()
        .chain(&seating.opponents)
        .map(|account| account.id)
        .collect();
    resuming::own_saves(lobby, game).ok()?.find(|saved| {
        saved.metadata.mode == mode.id
            && saved.metadata.challenge.is_none()
            && !lobby.unusable_saves.contains(&saved.id)
            && saved.metadata.accounts().collect::<HashSet<_>>() == accounts
    })
}

/// A duel cannot be replaced, or whoever was losing could walk away from it.
pub(super) fn unfinished_menu(
    game: &Game,
    seating: &Seating,
    saved: &Saved,
    language: Language,
) -> PageModel {
    let (when, is_duel) = (date_and_time(saved.last_played), saved.metadata.is_duel());
    let resume = MenuEntry::new(
        say!(language, "unfinished-continue"),
        MenuAction::Resume(game.clone(), saved.clone()),
    );
    let replace = MenuAction::Replace(game.clone(), seating.clone(), saved.clone());
    let replace = (!is_duel).then(|| MenuEntry::new(say!(language, "unfinished-replace"), replace));
    let text = if is_duel {
        say!(language, "unfinished-duel", when = when)
    } else {
        say!(language, "unfinished-match", when = when)
    };
    let entries = numbered([resume].into_iter().chain(replace)).into_iter().chain([back(language)]);
    let title = &game.manifest(language).modes[seating.mode].title;
    PageModel::new(format!("{}/unfinished", game.id()), title).paragraph(text).menu(entries)
}

pub(super) fn missing_opponent_menu(game: &Game, name: &Name, language: Language) -> PageModel {
    let create = MenuAction::Go(Place::Form(Form::Password(Purpose::CreateOpponent, name.clone())));
    let create = MenuEntry::new(say!(language, "opponent-create", name = name.as_str()), create);
    PageModel::new(
        format!("{}/missing-opponent", game.id()),
        say!(language, "lobby-play", game = game.title()),
    )
    .paragraph(say!(language, "username-unknown", name = name.as_str()))
    .menu(numbered([create]).into_iter().chain([back(language)]))
}

pub(super) fn opponent_question(lobby: &LobbyState, game: &Game, seating: &Seating) -> PageModel {
    let language = lobby.player.language;
    let title = say!(language, "lobby-play", game = game.title());
    let mut model = PageModel::new(format!("{}/opponent", game.id()), title);
    if lobby.hosting.joining() == Joining::InARoom {
        model = model.paragraph(say!(language, "opponent-is-challenged"));
    } else if !lobby.abilities.scripted {
        model = model.paragraph(say!(language, "opponent-may-be-new"));
    }
    if computer_mode(game, seating).is_some() {
        model = model.paragraph(say!(language, "opponent-computer"));
    }
    let label = say!(language, "opponent-ask", number = seating.opponents.len() + 2);
    let invite = MenuAction::Invite(game.clone(), seating.clone(), String::new());
    model.ask(Question::Text { label, secret: false }, invite)
}

pub(super) fn invite(
    lobby: &mut LobbyState,
    game: &Game,
    mut seating: Seating,
    typed: &str,
) -> Result<Next> {
    if let Some(mode) = computer_mode(game, &seating).filter(|_| typed.trim().is_empty()) {
        lobby.go_home();
        return prepare(lobby, game, mode);
    }
    if !lobby.abilities.scripted
        && lobby.hosting.joining() == Joining::AtThisKeyboard
        && let Ok(name) = Name::new(typed)
        && lobby.arcade.store.check_free(&name).is_ok()
    {
        lobby.places.push(Place::In(game.clone(), GamePlace::MissingOpponent(name)));
        return Ok(Next::Stay);
    }
    match opponent(lobby, &seating, typed) {
        Ok(opponent) => seating.opponents.push(opponent),
        Err(error) if !lobby.abilities.scripted => return Err(error),
        Err(_) if typed.trim() == WAY_BACK => {
            lobby.go_home();
            return Ok(Next::Stay);
        }
        Err(error) => {
            let error = error.into_phrase();
            return Err(phrase!("opponent-way-back", error = error, answer = WAY_BACK).into());
        }
    }
    seat(lobby, game, seating)
}

fn opponent(lobby: &LobbyState, seating: &Seating, typed: &str) -> Result<Account> {
    let opponent = lobby.arcade.store.account_named(&Name::new(typed)?)?;
    if lobby
        .player
        .account()
        .into_iter()
        .chain(&seating.opponents)
        .any(|seated| seated.id == opponent.id)
    {
        return Err(phrase!("opponent-seated", name = opponent.name).into());
    }
    Ok(opponent)
}

pub(super) fn setup(
    lobby: &LobbyState,
    game: &Game,
    mode: &Mode,
    language: Language,
) -> Result<Setup> {
    let offered = if offered_settings(mode, language).is_empty() {
        Vec::new()
    } else {
        lobby.unlocked_settings(game, mode)?
    };
    let all = if offered.is_empty() { Vec::new() } else { lobby.choices(game) };
    check_flags_unlocked(lobby, &offered, &offered_settings(mode, language), &all)?;
    let choices: Vec<_> = (offered.iter())
        .map(|setting| (setting.id.clone(), value_among(setting, &all).to_string()))
        .collect();
    game.setup_with(
        Some(&mode.id),
        lobby.options.seed.unwrap_or_else(fresh_seed),
        &choices,
        language,
    )
}

/// A stored choice that is locked gives way to the default, but one from the command line is refused.
fn check_flags_unlocked(
    lobby: &LobbyState,
    unlocked: &[Setting],
    whole: &[Setting],
    choices: &[(String, String)],
) -> Result<()> {
    for (unlocked, whole) in unlocked.iter().zip(whole) {
        let is_flag = |(id, value): &(String, String)| {
            whole.id.eq_ignore_ascii_case(id.trim()) && whole.parse(value).is_ok()
        };
        let in_force = value_among(whole, choices).to_string();
        if lobby.options.choices.iter().any(is_flag) && unlocked.parse(&in_force).is_err() {
            return Err(phrase!("setting-locked", setting = &whole.id, value = in_force).into());
        }
    }
    Ok(())
}

pub(super) fn launch(
    lobby: &LobbyState,
    game: &Game,
    mut setup: Setup,
    opponents: &[Account],
    mode: &Mode,
    challenge: Option<Challenge>,
) -> Launch {
    let mut accounts = lobby.player.account().into_iter().chain(opponents);
    let seated: Vec<_> =
        (setup.players.iter()).map(|player| (!player.computer).then(|| accounts.next())).collect();
    let names = seated.iter().map(|seat| seat.flatten().map(|account| account.name.as_str()));
    name_players(&mut setup, names, lobby.player.language);
    let id = |account: Option<&Account>| account.map_or(lobby.player.guest, |account| account.id);
    let metadata =
        SaveMetadata::new(game, mode, seated.into_iter().map(|seat| seat.map(id)).collect());
    let metadata = lobby.hosting.rate(metadata, mode);
    Launch::fresh(game.clone(), setup, lobby.save_context(SaveMetadata { challenge, ..metadata }))
}

/// The mode that an empty name asks for. It is never one between accounts, so it earns no points.
fn computer_mode(game: &Game, seating: &Seating) -> Option<usize> {
    let is_free = |mode: &Mode| !mode.accounts && !mode.seats.computer.is_empty();
    let found = modes(game, Language::English).find(|(_, mode)| is_free(mode));
    found.map(|(index, _)| index).filter(|_| seating.opponents.is_empty())
}

/// Fails unless one `--set` fits the mode, or with `None` any mode.
fn check_choice(
    game: &Game,
    mode: Option<usize>,
    choice: &[(String, String)],
    language: Language,
) -> Result<()> {
    let candidates =
        modes(game, language).filter(|(index, _)| mode.is_none_or(|only| only == *index));
    let mut refusals = Vec::new();
    for (_, mode) in candidates {
        let Err(error) = game.setup_with(Some(&mode.id), 0, choice, language) else {
            return Ok(());
        };
        let offered = offered_settings(mode, language);
        let is_meant =
            |id: &str| choice.iter().any(|given| id.eq_ignore_ascii_case(given.0.trim()));
        let distance = (!offered.iter().any(|setting| is_meant(&setting.id)), offered.is_empty());
        refusals.push((distance, error));
    }
    // The mode that comes closest gives the most helpful reason.
    refusals.into_iter().min_by_key(|refusal| refusal.0).map_or(Ok(()), |(_, error)| Err(error))
}
