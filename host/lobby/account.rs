//! Logging in and out, and creating, changing and deleting accounts.

use super::page::{Front, Question};
use super::page_model::back;
use super::page_model::{MenuEntry, PageModel, numbered};
use super::place::Next;
use super::place::{Form, MenuAction, Place, Purpose};
use super::resuming;
use super::state::LobbyState;
use crate::contract::Tone;
use crate::error::{Error, Kind, Result};
use crate::store::{Account, Name, Password};
use crate::text::{Language, phrase, say};

pub(super) fn form_page(form: &Form, language: Language) -> PageModel {
    let title = match form {
        Form::Username(Purpose::Create) | Form::Password(Purpose::Create, _) => {
            phrase!("account-create")
        }
        Form::Username(_) | Form::Password(..) => phrase!("account-login"),
        Form::OldPassword(_) | Form::NewPassword(_) => phrase!("account-change-password"),
        Form::PasswordToDelete(_) => phrase!("account-delete"),
    };
    let (id, label) = match form {
        Form::Username(_) => ("username", phrase!("account-ask-name")),
        Form::Password(..) => ("password", phrase!("account-ask-password")),
        Form::OldPassword(_) => ("old-password", phrase!("account-ask-current-password")),
        Form::NewPassword(_) => ("new-password", phrase!("account-ask-new-password")),
        Form::PasswordToDelete(_) => ("last-password", phrase!("account-ask-current-password")),
    };
    let model = PageModel::new(format!("account/{id}"), title.say(language));
    let model = match form {
        Form::Username(Purpose::Resume) => model.paragraph(say!(language, "account-to-resume")),
        Form::PasswordToDelete(_) => model.paragraph(say!(language, "account-delete-warning")),
        _ => model,
    };
    let secret = !matches!(form, Form::Username(_));
    let question = Question::Text { label: label.say(language), secret };
    model.ask(question, MenuAction::Fill(form.clone(), String::new()))
}

fn form_entry(form: Form, label: String) -> MenuEntry {
    MenuEntry::new(label, MenuAction::Go(Place::Form(form)))
}

/// Logging in, and creating an account.
pub(super) fn login_entries(language: Language) -> [MenuEntry; 2] {
    [
        form_entry(Form::Username(Purpose::Login), say!(language, "account-login")),
        form_entry(Form::Username(Purpose::Create), say!(language, "account-create")),
    ]
}

/// Changing the password, and deleting the account.
pub(super) fn changes(account: &Account, language: Language) -> [MenuEntry; 2] {
    [
        form_entry(Form::OldPassword(account.clone()), say!(language, "account-change-password")),
        form_entry(Form::PasswordToDelete(account.clone()), say!(language, "account-delete")),
    ]
}

pub(super) fn account_menu(lobby: &LobbyState, language: Language) -> PageModel {
    let (id, text, entries) = match &lobby.player.account {
        None => ("account/guest", phrase!("account-none"), Vec::from(login_entries(language))),
        Some(account) => {
            let mut entries =
                vec![MenuEntry::new(say!(language, "account-log-out"), MenuAction::LogOut)];
            entries.extend(changes(account, language));
            ("account/own", phrase!("account-current", name = &account.name), entries)
        }
    };
    let entries = numbered(entries).into_iter().chain([back(language)]);
    PageModel::new(id, say!(language, "main-account")).paragraph(text.say(language)).menu(entries)
}

/// A name that cannot be one is asked for again. Any other failure ends the form, and says why.
pub(super) fn fill(lobby: &mut LobbyState, form: Form, typed: &str) -> Result<Next> {
    if matches!(form, Form::Username(_)) && !typed.trim().is_empty() {
        Name::new(typed)?;
    }
    lobby.go_back();
    let password = Password::new(typed);
    match form {
        Form::Username(Purpose::Resume) if typed.trim().is_empty() => {
            return resuming::resume_latest(lobby);
        }
        Form::Username(purpose) => ask(lobby, Form::Password(purpose, Name::new(typed)?)),
        Form::Password(purpose, name) => {
            let admitted = admit(lobby, purpose, &name, &password);
            lobby.player.account =
                Some(admitted.map_err(|error| suggesting_guest_command(lobby, error))?);
            if purpose == Purpose::Resume {
                return resuming::resume_latest(lobby);
            }
        }
        Form::OldPassword(account) => {
            lobby.arcade.store.check_password(&account, &password)?;
            ask(lobby, Form::NewPassword(account));
        }
        Form::NewPassword(account) => {
            lobby.arcade.store.set_password(&account, &password)?;
            lobby.tell(Tone::Good, phrase!("account-password-changed"));
        }
        Form::PasswordToDelete(account) => {
            lobby.arcade.store.check_password(&account, &password)?;
            lobby.arcade.store.delete_account(&account)?;
            forget_account(lobby);
            lobby.tell(Tone::Good, phrase!("account-deleted", name = account.name));
        }
    }
    Ok(Next::Stay)
}

pub(super) fn log_out(lobby: &mut LobbyState) {
    forget_account(lobby);
    lobby.tell(Tone::Plain, phrase!("account-logged-out"));
}

/// Logs out an account that another host has deleted, or that went with a damaged database.
pub(super) fn check_account(lobby: &mut LobbyState) {
    if let Some(account) = &lobby.player.account
        && lobby.arcade.store.has_account(account) == Ok(false)
    {
        lobby.tell(Tone::Bad, phrase!("account-gone", name = &account.name));
        forget_account(lobby);
    }
}

fn forget_account(lobby: &mut LobbyState) {
    lobby.player.account = None;
    lobby.go_home();
}

fn ask(lobby: &mut LobbyState, form: Form) {
    lobby.places.push(Place::Form(form));
}

fn admit(
    lobby: &mut LobbyState,
    purpose: Purpose,
    name: &Name,
    password: &Password,
) -> Result<Account> {
    if purpose == Purpose::Create {
        let account = lobby.arcade.store.create_account(name, password)?;
        lobby.tell(Tone::Good, phrase!("account-created", name = &account.name));
        return Ok(account);
    }
    let account = lobby.arcade.store.account_named(name)?;
    lobby.arcade.store.check_password(&account, password)?;
    lobby.tell(Tone::Good, phrase!("account-welcome", name = &account.name));
    Ok(account)
}

/// Line mode's start menu has no entry for guests, so when accounts do not work it names another way.
fn suggesting_guest_command(lobby: &LobbyState, error: Error) -> Error {
    match lobby.place().game() {
        Some(game) if error.kind() == Kind::Environment && lobby.front == Front::Lines => {
            let mode = &game.manifest(Language::English).modes[0].id;
            let (error, command) = (error.into_phrase(), lobby.arcade.line_command(game));
            phrase!("account-unavailable", error = error, command = command, mode = mode).into()
        }
        _ => error,
    }
}
