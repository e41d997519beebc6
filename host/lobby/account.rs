//! Logging in and out, and creating, changing and deleting accounts.

use super::page::{FieldKind, Question};
use super::page_model::{MenuEntry, PageModel, back, numbered};
use super::place::{Form, GamePlace, MenuAction, Next, Place, Purpose};
use super::state::LobbyState;
use super::{links, password_check, resuming, starting};
use crate::contract::Tone;
use crate::error::{Error, Kind, Result};
use crate::hosting::Remembering;
use crate::store::{Account, Name, Password, PasswordStamp};
use crate::text::{Language, Phrase, phrase, say};

/// Whose words an entry has. The menus of a game with accounts keep those of its course assignment.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wording {
    Host,
    Assignment,
}

pub(super) fn form_page(lobby: &LobbyState, form: &Form, language: Language) -> PageModel {
    let home = lobby.places.iter().rfind(|place| place.is_home());
    let in_game = home.is_some_and(|place| place.game().is_some());
    let title = title(form, if in_game { Wording::Assignment } else { Wording::Host });
    let (id, label) = match form {
        Form::Username(_) => ("username", phrase!("account-ask-name")),
        Form::Password(..) => ("password", phrase!("account-ask-password")),
        Form::OldPassword(_) => ("old-password", phrase!("account-ask-current-password")),
        Form::NewPassword(_) => ("new-password", phrase!("account-ask-new-password")),
        Form::RepeatPassword(..) => ("repeat-password", phrase!("account-ask-password-again")),
        Form::PasswordToDelete(_) => ("last-password", phrase!("account-ask-current-password")),
        Form::PasswordToLink(_) => ("link-password", phrase!("account-ask-password")),
    };
    let model = PageModel::new(format!("account/{id}"), title.say(language));
    let mut model = match form {
        Form::Username(Purpose::Resume) => model.paragraph(say!(language, "account-to-resume")),
        Form::PasswordToDelete(_) => model.paragraph(say!(language, "account-delete-warning")),
        Form::Password(Purpose::CreateOpponent, name) => {
            model.paragraph(say!(language, "opponent-password", name = name.as_str()))
        }
        _ => model,
    };
    model.field = match form {
        Form::Username(_) => FieldKind::Username,
        Form::Password(Purpose::Login | Purpose::Resume, _)
        | Form::OldPassword(_)
        | Form::PasswordToDelete(_)
        | Form::PasswordToLink(_) => FieldKind::CurrentPassword,
        Form::Password(..) | Form::NewPassword(_) | Form::RepeatPassword(..) => {
            FieldKind::NewPassword
        }
    };
    let (password, again) =
        (phrase!("account-ask-password"), phrase!("account-ask-password-again"));
    let next_fields = match form {
        Form::Username(Purpose::Login) => vec![(FieldKind::CurrentPassword, password)],
        Form::Username(Purpose::Create) => {
            vec![(FieldKind::NewPassword, password), (FieldKind::NewPassword, again)]
        }
        Form::Password(Purpose::Create, _) | Form::NewPassword(_) => {
            vec![(FieldKind::NewPassword, again)]
        }
        _ => Vec::new(),
    };
    model.next_fields =
        next_fields.into_iter().map(|(kind, label)| (kind, label.say(language))).collect();
    let secret = model.field != FieldKind::Username;
    let question = Question::Text { label: label.say(language), secret };
    model.ask(question, MenuAction::Fill(form.clone(), String::new()))
}

