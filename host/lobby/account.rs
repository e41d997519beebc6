//! Logging in and out, and creating, changing and deleting accounts.

use super::main_menu::back;
use super::place::{Act, Place};
use super::sheet::{Offer, Sheet, numbered};
use super::{Front, Lobby, Next, Question};
use crate::contract::Tone;
use crate::error::{Error, Kind, Result};
use crate::host::Host;
use crate::store::{Account, Name, Password};
use crate::text::{Language, phrase, say};

/// One question on the way to something that needs a password.
#[derive(Clone, Debug)]
pub(super) enum Form {
    Username(Entrance),
    Password(Entrance, Name),
    OldPassword(Account),
    NewPassword(Account),
    LastPassword(Account),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Entrance {
    Login,
    Create,
    /// A login for `--continue`, when the latest save is an account's.
    Resume,
}

impl Form {
    pub fn sheet(&self, language: Language) -> Sheet {
        let title = match self {
            Self::Username(Entrance::Create) | Self::Password(Entrance::Create, _) => {
                phrase!("account-create")
            }
            Self::Username(_) | Self::Password(..) => phrase!("account-login"),
            Self::OldPassword(_) | Self::NewPassword(_) => phrase!("account-change-password"),
            Self::LastPassword(_) => phrase!("account-delete"),
        };
        let (id, label) = match self {
            Self::Username(_) => ("username", phrase!("account-ask-name")),
            Self::Password(..) => ("password", phrase!("account-ask-password")),
            Self::OldPassword(_) => ("old-password", phrase!("account-ask-current-password")),
            Self::NewPassword(_) => ("new-password", phrase!("account-ask-new-password")),
            Self::LastPassword(_) => ("last-password", phrase!("account-ask-current-password")),
        };
        let sheet = Sheet::new(format!("account/{id}"), title.say(language));
        let sheet = match self {
            Self::Username(Entrance::Resume) => {
                sheet.paragraph(say!(language, "account-to-resume"))
            }
            Self::LastPassword(_) => sheet.paragraph(say!(language, "account-delete-warning")),
            _ => sheet,
        };
        let secret = !matches!(self, Self::Username(_));
        let question = Question::Text { label: label.say(language), secret };
        sheet.ask(question, Act::Fill(self.clone(), String::new()))
    }

    fn offer(self, label: String) -> Offer {
        Offer::new(label, Act::Go(Place::Form(self)))
    }
}

/// Logging in, and creating an account.
pub(super) fn entrances(language: Language) -> [Offer; 2] {
    [
        Form::Username(Entrance::Login).offer(say!(language, "account-login")),
        Form::Username(Entrance::Create).offer(say!(language, "account-create")),
    ]
}

/// Changing the password, and deleting the account.
pub(super) fn changes(account: &Account, language: Language) -> [Offer; 2] {
    [
        Form::OldPassword(account.clone()).offer(say!(language, "account-change-password")),
        Form::LastPassword(account.clone()).offer(say!(language, "account-delete")),
    ]
}

impl Lobby {
    pub(super) fn account_menu(&self, language: Language) -> Sheet {
        let (id, text, offers) = match &self.account {
            None => ("account/guest", phrase!("account-none"), Vec::from(entrances(language))),
            Some(account) => {
                let mut offers = vec![Offer::new(say!(language, "account-log-out"), Act::LogOut)];
                offers.extend(changes(account, language));
                ("account/own", phrase!("account-current", name = &account.name), offers)
            }
        };
        let offers = numbered(offers).into_iter().chain([back(language)]);
        Sheet::new(id, say!(language, "main-account")).paragraph(text.say(language)).menu(offers)
    }

    /// A name that cannot be one is asked for again. Any other failure ends the form, and says why.
    pub(super) fn fill(&mut self, host: &Host, form: Form, typed: &str) -> Result<Next> {
        if matches!(form, Form::Username(_)) && !typed.trim().is_empty() {
            Name::new(typed)?;
        }
        self.go_back();
        let password = Password::new(typed);
        match form {
            Form::Username(Entrance::Resume) if typed.trim().is_empty() => {
                return self.resume_latest(host);
            }
            Form::Username(entrance) => self.ask(Form::Password(entrance, Name::new(typed)?)),
            Form::Password(entrance, name) => {
                let admitted = self.admit(entrance, &name, &password);
                self.account = Some(admitted.map_err(|error| self.with_way_out(host, error))?);
                if entrance == Entrance::Resume {
                    return self.resume_latest(host);
                }
            }
            Form::OldPassword(account) => {
                self.store.check_password(&account, &password)?;
                self.ask(Form::NewPassword(account));
            }
            Form::NewPassword(account) => {
                self.store.set_password(&account, &password)?;
                self.tell(Tone::Good, phrase!("account-password-changed"));
            }
            Form::LastPassword(account) => {
                self.store.check_password(&account, &password)?;
                self.store.delete_account(&account)?;
                self.forget_account();
                self.tell(Tone::Good, phrase!("account-deleted", name = account.name));
            }
        }
        Ok(Next::Stay)
    }

    pub(super) fn log_out(&mut self) {
        self.forget_account();
        self.tell(Tone::Plain, phrase!("account-logged-out"));
    }

    /// Logs out an account that another host has deleted, or that went with a damaged database.
    pub(super) fn check_account(&mut self) {
        if let Some(account) = &self.account
            && self.store.has_account(account) == Ok(false)
        {
            self.tell(Tone::Bad, phrase!("account-gone", name = &account.name));
            self.forget_account();
        }
    }

    fn forget_account(&mut self) {
        self.account = None;
        self.go_home();
    }

    fn ask(&mut self, form: Form) {
        self.places.push(Place::Form(form));
    }

    fn admit(&mut self, entrance: Entrance, name: &Name, password: &Password) -> Result<Account> {
        if entrance == Entrance::Create {
            let account = self.store.create_account(name, password)?;
            self.tell(Tone::Good, phrase!("account-created", name = &account.name));
            return Ok(account);
        }
        let account = self.store.account_named(name)?;
        self.store.check_password(&account, password)?;
        self.tell(Tone::Good, phrase!("account-welcome", name = &account.name));
        Ok(account)
    }

    /// Line mode's start menu has no entry for guests, so when accounts do not work it names another way.
    fn with_way_out(&self, host: &Host, error: Error) -> Error {
        match self.place().game() {
            Some(game) if error.kind() == Kind::Environment && self.front == Front::Lines => {
                let mode = &game.manifest(Language::English).modes[0].id;
                let (error, command) = (error.into_phrase(), host.line_command(game));
                phrase!("account-unavailable", error = error, command = command, mode = mode).into()
            }
            _ => error,
        }
    }
}
