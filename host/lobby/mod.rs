//! Menus, accounts, settings and reports: the pages of a session outside a match.
//!
//! The lobby is a stack of [`Place`]s. The top one is turned into a [`PageModel`]: a [`Page`] for the front
//! end, and the [`MenuAction`](place::MenuAction) behind each thing on it that can be chosen. Its methods may hash a password
//! or wait for the database, so the session calls them on a worker.

mod abilities;
mod account;
mod actions;
mod address;
mod assignment;
mod bots;
mod daily;
mod ending;
mod errand;
mod game_list;
mod game_menus;
mod keys;
mod links;
mod main_menu;
mod modes;
mod more_games;
mod navigation;
mod own_games;
mod page;
mod page_model;
mod pages;
mod password_check;
mod place;
mod query;
mod ratings;
mod reports;
mod resuming;
mod roles;
mod room_door;
mod room_list;
mod room_page;
mod secure_login;
mod setting_field;
mod settings;
mod source_page;
mod starting;
mod state;
mod tables;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use abilities::Abilities;
pub(crate) use address::{Address, GameLink, RoomLink, path_of, query_value};
pub(crate) use bots::AT_RANDOM;
pub(crate) use ending::{Report, final_score};
pub(crate) use errand::Errand;
pub(crate) use main_menu::MAIN_PAGE;
pub(crate) use page::{Answer, Block, Item, Notice, Page, Question, Search, Share};
pub(crate) use place::Next;
pub(crate) use tables::score_text;

use std::sync::Arc;

use crate::catalog::Game;
use crate::contract::Tone;
use crate::error::{Error, Result};
use crate::hosting::{Hosting, SeatChange};
use crate::online::{Activity, RoomName};
use crate::play::MatchOptions;
use crate::player::Player;
use crate::text::phrase;
use actions::perform;
use page_model::PageModel;
use pages::page_model;
use place::{GamePlace, Place, Seating};
use state::LobbyState;

pub(crate) struct Lobby {
    state: LobbyState,
    /// The last page given, to which the next answer refers even if the catalog has changed since.
    shown: Option<PageModel>,
}

impl Lobby {
    /// At the main menu. It touches no file.
    pub fn new(hosting: impl Hosting + 'static, player: Player, abilities: Abilities) -> Self {
        Self { state: LobbyState::new(Arc::new(hosting), player, abilities), shown: None }
    }

    /// Makes it the lobby of `play --room`: it takes a seat in that room, or opens it.
    pub fn open_room(
        &mut self,
        game: &str,
        options: MatchOptions,
        name: RoomName,
        is_unlisted: bool,
    ) -> Result<Next> {
        let state = &mut self.state;
        state.places.clear();
        if let Some(room) = state.hosting.room_named(name.as_str()) {
            let (id, other) = (room.record.id, &room.record.game);
            if other.to_lowercase() != game.to_lowercase() {
                return Err(phrase!("room-other-game", name = name.as_str(), game = other).into());
            }
            navigation::enter_game_of(state, &room);
            if state.places.is_empty() {
                state.places.push(Place::Main);
            }
            // Their seat may be that of the account which this key is not logged in to, or of its guest.
            if state.hosting.room(id).is_some_and(|(relation, room)| {
                room_door::other_self(state, relation, &room).is_some()
            }) {
                room_page::visit(state, id, false)?;
                return Ok(self.refresh());
            }
            room_page::visit(state, id, true)?;
            room_page::change_seat(state, id, SeatChange::Take)?;
        } else {
            let game = state.arcade.listed_game(game).map_err(|error| {
                // The room may have ended while they were away, and its game have gone.
                let told = |error: Error, news| {
                    phrase!("news-and-error", news = news, error = error.into_phrase()).into()
                };
                state.hosting.take_news().into_iter().rev().fold(error, told)
            })?;
            let asked = starting::check_options(&game, &options, state.player.language)?;
            state.places.push(Place::In(game.clone(), GamePlace::Lobby));
            state.options = options;
            state.opens_unlisted = is_unlisted;
            navigation::open_room(state, &game, asked, name)?;
        }
        state.ends_with_match = state.abilities.scripted;
        Ok(self.refresh())
    }

    /// Makes it the lobby of `watch`.
    pub fn watch_room(&mut self, name: &RoomName) -> Result<Next> {
        let state = &mut self.state;
        navigation::visit_room(state, &RoomLink { name: name.as_str().into(), id: None }, true)?;
        state.ends_with_match = state.abilities.scripted;
        Ok(self.refresh())
    }

