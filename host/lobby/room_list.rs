//! A server's rooms, as menus list them, and the way to open one.

use super::modes::modes;
use super::page_model::{MenuEntry, PageModel, back, numbered};
use super::place::{GamePlace, MenuAction, Place};
use super::setting_field::SettingField;
use super::settings::{field_entry, game_fields};
use super::state::LobbyState;
use crate::catalog::Game;
use crate::contract::Mode;
use crate::hosting::Joining;
use crate::online::{Relation, RoomSummary};
use crate::text::{Language, pad, say, width};

/// How many rooms stand in a menu that is not theirs, and in their own.
const MOST_BESIDE: usize = 3;
const MOST_LISTED: usize = 100;

/// For the main menu: the most pressing rooms, and the way to all.
pub(super) fn main_entries(lobby: &LobbyState) -> Vec<MenuEntry> {
    if !has_rooms(lobby) {
        return Vec::new();
    }
    let language = lobby.player.language;
    let listing = lobby.hosting.rooms(MOST_BESIDE, &|_, _| true);
    let mut entries =
        beside(lobby, &listing.rooms, |relation, room| heading(relation, room, language));
    let detail = say!(language, "rooms-detail", open = listing.open, live = listing.live);
    entries.push(
        MenuEntry::new(say!(language, "rooms-title"), MenuAction::Go(Place::Rooms))
            .key("r")
            .detail(detail),
    );
    entries
}

/// For a game's lobby: the player's own rooms of that game, and then those that are open.
pub(super) fn game_entries(lobby: &LobbyState, game: &Game) -> Vec<MenuEntry> {
    let language = lobby.player.language;
    let is_wanted = |relation, room: &RoomSummary| {
        relation <= Relation::Open && room.record.game == game.name()
    };
    let listing = lobby.hosting.rooms(MOST_BESIDE, &is_wanted);
    beside(lobby, &listing.rooms, |relation, room| {
        format!("{}: {}", verb(relation, language), names(room))
    })
}

/// For a game's lobby: the way to open a room.
pub(super) fn opening_entry(lobby: &LobbyState, game: &Game) -> Option<MenuEntry> {
    let language = lobby.player.language;
    let entry = MenuEntry::new(say!(language, "rooms-open"), GamePlace::RoomModes.of(game));
    let entry = entry.detail(say!(language, "rooms-open-detail"));
    has_rooms(lobby).then(|| if lobby.abilities.scripted { entry.key("r") } else { entry })
}

fn has_rooms(lobby: &LobbyState) -> bool {
    lobby.hosting.joining() == Joining::InARoom
}

pub(super) fn rooms_page(lobby: &LobbyState) -> PageModel {
    let language = lobby.player.language;
    let rooms = lobby.hosting.rooms(MOST_LISTED, &|_, _| true).rooms;
    let headings: Vec<_> =
        rooms.iter().map(|(relation, room)| heading(*relation, room, language)).collect();
    let columns = headings.iter().map(|heading| width(heading) + 2).max().unwrap_or(0);
    let listed = rooms.iter().zip(&headings).map(|((_, room), heading)| {
        entry(pad(heading, columns) + &names(room), room, language).alias(room.record.name.clone())
    });
    let open = MenuEntry::new(say!(language, "rooms-open"), MenuAction::Go(Place::RoomGames));
    let entries =
        numbered([open.detail(say!(language, "rooms-open-detail"))].into_iter().chain(listed));
    let model = PageModel::new("rooms", say!(language, "rooms-title"));
    let model =
        if rooms.is_empty() { model.paragraph(say!(language, "rooms-none")) } else { model };
    model.menu(entries.into_iter().chain([back(language)]))
}

/// The modes for several people, and then those in which others can only watch.
pub(super) fn modes_menu(game: &Game, language: Language) -> PageModel {
    let (shared, solo): (Vec<_>, Vec<_>) =
        modes(game, language).partition(|(_, mode)| is_for_several(mode));
    let entries = shared.into_iter().chain(solo).map(|(index, mode)| {
        let label = match is_for_several(mode) {
            true => mode.title.clone(),
            false => say!(language, "rooms-solo-mode", mode = &mode.title),
        };
        MenuEntry::new(label, GamePlace::RoomSetup(index).of(game)).detail(&mode.summary)
    });
    PageModel::new(format!("{}/room-modes", game.id()), say!(language, "rooms-open"))
        .menu(numbered(entries).into_iter().chain([back(language)]))
}

pub(super) fn setup_menu(lobby: &LobbyState, game: &Game, index: usize) -> PageModel {
    let language = lobby.player.language;
    let mode = &game.manifest(language).modes[index];
    let open = |label, is_unlisted| {
        MenuEntry::new(label, MenuAction::OpenRoom { game: game.clone(), mode: index, is_unlisted })
    };
    let mut entries = vec![open(say!(language, "rooms-open-it"), false).detail(&mode.summary)];
    entries.extend(game_fields(lobby, game, [mode]));
    if has_move_clock(mode) {
        entries.push(field_entry(SettingField::move_clock(lobby.move_seconds, language)));
    }
    entries.push(
        open(say!(language, "rooms-open-unlisted"), true).detail(say!(language, "rooms-unlisted")),
    );
    PageModel::new(format!("{}/room-setup/{}", game.id(), mode.id), &mode.title)
        .menu(numbered(entries).into_iter().chain([back(language)]))
}

pub(super) fn is_for_several(mode: &Mode) -> bool {
    (0..mode.seats.most).filter(|seat| !mode.seats.computer.contains(seat)).count() > 1
}

pub(super) fn has_move_clock(mode: &Mode) -> bool {
    is_for_several(mode) && !mode.is_real_time()
}

/// Entries for a menu whose own keys must stay as they are.
fn beside(
    lobby: &LobbyState,
    rooms: &[(Relation, RoomSummary)],
    label: impl Fn(Relation, &RoomSummary) -> String,
) -> Vec<MenuEntry> {
    let language = lobby.player.language;
    let labels: Vec<_> = rooms.iter().map(|(relation, room)| label(*relation, room)).collect();
    let entries =
        (1..).zip(rooms).zip(&labels).map(|((number, (_, room)), label): ((usize, _), _)| {
            let is_shared = labels.iter().filter(|other| *other == label).count() > 1;
            let label =
                if is_shared { format!("{label} · {}", room.record.name) } else { label.clone() };
            entry(label, room, language).key(format!("r{number}"))
        });
    entries.collect()
}

fn entry(label: String, room: &RoomSummary, language: Language) -> MenuEntry {
    let (name, mode) = (&room.record.name, &room.mode(language).title);
    let detail = say!(language, "room-detail", name = name, mode = mode, players = names(room));
    let mut entry = MenuEntry::new(label, MenuAction::VisitRoom(room.record.id));
    entry.item.room = Some(room.record.id);
    entry.detail(detail)
}

fn heading(relation: Relation, room: &RoomSummary, language: Language) -> String {
    format!("{}: {}", verb(relation, language), room.game.manifest(language).title)
}

fn verb(relation: Relation, language: Language) -> String {
    match relation {
        Relation::YourTurn => say!(language, "room-your-turn"),
        Relation::Invited => say!(language, "room-challenge"),
        Relation::Seated => say!(language, "room-waiting"),
        Relation::Open => say!(language, "room-join"),
        Relation::Live | Relation::Reserved => say!(language, "room-watch"),
    }
}

fn names(room: &RoomSummary) -> String {
    room.record.seated().map(|(_, person)| person.name.as_str()).collect::<Vec<_>>().join(", ")
}
