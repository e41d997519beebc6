//! The page at which people wait for a room's match, and the way from there into it.

use super::address::Address;
use super::page::{Block, COMMAND_MARK, Front};
use super::page_model::{MenuEntry, PageModel, back, numbered};
use super::place::{MenuAction, Next, Place, RoomAction};
use super::setting_field::{move_clock_label, value_among};
use super::state::LobbyState;
use crate::error::Result;
use crate::online::{Admission, Invitation, Relation, RoomSummary, Visit};
use crate::play::offered_settings;
use crate::store::{MatchId, Occupant};
use crate::text::{Language, phrase, say};

pub(super) fn room_page(lobby: &LobbyState, id: MatchId) -> PageModel {
    let language = lobby.player.language;
    let found =
        lobby.visit.as_ref().and_then(|visit| Some((visit, visit.rooms().summary(visit, id)?)));
    let Some((visit, (relation, room))) = found else {
        return PageModel::new("room", say!(language, "rooms-title"))
            .paragraph(say!(language, "room-gone"));
    };
    let is_seated = matches!(relation, Relation::Seated | Relation::YourTurn);
    let name = &room.record.name;
    let mut model =
        PageModel::new(format!("room/{id}/{is_seated}"), say!(language, "room-title", name = name))
            .block(Block::Fields(facts(&room, language)));
    for text in advice(lobby, visit, relation, &room) {
        model = model.paragraph(text);
    }
    // Whoever has come by a command has said what they want.
    model.is_waiting =
        lobby.ends_with_match || !matches!(relation, Relation::Open | Relation::Invited);
    let mut entries = numbered(choices(relation, &room, language));
    entries.push(match is_seated && !room.needs_presence() {
        true => MenuEntry::new(say!(language, "room-wait-elsewhere"), MenuAction::Back).key("0"),
        false => back(language),
    });
    if model.is_waiting && lobby.front == Front::Lines {
        entries.iter_mut().for_each(|entry| entry.item.key.insert(0, COMMAND_MARK));
    }
    // A stray Enter must not send the others away.
    model.menu(entries).preselect(|action| is_seated && matches!(action, MenuAction::Back))
}

fn facts(room: &RoomSummary, language: Language) -> Vec<(String, String)> {
    let (mode, record) = (room.mode(language), &room.record);
    let mut facts = vec![(room.game.manifest(language).title.clone(), mode.title.clone())];
    for setting in offered_settings(mode, language) {
        let value = setting.label_of(&value_among(&setting, &record.choices));
        facts.push((setting.label, value));
    }
    if record.move_seconds.is_some() {
        facts.push((
            say!(language, "room-move-clock"),
            move_clock_label(record.move_seconds, language),
        ));
    }
    for (number, occupant) in (1u8..).zip(&record.seats) {
        let who = match occupant {
            Occupant::Free => say!(language, "room-seat-free"),
            Occupant::Invited(person) => say!(language, "room-seat-invited", name = &person.name),
            Occupant::Seated(person) => person.name.clone(),
            Occupant::Computer | Occupant::StandIn => say!(language, "name-computer"),
        };
        facts.push((say!(language, "name-player", number = number), who));
    }
    facts
}

fn advice(
    lobby: &LobbyState,
    visit: &Visit,
    relation: Relation,
    room: &RoomSummary,
) -> Vec<String> {
    let (language, record) = (lobby.player.language, &room.record);
    let mut texts = Vec::new();
    if record.is_full() {
        texts.push(say!(language, "room-starting"));
    } else if relation == Relation::Seated && record.seats.contains(&Occupant::Free) {
        let Invitation { command, site } = &visit.caller.invitation;
        let link = site.iter().map(|site| format!("{site}{}", Address::of_room(record)));
        let command =
            command.iter().map(|ssh| format!("{ssh} play {} --room {}", record.game, record.name));
        let lines = [say!(language, "room-invite")].into_iter().chain(link).chain(command);
        texts.push(lines.collect::<Vec<_>>().join("\n"));
    } else if !matches!(relation, Relation::Open | Relation::Invited) {
        texts.push(say!(language, "room-waits"));
    }
    let mode = room.mode(language);
    if relation <= Relation::Open && !record.is_full() {
        if lobby.player.id().is_for_one_visit() {
            texts.push(say!(language, "room-no-way-back"));
        } else if mode.accounts && mode.win_points > 0 && lobby.player.account().is_none() {
            texts.push(say!(language, "room-no-points"));
        }
    }
    texts
}

fn choices(relation: Relation, room: &RoomSummary, language: Language) -> Vec<MenuEntry> {
    let entry = |label, action| MenuEntry::new(label, MenuAction::InRoom(room.record.id, action));
    match relation {
        _ if room.record.is_full() => Vec::new(),
        Relation::Invited => vec![
            entry(say!(language, "room-accept"), RoomAction::TakeSeat),
            entry(say!(language, "room-decline"), RoomAction::Leave),
        ],
        Relation::Open => vec![entry(say!(language, "room-sit"), RoomAction::TakeSeat)],
        Relation::Seated | Relation::YourTurn => {
            let stand_ins = (0..).zip(&room.mode(language).strengths).map(|(index, strength)| {
                entry(
                    say!(language, "room-stand-in", strength = &strength.label),
                    RoomAction::CallStandIns(index),
                )
            });
            stand_ins.chain([entry(say!(language, "room-leave"), RoomAction::Leave)]).collect()
        }
        Relation::Live | Relation::Reserved => Vec::new(),
    }
}

pub(super) fn act(lobby: &mut LobbyState, id: MatchId, action: RoomAction) -> Result<()> {
    let Some(visit) = lobby.visit.clone() else { return Ok(()) };
    let (_, room) = visit.rooms().summary(&visit, id).ok_or_else(|| phrase!("room-gone"))?;
    if !matches!(action, RoomAction::Leave) {
        lobby.check_playable(room.mode(lobby.player.language))?;
    }
    match action {
        RoomAction::Visit => lobby.places.push(Place::Room(id)),
        RoomAction::TakeSeat => visit.rooms().take_seat(&visit, id)?,
        RoomAction::CallStandIns(strength) => visit.rooms().call_stand_ins(&visit, id, strength),
        RoomAction::Leave => {
            visit.rooms().leave(&visit, id);
            lobby.go_back();
        }
    }
    Ok(())
}

/// Leaves the page of a room whose match runs, for that match, or of one that has closed.
pub(super) fn move_on(lobby: &mut LobbyState) -> Next {
    let (&Place::Room(id), Some(visit)) = (lobby.place(), &lobby.visit) else { return Next::Stay };
    let admission = Admission::to(visit, id);
    if matches!(admission, Ok(None)) && visit.rooms().summary(visit, id).is_some() {
        return Next::Stay;
    }
    lobby.go_back();
    let admission = admission.unwrap_or_else(|error| {
        lobby.visit.iter().for_each(|visit| visit.tell(error.clone().into_phrase()));
        None
    });
    match admission {
        Some(admission) => Next::Join(Box::new(admission)),
        None if lobby.ends_with_match => Next::Quit,
        None => Next::Stay,
    }
}
