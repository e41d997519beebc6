//! From an address to its place in the lobby, and back.

use super::address::{Address, GameLink};
use super::modes::account_modes;
use super::page::Share;
use super::place::{GamePlace, Next, Place, Seating};
use super::state::LobbyState;
use super::{daily, reports, resuming, room_list, room_page, starting};
use crate::arcade::Replay;
use crate::catalog::Game;
use crate::error::Result;
use crate::online::RoomName;
use crate::play::MatchOptions;
use crate::text::{Language, phrase};

/// Goes on from the main menu. What fails leaves the player at the last menu that was reached.
pub(super) fn open(lobby: &mut LobbyState, address: Address) -> Result<Next> {
    match address {
        Address::Menu => {}
        Address::Play(link) => {
            let (game, Some(mode)) = enter(lobby, link)? else { return Ok(Next::Stay) };
            // So a reload goes on with the match.
            return match resuming::latest_of_mode(lobby, &game, mode) {
                Some(saved) => resuming::continue_save(lobby, &game, saved),
                None => starting::start(lobby, &game, &Seating::of(mode)),
            };
        }
        Address::Room(name, link) => {
            let name = RoomName::new(&name)?;
            let existing = lobby.hosting.room_named(name.as_str());
            let link = link.or(existing.map(|room| GameLink::new(&room.record.game, None)));
            let link = link.ok_or_else(|| phrase!("room-unknown", name = name.as_str()))?;
            let (game, mode) = enter(lobby, link)?;
            open_room(lobby, &game, mode, name)?;
        }
        Address::Watch(name) => watch_room(lobby, &RoomName::new(&name)?)?,
        Address::Replay(_) if !lobby.abilities.real_time => {
            return Err(phrase!("replay-needs-screen").into());
        }
        Address::Replay(id) => {
            return Replay::of(&lobby.arcade.store, id, None, lobby.player.id()).map(Next::Watch);
        }
        Address::Daily(link) => {
            let (game, asked) = enter(lobby, link)?;
            let mode = daily::choose_mode(&game, asked, lobby.player.language)?;
            let choice = daily::first_place(&game).filter(|_| asked.is_none());
            lobby.places.push(Place::In(game.clone(), choice.unwrap_or(GamePlace::Daily(mode))));
            // A link must not use up the day's try, but a reload goes on with it.
            let rules = &game.manifest(Language::English).modes[mode];
            if asked.is_some() && daily::unfinished(lobby, &game, rules).is_some() {
                return daily::play(lobby, &game, mode);
            }
        }
        Address::Ranking(link) => {
            let (game, mode) = enter(lobby, link)?;
            let has_accounts = account_modes(&game, Language::English).next().is_some();
            lobby.places.push(match mode {
                Some(mode) => Place::In(game, GamePlace::Scores(mode)),
                None if has_accounts => Place::In(game, GamePlace::Ranking),
                None => reports::high_scores_of(&game),
            });
        }
    }
    Ok(Next::Stay)
}

/// Opens the room, or joins it. With no mode, it takes the first for several people.
pub(super) fn open_room(
    lobby: &mut LobbyState,
    game: &Game,
    mode: Option<usize>,
    name: RoomName,
) -> Result<()> {
    let existing = lobby.hosting.room_named(name.as_str());
    let shared = game.manifest(Language::English).modes.iter().position(room_list::is_for_several);
    let mode = existing.and_then(|room| game.mode_index(Some(&room.record.mode)).ok()).or(mode);
    starting::open_room(lobby, game, &Seating::of(mode.or(shared).unwrap_or(0)), Some(name), None)
}

pub(super) fn watch_room(lobby: &mut LobbyState, name: &RoomName) -> Result<()> {
    let room = lobby.hosting.room_named(name.as_str());
    let room = room.ok_or_else(|| phrase!("room-unknown", name = name.as_str()))?;
    room_page::visit(lobby, room.record.id)
}

/// Goes to the game's menu, and returns the game with the index of the link's mode.
fn enter(lobby: &mut LobbyState, link: GameLink) -> Result<(Game, Option<usize>)> {
    let game = lobby.arcade.listed_game(&link.game)?;
    lobby.places.push(Place::In(game.clone(), GamePlace::Lobby));
    let options = MatchOptions { mode: link.mode, seed: None, choices: link.choices };
    let mode = starting::check_options(&game, &options, lobby.player.language)?;
    lobby.options = options;
    Ok((game, mode))
}

/// The nearest place that has an address, and what there is to share if that is the present one.
pub(super) fn locate(lobby: &LobbyState, text: &str) -> (Address, Option<Share>) {
    let own = address_of(lobby, lobby.place());
    let share = own.as_ref().map(|own| Share { address: own.to_string(), text: text.into() });
    let nearest = || lobby.places.iter().rev().find_map(|place| address_of(lobby, place));
    (own.or_else(nearest).unwrap_or(Address::Menu), share)
}

fn address_of(lobby: &LobbyState, place: &Place) -> Option<Address> {
    let (game, place) = match place {
        Place::Room(id) => return Some(Address::of_room(&lobby.hosting.room(*id)?.1.record)),
        Place::In(game, place) => (game, place),
        _ => return None,
    };
    let modes = &game.manifest(Language::English).modes;
    let link = |mode: Option<usize>| GameLink::new(game.id(), mode.map(|at| &*modes[at].id));
    match *place {
        GamePlace::Lobby => Some(Address::Play(link(None))),
        GamePlace::Ranking | GamePlace::ScoredModes => Some(Address::Ranking(link(None))),
        GamePlace::Scores(mode) | GamePlace::ScoresFor(mode, _) => {
            Some(Address::Ranking(link(Some(mode))))
        }
        GamePlace::DailyModes => Some(Address::Daily(link(None))),
        GamePlace::Daily(mode) | GamePlace::DailyScores(mode) => {
            Some(Address::Daily(link(Some(mode))))
        }
        _ => None,
    }
}