    /// Goes to where a link leads, or else says why not.
    pub fn open_address(&mut self, address: Address) -> Next {
        let next = navigation::open(&mut self.state, address);
        // The link's settings are for its own match, and the visitor may go on to other games.
        self.state.options = MatchOptions::default();
        self.follow_or_complain(next)
    }

    /// As [`open_address`](Self::open_address), for a path and a query that may name nothing.
    pub fn open_link(&mut self, link: &str) -> Next {
        match Address::parse(link) {
            Some(address) => self.open_address(address),
            None => self.follow_or_complain(Err(phrase!("web-no-such-page").into())),
        }
    }

    /// Opens the form for which a browser has moved to HTTPS.
    pub fn open_form(&mut self, name: &str) {
        secure_login::arrive(&mut self.state, name);
    }

    /// Makes it the lobby of `ficha play`. With `resume` it goes on with the latest save, and with a mode it
    /// starts a guest's match; line mode then ends with that match.
    pub fn open_game(&mut self, game: &Game, options: MatchOptions, resume: bool) -> Result<Next> {
        let state = &mut self.state;
        let mode = starting::check_options(game, &options, state.player.language)?;
        (state.places, state.options) = (vec![Place::In(game.clone(), GamePlace::Lobby)], options);
        keys::tell_of_unknown_keys(state, game);
        let next = match mode {
            _ if resume => resuming::resume_anyones(state, game)?,
            // The same command again, after a connection that stalled.
            Some(_) if let Some(next) = resuming::return_to_interrupted(state, game)? => next,
            Some(mode) => starting::start(state, game, &Seating::of(mode))?,
            None => Next::Stay,
        };
        state.ends_with_match = state.abilities.scripted && matches!(next, Next::Play(_));
        Ok(self.follow(next))
    }

    /// Makes it the lobby of `play --daily`, which starts today's challenge or goes on with it.
    pub fn open_daily(&mut self, game: &Game, mode: Option<&str>) -> Result<Next> {
        let state = &mut self.state;
        let asked = mode.map(|id| game.mode_index(Some(id))).transpose()?;
        let mode = daily::choose_mode(game, asked, state.player.language)?;
        let places = [GamePlace::Lobby, GamePlace::Daily(mode)];
        state.places = places.map(|place| Place::In(game.clone(), place)).into();
        if daily::would_give_up(state, game, mode)? {
            return Ok(Next::Stay);
        }
        let next = daily::play(state, game, mode)?;
        state.ends_with_match = state.abilities.scripted;
        Ok(self.follow(next))
    }

    /// Logs in to the account that this machine remembers, if any.
    pub fn with_remembered_login(mut self) -> Self {
        if account::can_remember(&self.state)
            && let Some(account) = self.state.arcade.store.remembered_account()
        {
            self.state.set_login(Some(account), None);
        }
        self
    }

    pub fn player(&self) -> &Player {
        &self.state.player
    }

    pub fn hosting(&self) -> &Arc<dyn Hosting> {
        &self.state.hosting
    }

    pub fn abilities(&self) -> Abilities {
        self.state.abilities
    }

    /// How many steps it is from the first page.
    pub fn depth(&self) -> usize {
        self.state.places.len() - 1
    }

    /// The text that the last answer has asked to copy, the one time.
    pub fn take_clipboard(&mut self) -> Option<String> {
        self.state.clipboard.take()
    }

    /// As [`page`](Self::page), but its notices are not given again.
    pub fn take_page(&mut self) -> Page {
        let page = self.page();
        self.state.notices.clear();
        page
    }

    /// It may read the disk, so call it when something has changed, not for every frame.
    pub fn page(&mut self) -> Page {
        let state = &mut self.state;
        account::check_account(state);
        publish(state);
        let (mut model, language) = (page_model(state), state.player.language);
        let mut row_addresses = Vec::new();
        if state.abilities.has_own_layout {
            roles::describe_items(state, &mut model);
            row_addresses = roles::row_addresses(state, &model);
        }
        state
            .notices
            .extend(state.arcade.store.take_news().into_iter().map(|news| (Tone::Bad, news)));
        let entered = state.places.iter().rev().find_map(Place::game);
        let game = entered.map(|game| game.manifest(language));
        let (address, share) = navigation::locate(state, &model.share_text);
        let page = Page {
            id: model.id.clone(),
            game: game.map(|game| game.title.clone()).unwrap_or_default(),
            game_id: entered.map(Game::name).unwrap_or_default(),
            game_summary: game.map(|game| game.summary.clone()).unwrap_or_default(),
            account: state.player.account().map(|account| account.name.clone()).unwrap_or_default(),
            title: model.title.clone(),
            notices: Notice::all(&state.notices, language),
            body: model.body.clone(),
            question: model.question.clone(),
            preselected: model.preselected,
            is_waiting: model.is_waiting,
            field: model.field,
            next_fields: model.next_fields.clone(),
            row_addresses,
            typed: state.typed.clone(),
            depth: state.places.len() - 1,
            address,
            share,
            search: model.search.clone(),
            takes_file: model.takes_file,
        };
        self.shown = Some(model);
        page
    }

