//! What each of the operator's commands does.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tracing::info;

use crate::error::Result;
use crate::online::{Activity, Online, RoomName, RoomSummary, SharedGame, Visitor, network_of};
use crate::store::{Account, BROWSER_KEY, Ban, Name, Password};
use crate::text::{Phrase, phrase};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Order {
    Who,
    Rooms,
    Close(String),
    Kick(String),
    Ban(String),
    Unban(String),
    ResetPassword(String),
    Games,
    Approve(String),
    Withdraw(String),
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Reply {
    Visitors(Vec<VisitorRow>),
    Rooms(Vec<RoomRow>),
    Games(Vec<SharedGame>),
    Done(Vec<Phrase>),
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct VisitorRow {
    pub number: u64,
    pub name: String,
    pub address: String,
    pub minutes: u64,
    pub activity: Phrase,
    pub key: Option<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct RoomRow {
    pub name: String,
    pub game: String,
    pub players: String,
    pub state: Phrase,
}

impl Order {
    pub(super) fn carry_out(self, online: &Online) -> Result<Reply> {
        let done = match self {
            Self::Who => {
                return Ok(Reply::Visitors(
                    online.visitors.all().iter().map(|each| row(each)).collect(),
                ));
            }
            Self::Rooms => {
                return Ok(Reply::Rooms(online.rooms.all().iter().map(room_row).collect()));
            }
            Self::Games => return Ok(Reply::Games(online.shared_games())),
            Self::Approve(name) => return online.approve(&name).map(Reply::Done),
            Self::Withdraw(name) => online.withdraw(&name)?,
            Self::Close(name) => {
                online.rooms.call_off(RoomName::new(&name)?.as_str())?;
                phrase!("admin-room-closed", name = name)
            }
            Self::Kick(who) => kick(online, &who)?,
            Self::Ban(who) => ban(online, &who)?,
            Self::Unban(who) => unban(online, &who)?,
            Self::ResetPassword(name) => reset_password(online, &name)?,
        };
        Ok(Reply::Done(vec![done]))
    }
}

fn row(visitor: &Visitor) -> VisitorRow {
    VisitorRow {
        number: visitor.caller.number,
        name: visitor.person().name,
        address: visitor.caller.address.to_string(),
        minutes: visitor.arrived.elapsed().as_secs() / 60,
        activity: match visitor.activity() {
            Activity::Menus | Activity::Following(_) | Activity::RoomList => {
                phrase!("admin-in-menus")
            }
            Activity::Waiting(_) => phrase!("admin-waiting"),
            Activity::Playing(what) => phrase!("admin-playing", what = what),
            Activity::Watching(what) => phrase!("admin-watching", what = what),
        },
        key: visitor.caller.key.clone(),
    }
}

fn room_row(RoomSummary { record, status, .. }: &RoomSummary) -> RoomRow {
    let players: Vec<_> = record.seated().map(|(_, person)| person.name.as_str()).collect();
    RoomRow {
        name: record.name.clone(),
        game: record.game.clone(),
        players: players.join(", "),
        state: match record.has_begun {
            false => phrase!("admin-room-waiting"),
            true if status.absent.len() == players.len() => phrase!("admin-room-empty"),
            true => phrase!("admin-room-playing"),
        },
    }
}

/// A connection's number comes first, and then a guest's name, before whatever can be banned.
fn kick(online: &Online, who: &str) -> Result<Phrase> {
    let all = online.visitors.all();
    let those = |wanted: &dyn Fn(&Visitor) -> bool| -> Vec<Arc<Visitor>> {
        all.iter().filter(|visitor| wanted(visitor)).cloned().collect()
    };
    let mut kicked = those(&|visitor| visitor.caller.number.to_string() == who);
    if kicked.is_empty() {
        let target = target(online, who).ok();
        kicked = those(&|visitor| {
            visitor.person().name == who
                || target.as_ref().is_some_and(|target| is_hit(visitor, target))
        });
    }
    if kicked.is_empty() {
        return Err(phrase!("admin-nobody", who = who).into());
    }
    for visitor in &kicked {
        info!(connection = visitor.caller.number, "kicked");
        visitor.dismiss(phrase!("serve-kicked"));
    }
    Ok(phrase!("admin-kicked", count = kicked.len()))
}

fn ban(online: &Online, who: &str) -> Result<Phrase> {
    let target = target(online, who)?;
    online.bans.add(&target)?;
    info!(?target, "banned");
    Ok(phrase!(
        "admin-banned",
        who = who,
        count = dismiss(online, &target, &phrase!("serve-banned"))
    ))
}

fn unban(online: &Online, who: &str) -> Result<Phrase> {
    let target = target(online, who)?;
    if !online.bans.has(&target) {
        return Err(phrase!("admin-not-banned", who = who).into());
    }
    online.bans.remove(&target)?;
    info!(?target, "unbanned");
    Ok(phrase!("admin-unbanned", who = who))
}

/// Whoever had the old password may have linked a key, or be logged in.
fn reset_password(online: &Online, name: &str) -> Result<Phrase> {
    let (store, account) = (&online.arcade.store, account_named(online, name)?);
    let password = Password::easy_to_copy();
    store.set_password(&account, &Password::new(&password), None)?;
    online.throttle.start_afresh(account.id);
    online.logins.end_all(account.id, None);
    dismiss(online, &Ban::Account(account.id), &phrase!("serve-password-reset"));
    info!(account = %account.id, "password reset");
    Ok(phrase!("admin-password", name = account.name, password = password))
}

fn target(online: &Online, who: &str) -> Result<Ban> {
    let is_fingerprint = ["SHA256:", BROWSER_KEY].iter().any(|kind| who.starts_with(kind));
    match who.parse() {
        Ok(address) => Ok(Ban::Address(network_of(address))),
        // No account's name is as long as a fingerprint.
        Err(_) if is_fingerprint && Name::new(who).is_err() => Ok(Ban::Key(who.into())),
        Err(_) => Ok(Ban::Account(account_named(online, who)?.id)),
    }
}

fn account_named(online: &Online, name: &str) -> Result<Account> {
    online.arcade.store.account_named(&Name::new(name)?)
}

/// Returns how many.
fn dismiss(online: &Online, target: &Ban, farewell: &Phrase) -> usize {
    let mut hit = online.visitors.all();
    hit.retain(|visitor| is_hit(visitor, target));
    hit.iter().for_each(|visitor| visitor.dismiss(farewell.clone()));
    hit.len()
}

fn is_hit(visitor: &Visitor, target: &Ban) -> bool {
    match target {
        Ban::Address(address) => network_of(visitor.caller.address) == *address,
        Ban::Key(key) => visitor.caller.key.as_ref() == Some(key),
        Ban::Account(id) => visitor.account().is_some_and(|account| account.id == *id),
    }
}
