//! A room's page: its door, the wait for its match, the way into that, and its result.

use jiff::Timestamp;

use super::address::Address;
use super::page::{Block, RoomInvitation};
use super::page_model::{MenuEntry, PageModel, back, numbered};
use super::place::{MenuAction, Next, Place};
use super::room_door;
use super::setting_field::{move_clock_label, value_among};
use super::state::LobbyState;
use super::tables::date_and_time;
use crate::error::Result;
use crate::hosting::SeatChange;
use crate::online::{Invitation, Relation, RoomName, RoomSummary};
use crate::play::offered_settings;
use crate::store::{MatchId, Occupant, RoomRecord};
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
    let is_watching = !is_seated && lobby.watched_room == Some(id);
    model.body.extend(advice(lobby, relation, &room, is_watching));
    for text in room_door::advice(lobby, relation, &room) {
        model = model.paragraph(text);
    }
    // Whoever has come by a command has said what they want.
    model.is_waiting = lobby.ends_with_match || is_seated || is_watching;
    let mut entries = choices(lobby, relation, &room);
    if relation >= Relation::Open && !is_watching {
        entries.push(MenuEntry::new(say!(language, "room-watch"), MenuAction::WatchRoom(id)));
    }
    entries.extend(room_door::entries(lobby, relation, &room));
    let mut entries = numbered(entries);
    entries.push(match is_seated && !room.needs_presence() {
        true => MenuEntry::new(say!(language, "room-wait-elsewhere"), MenuAction::Back).key("0"),
        false => back(language),
    });
    // A stray Enter must not send the others away, or seat anyone against themselves.
    let may_have_seat = room_door::other_self(lobby, relation, &room).is_some();
    model.menu(entries).preselect(|action| match action {
        MenuAction::Back => is_seated,
        MenuAction::Go(Place::Form(_)) | MenuAction::ChangeSeat(_, SeatChange::Claim) => {
            may_have_seat
        }
        _ => false,
    })
}

pub(super) fn result_page(lobby: &LobbyState, name: &RoomName, id: MatchId) -> PageModel {
    let language = lobby.player.language;
    let model = PageModel::new(
        format!("room/{id}/ended"),
        say!(language, "room-title", name = name.as_str()),
    );
    let past = match lobby.arcade.store.stored_match(id) {
        Ok(Some(stored)) => stored.past,
        Ok(None) => return model.paragraph(say!(language, "room-gone")),
        Err(error) => return model.paragraph(error.message(language)),
    };
    let when = date_and_time(Timestamp::from_second(past.ended).unwrap_or_default());
    let watch =
        MenuEntry::new(say!(language, "command-replay"), MenuAction::Watch(None, past.recording));
    let entries = (past.recording.is_some() && lobby.abilities.real_time).then_some(watch);
    let model = model
        .paragraph(say!(language, "room-ended", when = when))
        .paragraph(&past.summary[language]);
    let lacks_screen = past.recording.is_some() && !lobby.abilities.real_time;
    let model =
        if lacks_screen { model.paragraph(say!(language, "replay-needs-screen")) } else { model };
    model.menu(numbered(entries).into_iter().chain([back(language)]))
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
            Occupant::Seated(person)
                if room.away.iter().any(|(absent, _)| *absent == person.id) =>
            {
                say!(language, "room-seat-away", name = &person.name)
            }
            Occupant::Seated(person) => person.name.clone(),
            Occupant::Computer | Occupant::StandIn => say!(language, "name-computer"),
        };
        facts.push((say!(language, "name-player", number = number), who));
    }
    facts
}

fn advice(
    lobby: &LobbyState,
    relation: Relation,
    room: &RoomSummary,
    is_watching: bool,
) -> Option<Block> {
    let record = &room.record;
    let text = if record.has_begun {
        phrase!("room-running")
    } else if record.is_full() && !room.away.is_empty() {
        phrase!("room-waits-for-return")
    } else if record.is_full() {
        phrase!("room-starting")
    } else if relation == Relation::Seated && record.seats.contains(&Occupant::Free) {
        return Some(Block::Invitation(invitation(lobby, record)));
    } else if is_watching || !matches!(relation, Relation::Open | Relation::Invited) {
        phrase!("room-waits")
    } else {
        return None;
    };
    Some(Block::Paragraph(text.say(lobby.player.language)))
}

fn invitation(lobby: &LobbyState, record: &RoomRecord) -> RoomInvitation {
    let Invitation { command, site } = lobby.hosting.invitation();
    let text =
        if record.is_unlisted { phrase!("room-invite-unlisted") } else { phrase!("room-invite") };
    RoomInvitation {
        text: text.say(lobby.player.language),
        link: site.map(|site| format!("{site}{}", Address::of_room(record))),
        command: command.map(|ssh| format!("{ssh} play {} --room {}", record.game, record.name)),
    }
}

fn choices(lobby: &LobbyState, relation: Relation, room: &RoomSummary) -> Vec<MenuEntry> {
    let language = lobby.player.language;
    let entry =
        |label, change| MenuEntry::new(label, MenuAction::ChangeSeat(room.record.id, change));
    match relation {
        _ if room.record.has_begun || room.record.is_full() && room.away.is_empty() => Vec::new(),
        Relation::Invited => vec![
            entry(say!(language, "room-accept"), SeatChange::Take),
            entry(say!(language, "room-decline"), SeatChange::Leave),
        ],
        Relation::Open => vec![entry(say!(language, "room-sit"), SeatChange::Take)],
        Relation::Seated | Relation::YourTurn => {
            let is_opener =
                [lobby.player.id(), lobby.player.guest].map(Some).contains(&room.record.opener());
            let mut entries = Vec::new();
            if is_opener && !room.record.is_full() {
                for (index, strength) in (0..).zip(&room.mode(language).strengths) {
                    let label = say!(language, "room-stand-in", strength = &strength.label);
                    entries.push(entry(label, SeatChange::CallStandIns(index)));
                }
            }
            entries.push(entry(say!(language, "room-leave"), SeatChange::Leave));
            if is_opener && room.can_start_short() {
                let count = room.record.seated().count();
                entries.push(entry(
                    say!(language, "room-start-short", count = count),
                    SeatChange::StartShort,
                ));
            }
            entries
        }
        Relation::Live | Relation::Reserved => Vec::new(),
    }
}

/// Goes to the room's page, from which [`move_on`] leads to its match.
pub(super) fn visit(lobby: &mut LobbyState, id: MatchId, wants_to_watch: bool) -> Result<()> {
    check_playable(lobby, id)?;
    lobby.places.push(Place::Room(id));
    lobby.watched_room = wants_to_watch.then_some(id);
    Ok(())
}

/// For a room that was chosen in a menu, which has said whether there is a seat to take.
pub(super) fn choose(lobby: &mut LobbyState, id: MatchId) -> Result<()> {
    let (relation, room) = lobby.hosting.room(id).ok_or_else(|| phrase!("room-gone"))?;
    let is_onlooker =
        relation >= Relation::Live && room_door::other_self(lobby, relation, &room).is_none();
    visit(lobby, id, is_onlooker)
}

pub(super) fn change_seat(lobby: &mut LobbyState, id: MatchId, change: SeatChange) -> Result<()> {
    match change {
        SeatChange::Leave => lobby.go_back(),
        _ => check_playable(lobby, id)?,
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
    let is_at_door = |(relation, _): &(Relation, _)| {
        *relation > Relation::Seated && lobby.watched_room != Some(id)
    };
    if lobby.hosting.room(id).as_ref().is_some_and(is_at_door) {
        return Next::Stay;
    }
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