    pub fn answer(&mut self, answer: Answer) -> Next {
        self.state.notices.clear();
        // An answer must not act for a login that has ended since its page was shown.
        if account::end_stale_login(&mut self.state) {
            self.shown = None;
            return self.follow(Next::Stay);
        }
        let model = self.shown.take().unwrap_or_else(|| page_model(&self.state));
        let typed = match (&model.question, &answer) {
            (Question::Text { secret: false, .. }, Answer::Text(text)) => text.clone(),
            _ => String::new(),
        };
        self.state.typed.clear();
        let next = model.action(answer).and_then(|action| perform(&mut self.state, action));
        if next.is_err() && self.state.typed.is_empty() {
            self.state.typed = typed;
        }
        self.follow_or_complain(next)
    }

    /// What follows from other people's doings, such as the start of the match that the player waits for.
    pub fn refresh(&mut self) -> Next {
        let next = account::move_on(&mut self.state);
        self.follow_or_complain(next)
    }

    fn follow_or_complain(&mut self, next: Result<Next>) -> Next {
        let next = next.unwrap_or_else(|error| {
            self.state.complain(error);
            Next::Stay
        });
        self.follow(next)
    }

    fn follow(&mut self, next: Next) -> Next {
        // First, so that no change after this look at the rooms goes untold.
        publish(&self.state);
        match next {
            Next::Stay => room_page::move_on(&mut self.state),
            next => next,
        }
    }

    /// Takes what came of loading the entry of [`Next::Open`].
    pub fn enter(&mut self, loaded: Result<Game>) {
        self.shown = None;
        let state = &mut self.state;
        match (loaded, state.place()) {
            (Ok(game), Place::ScoredGames) => state.places.push(reports::high_scores_of(&game)),
            (Ok(game), Place::RoomGames) => {
                state.places.push(Place::In(game, GamePlace::RoomModes))
            }
            (Ok(game), _) => {
                keys::tell_of_unknown_keys(state, &game);
                state.places.push(Place::In(game, GamePlace::Lobby));
            }
            (Err(error), _) => state.complain(error),
        }
    }

    /// Takes what came of [`Next::Fetch`].
    pub fn take_fetched(&mut self, fetched: Result<errand::Fetched>) {
        self.shown = None;
        more_games::take_fetched(&mut self.state, fetched);
    }

    /// Goes to the page of a game that the player has just uploaded.
    pub fn show_own_game(&mut self, id: &str) {
        self.shown = None;
        own_games::show(&mut self.state, id);
    }

    /// Back from a match or a replay, with the error that ended it if any. The match's room must be closed for
    /// its Continue to show.
    pub fn returned(&mut self, failure: Option<Error>) -> Next {
        self.state.notices.clear();
        let resumed = self.state.resuming.take();
        if let Some(error) = failure {
            self.state.unusable_saves.extend(resumed);
            self.state.complain(error);
        }
        self.shown = None;
        // The player has asked for a rematch, or follows one as an onlooker.
        if let Some(room) = self.state.hosting.awaited_room() {
            self.state.places.push(Place::Room(room));
            self.state.watched_room = Some(room);
            return self.refresh();
        }
        if self.state.ends_with_match { Next::Quit } else { self.refresh() }
    }
}

/// Tells the others who the player now is, and which changes their page needs to hear of.
fn publish(state: &LobbyState) {
    state.hosting.show_identity(&state.player);
    // A form that was opened at a room's door does not give up the seat.
    let room = state
        .places
        .iter()
        .find_map(|place| if let Place::Room(id) = place { Some(*id) } else { None });
    state.hosting.set_activity(match (room, state.place()) {
        (Some(room), _) => Activity::Waiting(room),
        (_, Place::Main | Place::Rooms | Place::In(_, GamePlace::Lobby)) => Activity::RoomList,
        _ => Activity::Menus,
    });
}
