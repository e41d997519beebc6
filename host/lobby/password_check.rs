//! Checking a password, which on a server may have to wait for its turn.

use super::page_model::{PageModel, back};
use super::place::{Form, Guess, Place};
use super::state::LobbyState;
use crate::error::Result;
use crate::store::{Account, Password, PasswordStamp};
use crate::text::{Language, say};

/// Goes to the page at which the password waits for its turn.
pub(super) fn queue(
    lobby: &mut LobbyState,
    form: Form,
    account: Result<Account>,
    password: Password,
) -> Result<()> {
    let turn = lobby.hosting.queue_guess(account.as_ref().ok())?;
    lobby.places.push(Place::Throttled(Box::new(Guess { form, account, password, turn })));
    Ok(())
}

/// Once the waiting password's turn has come, leaves its page and checks it.
pub(super) fn take_checked(
    lobby: &mut LobbyState,
) -> Option<(Form, Result<(Account, PasswordStamp)>)> {
    let has_come = |place: &mut Place| matches!(place, Place::Throttled(guess) if guess.turn.iter().all(|turn| turn.has_come()));
    let Some(Place::Throttled(guess)) = lobby.places.pop_if(has_come) else {
        return None;
    };
    let Guess { form, account, password, turn } = *guess;
    let checked = account.and_then(|account| {
        lobby.hosting.check_password(&account, &password).map(|stamp| (account, stamp))
    });
    if let (Ok(_), Some(turn)) = (&checked, turn) {
        turn.take_back();
    }
    Some((form, checked))
}

pub(super) fn waiting_page(guess: &Guess, language: Language) -> PageModel {
    let seconds = guess.turn.as_ref().map_or(0, |turn| turn.usual_wait().as_secs()).max(1);
    let mut model = PageModel::new("account/waiting", say!(language, "limit-guesses-title"))
        .paragraph(say!(language, "limit-guesses", seconds = seconds));
    model.is_waiting = true;
    model.menu([back(language)])
}