fn title(form: &Form, wording: Wording) -> Phrase {
    let pick = |host, assignment| if wording == Wording::Host { host } else { assignment };
    match form {
        Form::Username(purpose) | Form::Password(purpose, _) => match purpose {
            Purpose::Login => pick(phrase!("account-login"), phrase!("lobby-login")),
            Purpose::Create => pick(phrase!("account-create"), phrase!("lobby-create")),
            Purpose::Resume => phrase!("account-login"),
            Purpose::CreateOpponent => phrase!("account-create"),
        },
        Form::OldPassword(_) | Form::NewPassword(_) => {
            pick(phrase!("account-change-password"), phrase!("lobby-change-password"))
        }
        Form::PasswordToDelete(_) => phrase!("account-delete"),
        Form::PasswordToLink(_) => phrase!("links-offer-title"),
        Form::RepeatPassword(first, _) => title(first, wording),
    }
}

fn form_entry(form: Form, wording: Wording, language: Language) -> MenuEntry {
    MenuEntry::new(title(&form, wording).say(language), MenuAction::Go(Place::Form(form)))
}

/// Logging in, and creating an account.
pub(super) fn login_entries(wording: Wording, language: Language) -> [MenuEntry; 2] {
    [Purpose::Login, Purpose::Create]
        .map(|purpose| form_entry(Form::Username(purpose), wording, language))
}

/// Changing the password, and deleting the account.
pub(super) fn changes(account: &Account, wording: Wording, language: Language) -> [MenuEntry; 2] {
    [Form::OldPassword, Form::PasswordToDelete]
        .map(|form| form_entry(form(account.clone()), wording, language))
}

pub(super) fn account_menu(lobby: &LobbyState, language: Language) -> PageModel {
    let (id, text, entries) = match lobby.player.account() {
        None => (
            "account/guest",
            phrase!("account-none"),
            Vec::from(login_entries(Wording::Host, language)),
        ),
        Some(account) => {
            let mut entries =
                vec![MenuEntry::new(say!(language, "account-log-out"), MenuAction::LogOut)];
            entries.extend(changes(account, Wording::Host, language));
            entries.extend(links::entry(lobby));
            entries.extend(remember_entry(lobby));
            ("account/own", phrase!("account-current", name = &account.name), entries)
        }
    };
    let entries = numbered(entries).into_iter().chain([back(language)]);
    PageModel::new(id, say!(language, "main-account")).paragraph(text.say(language)).menu(entries)
}

/// The switch that keeps a login on this machine. A server links keys instead.
pub(super) fn remember_entry(lobby: &LobbyState) -> Option<MenuEntry> {
    let (is_on, language) =
        (can_remember(lobby).then(|| is_remembered(lobby))?, lobby.player.language);
    let entry = MenuEntry::new(say!(language, "account-remember"), MenuAction::Remember(!is_on));
    let value = if is_on { say!(language, "account-yes") } else { say!(language, "account-no") };
    Some(entry.value(value).detail(say!(language, "account-remember-detail")))
}

pub(super) fn remember(lobby: &LobbyState, is_wanted: bool) -> Result<()> {
    lobby.arcade.store.remember_account(lobby.player.account().filter(|_| is_wanted))
}

/// Not for a script, whose answers expect to start as a guest.
pub(super) fn can_remember(lobby: &LobbyState) -> bool {
    lobby.hosting.remembering() == Remembering::OnThisMachine && !lobby.abilities.scripted
}

fn is_remembered(lobby: &LobbyState) -> bool {
    lobby.arcade.store.remembered_account().as_ref() == lobby.player.account()
}

/// A name that cannot be one is asked for again. For a script, any other failure ends the form.
pub(super) fn fill(lobby: &mut LobbyState, form: Form, typed: &str) -> Result<Next> {
    if matches!(form, Form::Username(_)) && !typed.trim().is_empty() {
        let name = Name::new(typed)?;
        // A script has its password ready on the next line.
        if !lobby.abilities.scripted && matches!(form, Form::Username(Purpose::Create)) {
            lobby.arcade.store.check_free(&name)?;
        }
    }
    let password = Password::new(typed);
    let is_new = matches!(
        form,
        Form::Password(Purpose::Create | Purpose::CreateOpponent, _) | Form::NewPassword(_)
    );
    if is_new && !lobby.abilities.scripted {
        password.check_new()?;
        lobby.go_back();
        ask(lobby, Form::RepeatPassword(Box::new(form), password));
        return Ok(Next::Stay);
    }
    lobby.go_back();
    // Line mode has no Esc.
    if typed.is_empty()
        && !is_new
        && lobby.abilities.scripted
        && lobby.abilities.is_typed
        && !matches!(form, Form::Username(_))
    {
        return Ok(Next::Stay);
    }
    complete(lobby, form, typed, &password)
}

