//! Menus, accounts, settings and reports: one model, which both interactive front ends draw.
//!
//! The lobby is a stack of [`Place`]s. The top one is turned into a [`Sheet`]: a [`Page`] for the front
//! end, and the [`Act`] behind each thing on it that can be chosen.

mod account;
mod dial;
mod finish;
mod game_menus;
mod keys;
mod launch;
mod main_menu;
mod page;
mod place;
mod replay;
mod reports;
mod resuming;
mod session;
mod sheet;
mod starting;
mod tables;
#[cfg(test)]
pub(crate) mod tests;

use std::collections::{BTreeMap, HashMap};

pub(crate) use finish::{Report, final_score};
pub(crate) use launch::{Launch, naming_crash};
pub(crate) use page::{Answer, Block, Column, Item, Notice, Page, Question, Table};
pub(crate) use replay::Replay;
pub(crate) use session::Session;

use crate::catalog::{Entry, Game, Status};
use crate::contract::Tone;
use crate::error::{Error, Kind, Result};
use crate::host::Host;
use crate::play::Opening;
use crate::store::{Account, GameKey, PlayerId, Store};
use crate::text::{Phrase, phrase};
use place::{Act, Place, Room};
use sheet::Sheet;

/// Who draws the lobby. Line mode gets the specified menus exactly, and the full screen extras too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Front {
    Screen,
    Lines,
}

/// What the front end is to do after an answer.
pub(crate) enum Next {
    /// Show the page, which may have changed.
    Stay,
    /// Load this entry, and tell [`Lobby::enter`].
    Open(Entry),
    Play(Launch),
    Watch(Replay),
    Quit,
}

pub(crate) struct Lobby {
    front: Front,
    store: Store,
    /// Never empty.
    places: Vec<Place>,
    account: Option<Account>,
    /// What came of the last answer. They are worded late, as that answer may have changed the language.
    notices: Vec<(Tone, Phrase)>,
    /// The last page given, to which the next answer refers even if the catalog has changed since.
    shown: Option<Sheet>,
    /// What the command line asked of every match.
    opening: Opening,
    /// The settings chosen in this run, which hold even if they could not be stored.
    chosen: HashMap<(GameKey, PlayerId), BTreeMap<String, String>>,
    ends_with_match: bool,
}

impl Lobby {
    /// At the main menu. It touches no file.
    pub fn new(host: &Host, front: Front) -> Self {
        Self {
            front,
            store: Store::new(&host.paths.data),
            places: vec![Place::Main],
            account: None,
            notices: Vec::new(),
            shown: None,
            opening: Opening::default(),
            chosen: HashMap::new(),
            ends_with_match: false,
        }
    }

    /// It may read the disk, so call it when something has changed, not for every frame.
    pub fn page(&mut self, host: &Host) -> Page {
        self.check_account();
        let sheet = self.sheet(host);
        self.notices.extend(self.store.take_news().into_iter().map(|news| (Tone::Bad, news)));
        let game = self.places.iter().rev().find_map(Place::game);
        let page = Page {
            id: sheet.id.clone(),
            context: (
                game.map(|game| game.manifest(host.language).title.clone()).unwrap_or_default(),
                self.account.as_ref().map(|account| account.name.clone()).unwrap_or_default(),
            ),
            title: sheet.title.clone(),
            notices: (self.notices.iter())
                .map(|(tone, phrase)| Notice { tone: *tone, text: phrase.say(host.language) })
                .collect(),
            body: sheet.body.clone(),
            question: sheet.question.clone(),
        };
        self.shown = Some(sheet);
        page
    }

    pub fn answer(&mut self, host: &mut Host, answer: Answer) -> Next {
        self.notices.clear();
        let sheet = self.shown.take().unwrap_or_else(|| self.sheet(host));
        let next = sheet.act(answer).and_then(|act| self.perform(host, act));
        next.unwrap_or_else(|error| {
            self.complain(error);
            Next::Stay
        })
    }

    /// Takes what came of loading the entry of [`Next::Open`].
    pub fn enter(&mut self, host: &Host, loaded: Result<Game>) {
        self.shown = None;
        match (loaded, self.place()) {
            (Ok(game), Place::ScoredGames) => self.places.push(reports::high_scores_of(&game)),
            (Ok(game), _) => {
                self.tell_of_unknown_keys(host, &game);
                self.places.push(Place::In(game, Room::Lobby));
            }
            (Err(error), _) => self.complain(error),
        }
    }

