//! What each answer does.

use super::errand::Errand;
use super::place::{Form, MenuAction, Next, Place, Seating};
use super::query::{Order, Query, SHOWN_AT_ONCE};
use super::state::LobbyState;
use super::{
    account, bots, daily, keys, links, more_games, own_games, resuming, room_page, secure_login,
    settings, starting,
};
use crate::arcade::Replay;
use crate::catalog::{Entry, Status};
use crate::contract::Tone;
use crate::error::{Kind, Result};
use crate::store::Name;
use crate::text::phrase;

pub(super) fn perform(state: &mut LobbyState, action: MenuAction) -> Result<Next> {
    match action {
        MenuAction::Nothing => {}
        MenuAction::Go(Place::Form(Form::Username(purpose))) => secure_login::open(state, purpose),
        MenuAction::Go(Place::CatalogueAddress) => more_games::ask_for_address(state),
        MenuAction::Go(place @ (Place::Games | Place::ScoredGames | Place::RoomGames)) => {
            state.query = Query::default();
            state.places.push(place);
        }
        MenuAction::Go(place) => state.places.push(place),
        MenuAction::Search(text, order) => {
            let order = Order::ALL.get(order).copied().unwrap_or_default();
            state.query.set(text, order, &state.arcade.store, state.player.id());
        }
        MenuAction::ShowMore => state.query.more += SHOWN_AT_ONCE,
        MenuAction::Browse(typed) => {
            // So that an address with a slip in it need not be typed again.
            state.typed.clone_from(&typed);
            return more_games::browse(&typed);
        }
        MenuAction::Install(address) => return Ok(Next::Fetch(Errand::Install(address))),
        MenuAction::Own(id, change) => return own_games::change(state, &id, change),
        MenuAction::Back if state.places.len() == 1 && state.abilities.quits => {
            return Ok(Next::Quit);
        }
        MenuAction::Back => state.go_back(),
        // What the system refused once, it may allow now.
        MenuAction::Open(Entry { status: Status::Broken(error), source, .. })
            if error.kind() != Kind::Environment =>
        {
            return Err(error.about(&source));
        }
        MenuAction::Open(entry) => return Ok(Next::Open(entry)),
        MenuAction::Prepare(game, mode) => return starting::prepare(state, &game, mode),
        MenuAction::Seat(game, seating) => return starting::seat(state, &game, seating),
        MenuAction::Invite(game, seating, name) => {
            return starting::invite(state, &game, seating, &name);
        }
        MenuAction::Replace(game, seating, saved) => {
            let next = starting::start(state, &game, &seating)?;
            saved.discard();
            return Ok(next);
        }
        MenuAction::Resume(game, saved) => return resuming::continue_save(state, &game, saved),
        MenuAction::Watch(game, id) => {
            let id = id.ok_or_else(|| phrase!("report-no-recording"))?;
            return Replay::of(&state.arcade.store, id, game, state.player.id()).map(Next::Watch);
        }
        MenuAction::PlayDaily(game, mode) => return daily::play(state, &game, mode),
        MenuAction::PlayBot(game, bot) => return bots::play(state, &game, bot),
        MenuAction::Copy(text) => {
            state.clipboard = Some(text);
            state.tell(Tone::Good, phrase!("daily-copied"));
        }
        MenuAction::Remember(is_wanted) => account::remember(state, is_wanted)?,
        MenuAction::Fill(form, text) => return account::fill(state, form, &text),
        MenuAction::MoveToHttps(purpose) => secure_login::go(state, purpose),
        MenuAction::LogOut => account::log_out(state),
        MenuAction::Step(field, forward) => settings::step(state, &field, forward)?,
        MenuAction::Set(field, text) => settings::set(state, &field, &text)?,
        MenuAction::SetInPlace(field, text) => settings::set_in_place(state, &field, &text)?,
        MenuAction::Bind(game, mode, control, key) => {
            keys::bind(state, &game, mode, &control, key)?
        }
        MenuAction::DefaultKeys(game) => keys::restore_keys(state, &game)?,
        MenuAction::OpenRoom { game, mode, is_unlisted } => {
            state.opens_unlisted = is_unlisted;
            starting::open_room(state, &game, &Seating::of(mode), None, state.move_seconds)?
        }
        MenuAction::VisitRoom(id) => room_page::choose(state, id)?,
        MenuAction::WatchRoom(id) => state.watched_room = Some(id),
        MenuAction::SetNickname(_, typed) if typed.trim().is_empty() => state.go_back(),
        MenuAction::SetNickname(id, typed) => {
            state.hosting.set_nickname(id, &Name::new(&typed)?)?;
            state.go_back();
        }
        MenuAction::ChangeSeat(id, change) => room_page::change_seat(state, id, change)?,
        MenuAction::Link => links::ask_to_link(state)?,
        MenuAction::Unlink(key) => links::unlink(state, &key),
    }
    Ok(Next::Stay)
}