fn complete(lobby: &mut LobbyState, form: Form, typed: &str, password: &Password) -> Result<Next> {
    match form {
        Form::Username(Purpose::Resume) if typed.trim().is_empty() => {
            return resuming::resume_latest(lobby);
        }
        Form::Username(purpose) => ask(lobby, Form::Password(purpose, Name::new(typed)?)),
        Form::RepeatPassword(first, given) if given == *password => {
            return complete(lobby, *first, typed, password);
        }
        Form::RepeatPassword(first, _) => {
            ask(lobby, *first);
            return Err(phrase!("passwords-differ").into());
        }
        Form::Password(Purpose::CreateOpponent, name) => {
            lobby.hosting.create_account(&name, password)?;
            lobby.go_back();
            if let Place::In(game, GamePlace::Opponent(seating)) = lobby.place().clone() {
                return starting::invite(lobby, &game, seating, name.as_str());
            }
        }
        Form::Password(Purpose::Create, name) => {
            let created = lobby.hosting.create_account(&name, password);
            let account = created.map_err(|error| suggesting_guest_command(lobby, error))?;
            let stamp = lobby.arcade.store.password_stamp(&account).ok().flatten();
            log_in(lobby, account, stamp, phrase!("account-created"))?;
        }
        Form::Password(_, ref name) => {
            let account = lobby.arcade.store.account_named(name);
            password_check::queue(lobby, form, account, password.clone())?;
            return move_on(lobby);
        }
        Form::OldPassword(ref account)
        | Form::PasswordToDelete(ref account)
        | Form::PasswordToLink(ref account) => {
            let account = Ok(account.clone());
            password_check::queue(lobby, form, account, password.clone())?;
            return move_on(lobby);
        }
        Form::NewPassword(account) => change_password(lobby, &account, password)?,
    }
    Ok(Next::Stay)
}

/// Goes on with a form whose password has waited for its turn.
pub(super) fn move_on(lobby: &mut LobbyState) -> Result<Next> {
    match password_check::take_checked(lobby) {
        Some((form, checked)) => after_check(lobby, &form, checked),
        None => Ok(Next::Stay),
    }
}

/// Does what the password in `form` was asked for, if it has turned out right.
fn after_check(
    lobby: &mut LobbyState,
    form: &Form,
    checked: Result<(Account, PasswordStamp)>,
) -> Result<Next> {
    if checked.as_ref().is_err_and(|error| error.kind() != Kind::Environment)
        && lobby.abilities.is_typed
    {
        ask_again(lobby, form);
    }
    let &Form::Password(purpose, _) = form else {
        let (account, _) = checked?;
        match form {
            Form::PasswordToDelete(_) => delete(lobby, account)?,
            Form::PasswordToLink(_) => links::link(lobby)?,
            _ => ask(lobby, Form::NewPassword(account)),
        }
        return Ok(Next::Stay);
    };
    let (account, stamp) = checked.map_err(|error| suggesting_guest_command(lobby, error))?;
    log_in(lobby, account, Some(stamp), phrase!("account-welcome"))?;
    if purpose == Purpose::Resume { resuming::resume_latest(lobby) } else { Ok(Next::Stay) }
}

