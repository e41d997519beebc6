//! Checking a password, which on a server may have to wait for its turn.

use std::sync::Arc;

use tracing::info;

use super::account;
use super::page::{COMMAND_MARK, Front};
use super::page_model::{PageModel, back};
use super::place::{Form, Next, Place};
use super::state::LobbyState;
use crate::error::{Kind, Result};
use crate::online::Turn;
use crate::store::{Account, Password, PasswordStamp};
use crate::text::say;

/// A password that has been given in `form`.
#[derive(Clone, Debug)]
pub(super) struct Guess {
    form: Form,
    /// Or why the name that was given has none.
    account: Result<Account>,
    password: Password,
    /// `Some` on a server.
    turn: Option<Arc<Turn>>,
}

/// Checks the password now or in its turn, and then does what `form` is for.
pub(super) fn begin(
    lobby: &mut LobbyState,
    form: Form,
    account: Result<Account>,
    password: Password,
) -> Result<Next> {
    let id = account.as_ref().ok().map(|account| account.id);
    let turn = lobby.visit.as_ref().map(|visit| visit.queue_guess(id)).transpose()?;
    lobby.places.push(Place::Throttled(Box::new(Guess { form, account, password, turn })));
    move_on(lobby)
}

/// Leaves the page at which a password waits, if its turn has come.
pub(super) fn move_on(lobby: &mut LobbyState) -> Result<Next> {
    let has_come = |place: &mut Place| matches!(place, Place::Throttled(guess) if guess.turn.iter().all(|turn| turn.has_come()));
    let Some(Place::Throttled(guess)) = lobby.places.pop_if(has_come) else {
        return Ok(Next::Stay);
    };
    let checked = check(lobby, &guess);
    match (&checked, &lobby.visit) {
        (Err(error), Some(visit)) if error.kind() != Kind::Environment => {
            info!(connection = visit.caller.number, address = %visit.caller.address, "login failed");
        }
        (Ok(_), _) => guess.turn.iter().for_each(|turn| turn.take_back()),
        _ => {}
    }
    account::after_check(lobby, guess.form, checked)
}

fn check(lobby: &LobbyState, guess: &Guess) -> Result<(Account, PasswordStamp)> {
    let (account, password) = (guess.account.clone()?, guess.password.clone());
    lobby.hash(move |store| store.check_password(&account, &password).map(|stamp| (account, stamp)))
}

pub(super) fn waiting_page(lobby: &LobbyState) -> PageModel {
    let language = lobby.player.language;
    let gap = lobby.visit.as_ref().map(|visit| visit.online.throttle.gap()).unwrap_or_default();
    let mut model = PageModel::new("account/waiting", say!(language, "limit-guesses-title"))
        .paragraph(say!(language, "limit-guesses", seconds = gap.as_secs().max(1)));
    model.is_waiting = true;
    let mut back = back(language);
    if lobby.front == Front::Lines {
        back.item.key.insert(0, COMMAND_MARK);
    }
    model.menu([back])
}
