//! From an address to its place in the lobby, and back.

use super::address::{Address, GameLink, RoomLink, Section};
use super::modes::account_modes;
use super::page::Share;
use super::place::{GamePlace, Next, Place, Seating, TableChoice};
use super::state::LobbyState;
use super::{daily, keys, own_games, reports, resuming, room_list, room_page, starting};
use crate::arcade::Replay;
use crate::catalog::Game;
use crate::error::Result;
use crate::online::{Relation, RoomName, RoomSummary};
use crate::play::MatchOptions;
use crate::text::{Language, phrase};

/// Goes on from the main menu. What fails leaves the player at the last menu that was reached.
pub(super) fn open(lobby: &mut LobbyState, address: Address) -> Result<Next> {
    match address {
        Address::Menu => {}
        Address::Account => lobby.places.push(Place::Account),
        Address::Settings => lobby.places.push(Place::Settings),
        Address::Rooms => lobby.places.push(Place::Rooms),
        Address::Games => lobby.places.push(Place::Games),
        Address::OwnGames => lobby.places.push(Place::OwnGames),
        Address::OwnGame(id) => own_games::show(lobby, &id),
        Address::Draft(GameLink { game, mode, choices, .. }) => {
            own_games::show(lobby, &game);
            return own_games::go_on(lobby, &game, MatchOptions { mode, seed: None, choices });
        }
        Address::NewRoom => lobby.places.extend([Place::Rooms, Place::RoomGames]),
        Address::Section(section, link) => {
            let (game, mode) = enter(lobby, link)?;
            let place = place_of(lobby, &game, section, mode);
            lobby.places.extend(place.map(|place| Place::In(game, place)));
        }
        Address::Play(link) => {
            let played = link.played;
            let (game, Some(mode)) = enter(lobby, link)? else { return Ok(Next::Stay) };
            if let Some(id) = played {
                return resuming::return_to(lobby, &game, id)?
                    .ok_or_else(|| phrase!("match-gone").into());
            }
            return match resuming::latest_of_mode(lobby, &game, mode) {
                Some(saved) => resuming::continue_save(lobby, &game, saved),
                None => starting::start(lobby, &game, &Seating::of(mode)),
            };
        }
        Address::Room(room, Some(link)) if room.id.is_none() && find(lobby, &room)?.is_none() => {
            let (game, mode) = enter(lobby, link)?;
            open_room(lobby, &game, mode, RoomName::new(&room.name)?)?;
        }
        Address::Room(room, _) => visit_room(lobby, &room, false)?,
        Address::Watch(room) => visit_room(lobby, &room, true)?,
        Address::Replay(_) if !lobby.abilities.real_time => {
            return Err(phrase!("replay-needs-screen").into());
        }
        Address::Replay(id) => {
            return Replay::of(&lobby.arcade.store, id, None, lobby.player.id()).map(Next::Watch);
        }
        Address::Daily(link) => {
            let played = link.played;
            let (game, asked) = enter(lobby, link)?;
            if let Some(id) = played
                && let Some(next) = resuming::return_to(lobby, &game, id)?
            {
                return Ok(next);
            }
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

/// `None` where the game's own menu has to do, as for a guest at a page for accounts.
fn place_of(
    lobby: &LobbyState,
    game: &Game,
    section: Section,
    mode: Option<usize>,
) -> Option<GamePlace> {
    let has_accounts = account_modes(game, Language::English).next().is_some();
    let account = || lobby.player.account().filter(|_| has_accounts).cloned();
    match section {
        Section::Help => Some(GamePlace::Help),
        Section::Bots => Some(GamePlace::Bots),
        Section::Ratings => Some(GamePlace::Ratings),
        Section::Ladder => Some(GamePlace::Ladder),
        Section::LadderMatches => Some(GamePlace::LadderMatches),
        Section::PeoplesRatings => Some(GamePlace::PeoplesRatings),
        Section::Source => Some(GamePlace::Source),
        Section::History => Some(GamePlace::History),
        Section::Keys => {
            mode.map(GamePlace::Keys).or_else(|| keys::first_place(&lobby.player, game))
        }
        Section::Setup => mode.map(GamePlace::Setup),
        Section::NewRoom => Some(mode.map_or(GamePlace::RoomModes, GamePlace::RoomSetup)),
        Section::Options => account().map(|_| GamePlace::Configuration),
        Section::Reports => account().map(|_| GamePlace::Reports),
        Section::Profile => account().map(GamePlace::Profile),
    }
}

/// Opens a room. With no mode, it takes the first for several people.
pub(super) fn open_room(
    lobby: &mut LobbyState,
    game: &Game,
    mode: Option<usize>,
    name: RoomName,
) -> Result<()> {
    let shared = game.manifest(Language::English).modes.iter().position(room_list::is_for_several);
    starting::open_room(lobby, game, &Seating::of(mode.or(shared).unwrap_or(0)), Some(name), None)
}

/// Goes to the room's door, or with `wants_to_watch` past it. A room that has ended shows its result.
pub(super) fn visit_room(
    lobby: &mut LobbyState,
    link: &RoomLink,
    wants_to_watch: bool,
) -> Result<()> {
    match (find(lobby, link)?, link.id) {
        (Some(room), _) => {
            if !wants_to_watch {
                enter_game_of(lobby, &room);
            }
            room_page::visit(lobby, room.record.id, wants_to_watch)
        }
        (None, Some(id)) if lobby.arcade.store.stored_match(id)?.is_some() => {
            lobby.places.push(Place::EndedRoom(RoomName::new(&link.name)?, id));
            Ok(())
        }
        (None, Some(_)) => Err(phrase!("room-gone").into()),
        (None, None) => {
            Err(phrase!("room-unknown", name = RoomName::new(&link.name)?.as_str()).into())
        }
    }
}

/// Goes to the menu of the room's game, unless its file has gone. The room has a copy of its own.
pub(super) fn enter_game_of(lobby: &mut LobbyState, room: &RoomSummary) {
    let game = lobby.arcade.listed_game(&room.record.game);
    lobby.places.extend(game.map(|game| Place::In(game, GamePlace::Lobby)));
}

fn find(lobby: &LobbyState, link: &RoomLink) -> Result<Option<RoomSummary>> {
    Ok(match link.id {
        Some(id) => lobby.hosting.room(id).map(|(_, room)| room),
        None => lobby.hosting.room_named(RoomName::new(&link.name)?.as_str()),
    })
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
    let shared = own.as_ref().filter(|own| own.is_for_sharing());
    let share = shared.map(|own| Share { address: own.to_string(), text: text.into() });
    let nearest = || lobby.places.iter().rev().find_map(|place| address_of(lobby, place));
    (own.or_else(nearest).unwrap_or(Address::Menu), share)
}

pub(super) fn address_of(lobby: &LobbyState, place: &Place) -> Option<Address> {
    let (game, place) = match place {
        Place::Room(id) => {
            let (relation, room) = lobby.hosting.room(*id)?;
            let link = RoomLink::of(&room.record);
            let is_watching = relation > Relation::Seated && lobby.watched_room == Some(*id);
            return Some(if is_watching {
                Address::Watch(link)
            } else {
                Address::Room(link, None)
            });
        }
        Place::EndedRoom(name, id) => {
            return Some(Address::Room(
                RoomLink { name: name.as_str().into(), id: Some(*id) },
                None,
            ));
        }
        Place::Account => return Some(Address::Account),
        Place::Settings => return Some(Address::Settings),
        Place::Rooms => return Some(Address::Rooms),
        Place::Games => return Some(Address::Games),
        Place::OwnGames => return Some(Address::OwnGames),
        Place::OwnGame(id) => return Some(Address::OwnGame(id.clone())),
        Place::RoomGames => return Some(Address::NewRoom),
        Place::In(game, place) => (game, place),
        _ => return None,
    };
    let modes = &game.manifest(Language::English).modes;
    let link = |mode: Option<usize>| GameLink::new(&game.name(), mode.map(|at| &*modes[at].id));
    let section = |section, mode| Some(Address::Section(section, link(mode)));
    match *place {
        GamePlace::Help => section(Section::Help, None),
        GamePlace::Bots => section(Section::Bots, None),
        GamePlace::Ratings => section(Section::Ratings, None),
        GamePlace::Ladder => section(Section::Ladder, None),
        GamePlace::LadderMatches => section(Section::LadderMatches, None),
        GamePlace::PeoplesRatings => section(Section::PeoplesRatings, None),
        GamePlace::Source => section(Section::Source, None),
        GamePlace::History | GamePlace::LastTen => section(Section::History, None),
        GamePlace::KeyedModes => section(Section::Keys, None),
        GamePlace::Keys(mode) => section(Section::Keys, Some(mode)),
        GamePlace::Setup(mode) => section(Section::Setup, Some(mode)),
        GamePlace::RoomModes => section(Section::NewRoom, None),
        GamePlace::RoomSetup(mode) => section(Section::NewRoom, Some(mode)),
        GamePlace::Configuration => section(Section::Options, None),
        GamePlace::Reports => section(Section::Reports, None),
        GamePlace::Profile(_) => section(Section::Profile, None),
        GamePlace::Lobby => Some(Address::Play(link(None))),
        GamePlace::Ranking | GamePlace::ScoredModes => Some(Address::Ranking(link(None))),
        GamePlace::Scores(mode) | GamePlace::ScoresFor(TableChoice { mode, .. }) => {
            Some(Address::Ranking(link(Some(mode))))
        }
        GamePlace::DailyModes => Some(Address::Daily(link(None))),
        GamePlace::Daily(mode) | GamePlace::DailyScores(mode) => {
            Some(Address::Daily(link(Some(mode))))
        }
        _ => None,
    }
}
