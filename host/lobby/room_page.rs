//! The page at which people wait for a room's match, and the way from there into it.

use super::address::Address;
use super::page::Block;
use super::page_model::{MenuEntry, PageModel, back, numbered};
use super::place::{MenuAction, Next, Place};
use super::setting_field::{move_clock_label, value_among};
use super::state::LobbyState;
use crate::error::Result;
use crate::hosting::SeatChange;
use crate::online::{Invitation, Relation, RoomSummary};
use crate::play::offered_settings;
use crate::store::{MatchId, Occupant};
use crate::text::{Language, phrase, say};

pub(super) fn room_page(lobby: &LobbyState, id: MatchId) -> PageModel {
    let language = lobby.player.language;
    let Some((relation, room)) = lobby.hosting.room(id) else {
        return PageModel::new("room", say!(language, "rooms-title"))
            .paragraph(say!(language, "room-gone"));
    };
    let is_seated = matches!(relation, Relation::Seated | Relation::YourTurn);
    let name = &room.record.name;
    let mut model =
        PageModel::new(format!("room/{id}/{is_seated}"), say!(language, "room-title", name = name))
            .block(Block::Fields(facts(&room, language)));
    for text in advice(lobby, relation, &room) {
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

fn advice(lobby: &LobbyState, relation: Relation, room: &RoomSummary) -> Vec<String> {
    let (language, record) = (lobby.player.language, &room.record);
    let mut texts = Vec::new();
    if record.is_full() {
        texts.push(say!(language, "room-starting"));
    } else if relation == Relation::Seated && record.seats.contains(&Occupant::Free) {
        let Invitation { command, site } = lobby.hosting.invitation();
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
    let entry =
        |label, change| MenuEntry::new(label, MenuAction::ChangeSeat(room.record.id, change));
    match relation {
        _ if room.record.is_full() => Vec::new(),
        Relation::Invited => vec![
            entry(say!(language, "room-accept"), SeatChange::Take),
            entry(say!(language, "room-decline"), SeatChange::Leave),
        ],
        Relation::Open => vec![entry(say!(language, "room-sit"), SeatChange::Take)],
        Relation::Seated | Relation::YourTurn => {
            let stand_ins = (0..).zip(&room.mode(language).strengths).map(|(index, strength)| {
                entry(
                    say!(language, "room-stand-in", strength = &strength.label),
                    SeatChange::CallStandIns(index),
                )
            });
            stand_ins.chain([entry(say!(language, "room-leave"), SeatChange::Leave)]).collect()
        }
        Relation::Live | Relation::Reserved => Vec::new(),
    }
}

/// Goes to the room's page, from which [`move_on`] leads to its match.
pub(super) fn visit(lobby: &mut LobbyState, id: MatchId) -> Result<()> {
    check_playable(lobby, id)?;
    lobby.places.push(Place::Room(id));
    Ok(())
}

pub(super) fn change_seat(lobby: &mut LobbyState, id: MatchId, change: SeatChange) -> Result<()> {
    match change {
        SeatChange::Leave => lobby.go_back(),
        SeatChange::Take | SeatChange::CallStandIns(_) => check_playable(lobby, id)?,
    }
    lobby.hosting.change_seat(id, change)
}

fn check_playable(lobby: &LobbyState, id: MatchId) -> Result<()> {
    let (_, room) = lobby.hosting.room(id).ok_or_else(|| phrase!("room-gone"))?;
    lobby.check_playable(room.mode(lobby.player.language))
}

/// Leaves the page of a room whose match runs, for that match, or of one that has closed.
pub(super) fn move_on(lobby: &mut LobbyState) -> Next {
    let &Place::Room(id) = lobby.place() else { return Next::Stay };
    let admission = lobby.hosting.admission(id);
    if matches!(admission, Ok(None)) && lobby.hosting.room(id).is_some() {
        return Next::Stay;
    }
    lobby.go_back();
    match admission {
        Ok(Some(admission)) => Next::Join(Box::new(admission)),
        Err(error) => Next::Failed(error),
        Ok(None) if lobby.ends_with_match => Next::Quit,
        Ok(None) => Next::Stay,
    }
}
