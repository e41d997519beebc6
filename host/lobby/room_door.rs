//! The part of a room's page that settles who the visitor will play as.

use super::account::{Wording, login_entries};
use super::page::Question;
use super::page_model::{MenuEntry, PageModel};
use super::place::{MenuAction, Place};
use super::state::LobbyState;
use crate::hosting::SeatChange;
use crate::online::{Relation, RoomSummary};
use crate::store::{MatchId, Person};
use crate::text::{Language, say};

/// Whoever sat down from this very key or browser, and is not who the visitor now is: its guest, or an account
/// that has logged out. It may be the visitor, or somebody else at a shared computer.
pub(super) fn other_self<'a>(
    lobby: &LobbyState,
    relation: Relation,
    room: &'a RoomSummary,
) -> Option<&'a Person> {
    let (guest, is_logged_in) = (lobby.player.guest, lobby.player.account().is_some());
    let is_it = |person: &&Person| {
        if is_logged_in { person.id == guest } else { person.device == Some(guest) }
    };
    let mut seated = room.record.seated().filter(|(seat, _)| !room.status.withdrawn.contains(seat));
    seated
        .find(|(_, person)| is_it(person))
        .map(|(_, person)| person)
        .filter(|_| relation > Relation::Seated)
}

pub(super) fn advice(lobby: &LobbyState, relation: Relation, room: &RoomSummary) -> Vec<String> {
    let (language, is_guest) = (lobby.player.language, lobby.player.account().is_none());
    let mut texts = Vec::new();
    match other_self(lobby, relation, room) {
        Some(person) if is_guest => {
            texts.push(say!(language, "door-log-in-as", name = &person.name))
        }
        Some(person) => texts.push(say!(language, "door-guest-seated", name = &person.name)),
        None if is_guest && relation >= Relation::Live && has_accounts(room) => {
            texts.push(say!(language, "door-log-in"));
        }
        None => {}
    }
    if relation > Relation::Open || room.record.is_full() {
        return texts;
    }
    let (mode, name) = (room.mode(language), lobby.hosting.name_in_rooms());
    match relation {
        Relation::Open if is_guest => texts.push(say!(language, "door-as-guest", name = name)),
        Relation::Open => texts.push(say!(language, "door-as", name = name)),
        _ => {}
    }
    if lobby.player.id().is_for_one_visit() {
        texts.push(say!(language, "room-no-way-back"));
    } else if mode.accounts && mode.win_points > 0 && is_guest {
        texts.push(say!(language, "room-no-points"));
    }
    texts
}

pub(super) fn entries(
    lobby: &LobbyState,
    relation: Relation,
    room: &RoomSummary,
) -> Vec<MenuEntry> {
    let (language, id) = (lobby.player.language, room.record.id);
    if lobby.player.account().is_some() {
        let claim = |person: &Person| {
            let label = say!(language, "door-claim", name = &person.name);
            MenuEntry::new(label, MenuAction::ChangeSeat(id, SeatChange::Claim))
        };
        return Vec::from_iter(other_self(lobby, relation, room).map(claim));
    }
    let [log_in, create] = login_entries(Wording::Host, language);
    let nickname =
        MenuEntry::new(say!(language, "door-nickname"), MenuAction::Go(Place::Nickname(id)));
    match relation {
        Relation::Live | Relation::Reserved if has_accounts(room) => vec![log_in],
        _ if relation > Relation::Open || room.record.is_full() => Vec::new(),
        _ => vec![log_in, create, nickname],
    }
}

pub(super) fn nickname_page(id: MatchId, language: Language) -> PageModel {
    let question = Question::Text { label: say!(language, "door-ask-nickname"), secret: false };
    PageModel::new("nickname", say!(language, "door-nickname"))
        .ask(question, MenuAction::SetNickname(id, String::new()))
}

fn has_accounts(room: &RoomSummary) -> bool {
    room.record.people().iter().any(|player| player.is_account())
}