    /// Back from a match or a replay, whose [`Session`] must be dropped for its Continue to show.
    pub fn returned(&mut self, notice: Option<Notice>) -> Next {
        let notice = notice.map(|notice| (notice.tone, phrase!("verbatim", text = notice.text)));
        self.notices = notice.into_iter().collect();
        self.shown = None;
        if self.ends_with_match { Next::Quit } else { Next::Stay }
    }

    fn sheet(&self, host: &Host) -> Sheet {
        let language = host.language;
        match self.place() {
            Place::Main => self.main_menu(host),
            Place::Settings => self.settings_menu(host),
            Place::ScoredGames => self.scored_games_menu(host),
            Place::Account => self.account_menu(language),
            Place::Form(form) => form.sheet(language),
            Place::Dial(dial) => dial.sheet(language),
            Place::In(game, room) => match room {
                Room::Lobby => self.lobby_menu(host, game),
                Room::AccountModes => self.account_modes_menu(game, language),
                Room::Setup(mode) => self.setup_menu(game, *mode, language),
                Room::Opponent(seating) => self.opponent_question(game, seating, language),
                Room::Configuration => self.configuration_menu(game, language),
                Room::Reports => game_menus::reports_menu(game, language),
                Room::Profile(account) => game_menus::profile_menu(game, account, language),
                Room::History => self.history_page(game, language),
                Room::Ranking => self.ranking_page(game, language),
                Room::Details(account) => self.details_page(game, account, language),
                Room::ScoredModes => reports::scored_modes_menu(game, language),
                Room::Scores(mode) => self.scores_page(game, *mode, language),
                Room::KeyedModes => keys::modes_menu(host, game),
                Room::Keys(mode) => keys::controls_menu(host, game, *mode),
                Room::Rebind(mode, control) => keys::key_question(game, *mode, control, language),
                Room::Help => game_menus::help_page(game, language),
            },
        }
    }

    fn perform(&mut self, host: &mut Host, act: Act) -> Result<Next> {
        match act {
            Act::Nothing => {}
            Act::Go(place) => self.places.push(place),
            Act::Back if self.places.len() == 1 => return Ok(Next::Quit),
            Act::Back => self.go_back(),
            Act::Open(Entry { status: Status::Broken(error), source, .. }) => {
                return Err(error.about(source));
            }
            Act::Open(entry) => return Ok(Next::Open(entry)),
            Act::Prepare(game, mode) => return self.prepare(host, &game, mode),
            Act::Seat(game, seating) => return self.seat(host, &game, seating),
            Act::Invite(game, seating, name) => return self.invite(host, &game, seating, &name),
            Act::Resume(game, saved) => {
                return self.resume(&game, saved, host.language).map(Next::Play);
            }
            Act::Watch(game, id) => return Replay::of(&self.store, game, id).map(Next::Watch),
            Act::Fill(form, text) => return self.fill(host, form, &text),
            Act::LogOut => self.log_out(),
            Act::Turn(dial, forward) => self.turn(host, &dial, forward)?,
            Act::Set(dial, text) => self.set(host, &dial, &text)?,
            Act::Bind(game, mode, control, key) => self.bind(host, &game, mode, &control, key)?,
            Act::DefaultKeys(game) => self.restore_keys(host, &game)?,
        }
        Ok(Next::Stay)
    }

    fn place(&self) -> &Place {
        self.places.last().unwrap_or(&Place::Main)
    }

    fn go_back(&mut self) {
        self.places.truncate(self.places.len().saturating_sub(1).max(1));
    }

    /// Back to the nearest menu that makes sense whoever is logged in.
    fn go_home(&mut self) {
        let home = self.places.iter().rposition(Place::is_home).unwrap_or(0);
        self.places.truncate(home + 1);
    }

    fn player(&self) -> PlayerId {
        self.account.as_ref().map_or(PlayerId::GUEST, |account| account.id)
    }

    fn tell(&mut self, tone: Tone, phrase: Phrase) {
        self.notices.push((tone, phrase));
    }

    fn complain(&mut self, error: Error) {
        if error.kind() != Kind::Cancelled {
            self.tell(Tone::Bad, error.into_phrase());
        }
    }
}
