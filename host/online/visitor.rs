//! One connected person, as the rest of the server sees them.

use std::collections::HashSet;
use std::sync::Mutex;
use std::time::Instant;

use super::caller::{Caller, Redirect};
use crate::catalog::Game;
use crate::store::{Account, MatchId, Name, PasswordStamp, Person, PlayerId};
use crate::sync::{Waker, lock};
use crate::text::{Language, Phrase, phrase, say};

/// Beyond this the oldest is dropped.
const MOST_NEWS: usize = 8;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Activity {
    #[default]
    Menus,
    /// At a menu that lists rooms.
    RoomList,
    /// At the page of a room whose match has not begun.
    Waiting(MatchId),
    /// With the room's name, or outside a room the game's id.
    Playing(String),
    Watching(String),
    /// At the end screen of this room, as an onlooker who would watch its rematch.
    Following(MatchId),
}

pub(crate) struct Visitor {
    pub caller: Caller,
    /// Who they are while not logged in.
    pub guest: PlayerId,
    pub arrived: Instant,
    pub(super) waker: Waker,
    /// For changes that many hear of at once.
    pub(super) crowd_waker: Waker,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    account: Option<Account>,
    language: Language,
    activity: Activity,
    left_match: Option<Instant>,
    news: Vec<Phrase>,
    has_changed: bool,
    farewell: Option<Phrase>,
    redirect: Option<Redirect>,
    /// A login that their lobby has yet to take up.
    login: Option<(Account, PasswordStamp)>,
    /// That of the news which must not be lost unread, each with whom it is for.
    lasting_news: Vec<(PlayerId, Phrase)>,
    nickname: Option<Name>,
    /// The rooms that they have been in as a guest during this visit, or whose guest they say they are.
    guest_rooms: HashSet<MatchId>,
    /// The match of their own in which their connection has stalled.
    cut_off_in: Option<MatchId>,
    /// What their account has last uploaded, here or elsewhere.
    draft: Option<Game>,
}

impl State {
    /// A tab that is in a match takes up its browser's login only afterwards, but sits under it at once.
    fn latest_account(&self) -> Option<&Account> {
        self.login.as_ref().map(|(account, _)| account).or(self.account.as_ref())
    }
}

impl Visitor {
    pub(super) fn new(caller: Caller, waker: Waker, crowd_waker: Waker) -> Self {
        let guest = caller.key.as_deref().map_or_else(PlayerId::for_one_visit, PlayerId::of_key);
        Self { caller, guest, arrived: Instant::now(), waker, crowd_waker, state: Mutex::default() }
    }

    pub fn account(&self) -> Option<Account> {
        lock(&self.state).account.clone()
    }

    pub fn language(&self) -> Language {
        lock(&self.state).language
    }

    pub fn set_identity(&self, account: Option<Account>, language: Language) {
        let mut state = lock(&self.state);
        (state.account, state.language) = (account, language);
    }

    /// Who they are now. A guest's name may still be another's too.
    pub fn person(&self) -> Person {
        let state = lock(&self.state);
        let numbered = || format!("{} {}", say!(state.language, "name-guest"), self.guest.tag());
        match state.latest_account() {
            Some(account) => {
                Person { id: account.id, name: account.name.clone(), device: Some(self.guest) }
            }
            None => Person {
                id: self.guest,
                name: state.nickname.as_ref().map_or_else(numbered, |name| name.as_str().into()),
                device: None,
            },
        }
    }

    pub(super) fn nickname(&self) -> Option<Name> {
        lock(&self.state).nickname.clone()
    }

    pub(super) fn set_nickname(&self, name: Option<Name>) {
        lock(&self.state).nickname = name;
    }

    /// Their account, or else their guest again, and then their guest.
    pub(super) fn ids(&self) -> [PlayerId; 2] {
        [lock(&self.state).latest_account().map_or(self.guest, |account| account.id), self.guest]
    }

    /// Whose seat in `room` is theirs. At a shared computer the guest may be somebody else, so an account has
    /// the guest's seat only if it was that guest a moment ago.
    pub(super) fn ids_in(&self, room: MatchId) -> [PlayerId; 2] {
        let [own, guest] = self.ids();
        [own, if lock(&self.state).guest_rooms.contains(&room) { guest } else { own }]
    }

    pub(super) fn guest_rooms(&self) -> HashSet<MatchId> {
        lock(&self.state).guest_rooms.clone()
    }