/// Goes back to the question that had the wrong answer: the name if it is nobody's, and otherwise the password.
fn ask_again(lobby: &mut LobbyState, form: &Form) {
    match form {
        Form::Password(purpose, name)
            if matches!(lobby.arcade.store.find_account(name), Ok(None)) =>
        {
            lobby.typed = name.as_str().into();
            ask(lobby, Form::Username(*purpose));
        }
        _ => ask(lobby, form.clone()),
    }
}

pub(super) fn log_out(lobby: &mut LobbyState) {
    if can_remember(lobby) && is_remembered(lobby) {
        remember(lobby, false).unwrap_or_else(|error| lobby.complain(error));
    }
    forget_account(lobby);
    lobby.tell(Tone::Plain, phrase!("account-logged-out"));
}

/// Brings the login up to date with what has happened elsewhere, and tells the account's news.
pub(super) fn check_account(lobby: &mut LobbyState) {
    end_stale_login(lobby);
    let Some(account) = lobby.player.account() else { return };
    if let Ok(Some(count)) = lobby.arcade.store.take_lost_recordings(account) {
        lobby.tell(Tone::Bad, phrase!("recordings-lost", count = count));
    }
}

/// Takes up the login of another tab. Logs out if the account is gone or has a new password, and then returns true.
pub(super) fn end_stale_login(lobby: &mut LobbyState) -> bool {
    if let Some((account, stamp)) = lobby.hosting.take_login() {
        if matches!(lobby.place(), Place::Form(_) | Place::Throttled(_)) {
            lobby.go_home();
        }
        lobby.set_login(Some(account), Some(stamp));
    }
    let Some(account) = lobby.player.account().cloned() else { return false };
    let news = match lobby.arcade.store.password_stamp(&account) {
        Ok(None) => phrase!("account-gone"),
        Ok(Some(stamp)) if *lobby.player.password.get_or_insert(stamp) != stamp => {
            phrase!("account-new-password")
        }
        _ => return false,
    };
    lobby.tell(Tone::Bad, news.with("name", &account.name));
    forget_account(lobby);
    true
}

fn forget_account(lobby: &mut LobbyState) {
    if let Some(account) = lobby.player.account() {
        lobby.hosting.log_out(account);
    }
    lobby.set_login(None, None);
    lobby.go_home();
}

fn ask(lobby: &mut LobbyState, form: Form) {
    lobby.places.push(Place::Form(form));
}

fn log_in(
    lobby: &mut LobbyState,
    account: Account,
    stamp: Option<PasswordStamp>,
    greeting: Phrase,
) -> Result<()> {
    lobby.hosting.log_in(&account, stamp)?;
    lobby.tell(Tone::Good, greeting.with("name", &account.name));
    lobby.set_login(Some(account), stamp);
    links::offer(lobby);
    Ok(())
}

fn change_password(lobby: &mut LobbyState, account: &Account, password: &Password) -> Result<()> {
    let was_remembered = can_remember(lobby) && is_remembered(lobby);
    lobby.player.password = Some(lobby.hosting.change_password(account, password)?);
    lobby.tell(Tone::Good, phrase!("account-password-changed"));
    if was_remembered { remember(lobby, true) } else { Ok(()) }
}

fn delete(lobby: &mut LobbyState, account: Account) -> Result<()> {
    lobby.hosting.delete_account(&account)?;
    forget_account(lobby);
    lobby.tell(Tone::Good, phrase!("account-deleted", name = account.name));
    Ok(())
}

/// Line mode's start menu has no entry for guests, so when accounts do not work it names another way.
fn suggesting_guest_command(lobby: &LobbyState, error: Error) -> Error {
    match lobby.place().game() {
        Some(game)
            if error.kind() == Kind::Environment
                && lobby.abilities.scripted
                && lobby.hosting.reaches_files() =>
        {
            let mode = &game.manifest(Language::English).modes[0].id;
            let (error, command) = (error.into_phrase(), lobby.arcade.line_command(game));
            phrase!("account-unavailable", error = error, command = command, mode = mode).into()
        }
        _ => error,
    }
}
