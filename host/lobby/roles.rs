//! What each item and row of a page is for and where it leads, for a front end that lays out its own pages.

use super::address::{Address, GameLink, Section};
use super::navigation::address_of;
use super::page::{Item, Question, Role, SettingControl};
use super::page_model::PageModel;
use super::place::{GamePlace, MenuAction, OwnChange, Place};
use super::setting_field::SettingField;
use super::state::LobbyState;
use crate::contract::SettingKind;
use crate::hosting::SeatChange;
use crate::online::Relation;
use crate::store::MatchId;
use crate::text::Language;

pub(super) fn describe_items(lobby: &LobbyState, model: &mut PageModel) {
    let Question::Menu(items) = &mut model.question else { return };
    for (item, action) in items.iter_mut().zip(&model.actions) {
        item.role = role(lobby, action);
        item.address = address(lobby, action);
        item.game_id = item.address.as_ref().and_then(Address::game).map(Into::into);
        match action {
            MenuAction::Go(Place::Setting(field)) => item.setting = Some(control(field)),
            MenuAction::VisitRoom(id) => describe_room(lobby, item, *id),
            _ => {}
        }
    }
}

pub(super) fn row_addresses(lobby: &LobbyState, model: &PageModel) -> Vec<Option<Address>> {
    let rows = if model.question == Question::Nothing { &model.actions[..] } else { &[] };
    rows.iter().map(|action| address(lobby, action)).collect()
}

fn role(lobby: &LobbyState, action: &MenuAction) -> Role {
    let is_at_setup = matches!(lobby.place(), Place::In(_, GamePlace::Setup(_)));
    match action {
        MenuAction::Open(_) => Role::Game,
        MenuAction::Seat(..) if is_at_setup => Role::Start,
        MenuAction::Prepare(..) | MenuAction::Seat(..) | MenuAction::PlayBot(..) => Role::Mode,
        MenuAction::Resume(..) => Role::Continue,
        MenuAction::Go(Place::Games) | MenuAction::ShowMore => Role::Search,
        MenuAction::Go(Place::OwnGames) => Role::OwnGames,
        MenuAction::Own(_, OwnChange::Try(_)) => Role::Start,
        MenuAction::PlayDaily(..)
        | MenuAction::OpenRoom { is_unlisted: false, .. }
        | MenuAction::ChangeSeat(_, SeatChange::Take | SeatChange::StartShort)
        | MenuAction::MoveToHttps(_)
        | MenuAction::Watch(..) => Role::Start,
        // There it is the answer "no", which the page must show.
        MenuAction::Back if matches!(lobby.place(), Place::LinkOffer(_)) => Role::Other,
        MenuAction::Back => Role::Back,
        MenuAction::Go(Place::Rooms) => Role::Rooms,
        MenuAction::Go(Place::RoomGames) => Role::NewRoom,
        MenuAction::Go(Place::Account | Place::Form(_)) => Role::Account,
        MenuAction::Go(Place::Settings) => Role::Settings,
        MenuAction::Go(Place::In(_, place)) => match place {
            GamePlace::AccountModes | GamePlace::RoomSetup(_) | GamePlace::Bots => Role::Mode,
            GamePlace::RoomModes => Role::NewRoom,
            GamePlace::DailyModes | GamePlace::Daily(_) => Role::Daily,
            GamePlace::Ranking
            | GamePlace::Ratings
            | GamePlace::PeoplesRatings
            | GamePlace::Ladder
            | GamePlace::Reports
            | GamePlace::ScoredModes
            | GamePlace::Scores(_)
            | GamePlace::ScoresFor(..)
            | GamePlace::DailyScores(_) => Role::Scores,
            GamePlace::History | GamePlace::LastTen | GamePlace::LadderMatches => Role::History,
            GamePlace::KeyedModes | GamePlace::Keys(_) | GamePlace::Rebind(..) => Role::Keys,
            GamePlace::Help => Role::Help,
            GamePlace::Configuration => Role::Settings,
            GamePlace::Profile(_) | GamePlace::Details(_) => Role::Account,
            _ => Role::Other,
        },
        _ => Role::Other,
    }
}

fn address(lobby: &LobbyState, action: &MenuAction) -> Option<Address> {
    match action {
        MenuAction::Go(place) => address_of(lobby, place),
        MenuAction::Open(entry) => {
            let link = GameLink::new(&entry.summary()?.name, None);
            Some(match lobby.place() {
                Place::RoomGames => Address::Section(Section::NewRoom, link),
                _ => Address::Play(link),
            })
        }
        MenuAction::Prepare(game, mode) => {
            let mode = &game.manifest(Language::English).modes[*mode].id;
            Some(Address::Play(GameLink::new(&game.name(), Some(mode))))
        }
        MenuAction::Resume(game, saved) => {
            let link = GameLink::new(&game.name(), Some(&saved.metadata.mode));
            let link = GameLink { played: Some(saved.id), ..link };
            Some(match saved.metadata.challenge {
                Some(_) => Address::Daily(link),
                None => Address::Play(link),
            })
        }
        MenuAction::Watch(_, recording) => recording.map(Address::Replay),
        _ => None,
    }
}

fn describe_room(lobby: &LobbyState, item: &mut Item, id: MatchId) {
    let Some((relation, room)) = lobby.hosting.room(id) else { return };
    let is_awaited = matches!(relation, Relation::YourTurn | Relation::Invited);
    item.role = if is_awaited { Role::YourTurn } else { Role::Room };
    item.address = Some(Address::of_room(&room.record));
    item.game_id = Some(room.record.game.clone());
}

fn control(field: &SettingField) -> SettingControl {
    let value = field.value.to_string();
    match field.setting.kind {
        SettingKind::Choice { ref choices, .. } => {
            let choices = choices.iter().map(|choice| (choice.id.clone(), choice.label.clone()));
            SettingControl::Choice { value, choices: choices.collect() }
        }
        SettingKind::Number { least, most, .. } => SettingControl::Number { value, least, most },
        SettingKind::Text { longest, .. } => SettingControl::Text { value, longest },
    }
}