    pub(super) fn add_guest_room(&self, room: MatchId) {
        lock(&self.state).guest_rooms.insert(room);
    }

    pub(super) fn note_room(&self, room: MatchId) {
        if self.account().is_none() {
            self.add_guest_room(room);
        }
    }

    pub(super) fn cut_off_in(&self) -> Option<MatchId> {
        lock(&self.state).cut_off_in
    }

    pub fn set_cut_off_in(&self, played: Option<MatchId>) {
        lock(&self.state).cut_off_in = played;
        if played.is_some() {
            tracing::info!(connection = self.caller.number, "stalled");
        }
    }

    pub fn activity(&self) -> Activity {
        lock(&self.state).activity.clone()
    }

    /// Returns the one before.
    pub(super) fn replace_activity(&self, activity: Activity) -> Activity {
        let mut state = lock(&self.state);
        if state.activity.is_in_match() {
            state.left_match = Some(Instant::now());
        }
        std::mem::replace(&mut state.activity, activity)
    }

    /// `None` during a match.
    pub fn outside_match_since(&self) -> Option<Instant> {
        let state = lock(&self.state);
        (!state.activity.is_in_match()).then(|| state.left_match.unwrap_or(self.arrived))
    }

    /// Has their screen show `news`, wherever they are.
    pub fn tell(&self, news: Phrase) {
        let mut state = lock(&self.state);
        state.news.retain(|old| *old != news);
        state.news.push(news);
        if state.news.len() > MOST_NEWS {
            state.news.remove(0);
        }
        drop(state);
        self.waker.wake();
    }

    pub fn take_news(&self) -> Vec<Phrase> {
        let mut state = lock(&self.state);
        state.lasting_news.clear();
        std::mem::take(&mut state.news)
    }

    /// As [`tell`](Self::tell), for news that must reach `player` even if this screen never shows it.
    pub(super) fn tell_for_good(&self, player: PlayerId, news: &Phrase) {
        let mut state = lock(&self.state);
        if state.lasting_news.len() < MOST_NEWS {
            state.lasting_news.push((player, news.clone()));
        }
        drop(state);
        self.tell(news.clone());
    }

    /// Takes what has been told for good, and not yet shown. Line mode shows none while it waits at a menu.
    pub(super) fn take_unread_news(&self) -> Vec<(PlayerId, Phrase)> {
        std::mem::take(&mut lock(&self.state).lasting_news)
    }

    pub(super) fn note_change(&self) {
        lock(&self.state).has_changed = true;
    }

    /// Has their page brought up to date now.
    pub(super) fn refresh(&self) {
        self.note_change();
        self.waker.wake();
    }

    pub(super) fn give_draft(&self, game: &Game) {
        lock(&self.state).draft = Some(game.clone());
        self.refresh();
    }

    pub fn take_draft(&self) -> Option<Game> {
        lock(&self.state).draft.take()
    }

    pub(super) fn give_login(&self, account: Account, password: PasswordStamp) {
        lock(&self.state).login = Some((account, password));
    }

    /// The login that their browser has got since the last call.
    pub fn take_login(&self) -> Option<(Account, PasswordStamp)> {
        lock(&self.state).login.take()
    }

    /// Whether they are logged in to this account, or about to be.
    pub(super) fn has_login(&self, id: PlayerId) -> bool {
        let state = lock(&self.state);
        let mut accounts = state.account.iter().chain(state.login.iter().map(|login| &login.0));
        accounts.any(|account| account.id == id)
    }

    /// Whether anything that their page may show has changed since the last call.
    pub fn take_change(&self) -> bool {
        std::mem::take(&mut lock(&self.state).has_changed)
    }

    /// Ends their visit, with these last words.
    pub fn dismiss(&self, farewell: Phrase) {
        lock(&self.state).farewell.get_or_insert(farewell);
        self.waker.wake();
    }

    /// Ends their visit, and has their browser go on elsewhere.
    pub fn send_to(&self, redirect: Redirect) {
        lock(&self.state).redirect = Some(redirect);
        self.dismiss(phrase!("secure-moving"));
    }

    pub fn redirect(&self) -> Option<Redirect> {
        lock(&self.state).redirect.clone()
    }

    pub fn farewell(&self) -> Option<Phrase> {
        lock(&self.state).farewell.clone()
    }
}

impl Activity {
    fn is_in_match(&self) -> bool {
        matches!(self, Self::Playing(_) | Self::Watching(_))
    }
}
