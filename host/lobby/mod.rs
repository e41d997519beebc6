//! Menus, accounts, settings and reports: one model, which both interactive front ends draw.
//!
//! The lobby is a stack of [`Place`]s. The top one is turned into a [`PageModel`]: a [`Page`] for the front
//! end, and the [`MenuAction`] behind each thing on it that can be chosen. Its methods may hash a password
//! or wait for the database, so the full screen calls them on a worker.

mod account;
mod address;
mod ending;
mod game_menus;
mod keys;
mod links;
mod main_menu;
mod modes;
mod navigation;
mod page;
mod page_model;
mod place;
mod reports;
mod resuming;
mod room_list;
mod room_page;
mod setting_field;
mod settings;
mod starting;
mod state;
mod tables;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use address::{Address, GameLink, query_value};
pub(crate) use ending::{Report, final_score};
pub(crate) use page::{
    Answer, Block, COMMAND_MARK, FieldKind, Front, Item, Notice, Page, Question, Share,
};
pub(crate) use place::Next;

use crate::arcade::{Arcade, Replay};
use crate::catalog::{Entry, Game, Status};
use crate::contract::Tone;
use crate::error::{Kind, Result};
use crate::online::{Activity, RoomName, Visit};
use crate::play::MatchOptions;
use crate::player::Player;
use crate::text::{phrase, say};
use page_model::PageModel;
use place::{GamePlace, MenuAction, Place, Seating};
use state::LobbyState;

pub(crate) struct Lobby {
    state: LobbyState,
    /// The last page given, to which the next answer refers even if the catalog has changed since.
    shown: Option<PageModel>,
}

impl Lobby {
    /// At the main menu. It touches no file.
    pub fn new(arcade: Arcade, player: Player, front: Front) -> Self {
        Self { state: LobbyState::new(arcade, player, front), shown: None }
    }

    /// The main menu of a server's visitor.
    pub fn for_visit(visit: &Visit, player: Player, front: Front) -> Self {
        let mut lobby = Self::new(visit.online.arcade.clone(), player, front);
        lobby.state.visit = Some(visit.clone());
        lobby
    }

    /// Makes it the lobby of `play --room`: it opens that room, or joins it.
    pub fn open_room(
        &mut self,
        game: &Game,
        options: MatchOptions,
        name: RoomName,
    ) -> Result<Next> {
        let state = &mut self.state;
        let asked = starting::check_options(game, &options, state.player.language)?;
        (state.places, state.options) = (vec![Place::In(game.clone(), GamePlace::Lobby)], options);
        navigation::open_room(state, game, asked, name)?;
        state.ends_with_match = state.front == Front::Lines;
        Ok(self.refresh())
    }

    /// Makes it the lobby of `watch`.
    pub fn watch_room(&mut self, name: &RoomName) -> Result<Next> {
        let state = &mut self.state;
        navigation::watch_room(state, name)?;
        state.ends_with_match = state.front == Front::Lines;
        Ok(self.refresh())
    }

    /// Goes to where a link leads, or else says why not.
    pub fn open_address(&mut self, address: Address) -> Next {
        let next = navigation::open(&mut self.state, address);
        // The link's settings are for its own match, and the visitor may go on to other games.
        self.state.options = MatchOptions::default();
        let next = next.unwrap_or_else(|error| {
            self.state.complain(error);
            Next::Stay
        });
        self.follow(next)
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
            Some(mode) => starting::start(state, game, &Seating::of(mode))?,
            None => Next::Stay,
        };
        state.ends_with_match = state.front == Front::Lines && matches!(next, Next::Play(_));
        Ok(self.follow(next))
    }

    pub fn player(&self) -> &Player {
        &self.state.player
    }

    /// `Some` on a server.
    pub fn visit(&self) -> Option<&Visit> {
        self.state.visit.as_ref()
    }

    /// It may read the disk, so call it when something has changed, not for every frame.
    pub fn page(&mut self) -> Page {
        let state = &mut self.state;
        account::check_account(state);
        publish(state);
        let (model, language) = (page_model(state), state.player.language);
        state
            .notices
            .extend(state.arcade.store.take_news().into_iter().map(|news| (Tone::Bad, news)));
        let game = state.places.iter().rev().find_map(Place::game);
        let (address, share) = navigation::locate(state);
        let page = Page {
            id: model.id.clone(),
            game: game.map(|game| game.manifest(language).title.clone()).unwrap_or_default(),
            account: state.player.account().map(|account| account.name.clone()).unwrap_or_default(),
            title: model.title.clone(),
            notices: Notice::all(&state.notices, language),
            body: model.body.clone(),
            question: model.question.clone(),
            preselected: model.preselected,
            is_waiting: model.is_waiting,
            field: model.field,
            depth: state.places.len() - 1,
            address,
            share,
        };
        self.shown = Some(model);
        page
    }

    pub fn answer(&mut self, answer: Answer) -> Next {
        self.state.notices.clear();
        let model = self.shown.take().unwrap_or_else(|| page_model(&self.state));
        let next = model.action(answer).and_then(|action| perform(&mut self.state, action));
        let next = next.unwrap_or_else(|error| {
            self.state.complain(error);
            Next::Stay
        });
        self.follow(next)
    }

    /// What follows from other people's doings, such as the start of the match that the player waits for.
    pub fn refresh(&mut self) -> Next {
        self.follow(Next::Stay)
    }

    fn follow(&mut self, next: Next) -> Next {
        // First, so that no change after this look at the rooms goes untold.
        publish(&self.state);
        match (next, &self.state.visit) {
            (Next::Stay, _) => room_page::move_on(&mut self.state),
            (Next::Play(launch), Some(visit)) => {
                visit.set_activity(Activity::Playing(launch.game().id().into()));
                Next::Play(launch)
            }
            (next, _) => next,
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

    /// Back from a match or a replay. The match's room must be closed for its Continue to show.
    pub fn returned(&mut self, notice: Option<Notice>) -> Next {
        self.state.unusable_saves.extend(self.state.resuming.take().filter(|_| notice.is_some()));
        let notice = notice.map(|notice| (notice.tone, phrase!("verbatim", text = notice.text)));
        self.state.notices = notice.into_iter().collect();
        self.shown = None;
        // The player has asked for a rematch.
        if let Some(Activity::Waiting(room)) = self.visit().map(|visit| visit.activity()) {
            self.state.places.push(Place::Room(room));
        }
        if self.state.ends_with_match { Next::Quit } else { self.refresh() }
    }
}

/// Tells a server who its visitor now is, and which changes their page needs to hear of.
fn publish(state: &LobbyState) {
    let Some(visit) = &state.visit else { return };
    visit.publish_identity(&state.player);
    visit.set_activity(match state.place() {
        Place::Room(room) => Activity::Waiting(*room),
        Place::Main | Place::Rooms | Place::In(_, GamePlace::Lobby) => Activity::RoomList,
        _ => Activity::Menus,
    });
}

fn page_model(state: &LobbyState) -> PageModel {
    let language = state.player.language;
    match state.place() {
        Place::Main => main_menu::main_menu(state),
        Place::Settings => settings::settings_menu(state),
        Place::ScoredGames => {
            main_menu::games_menu(state, "scored-games", say!(language, "lobby-high-scores"))
        }
        Place::Rooms => room_list::rooms_page(state),
        Place::RoomGames => {
            main_menu::games_menu(state, "room-games", say!(language, "rooms-open"))
        }
        Place::Room(id) => room_page::room_page(state, *id),
        Place::LinkOffer => links::offer_page(state),
        Place::Links => links::links_page(state),
        Place::Account => account::account_menu(state, language),
        Place::Form(form) => account::form_page(state, form, language),
        Place::Setting(field) => settings::field_page(field, state.front, language),
        Place::In(game, place) => match place {
            GamePlace::Lobby => game_menus::lobby_menu(state, game),
            GamePlace::AccountModes => game_menus::account_modes_menu(game, language),
            GamePlace::Setup(mode) => game_menus::setup_menu(state, game, *mode, language),
            GamePlace::RoomModes => room_list::modes_menu(game, language),
            GamePlace::RoomSetup(mode) => room_list::setup_menu(state, game, *mode),
            GamePlace::Opponent(seating) => starting::opponent_question(state, game, seating),
            GamePlace::MissingOpponent(name) => {
                starting::missing_opponent_menu(game, name, language)
            }
            GamePlace::Unfinished(seating, saved) => {
                starting::unfinished_menu(game, seating, saved, language)
            }
            GamePlace::Configuration => game_menus::configuration_menu(state, game, language),
            GamePlace::Reports => game_menus::reports_menu(game, language),
            GamePlace::Profile(account) => game_menus::profile_menu(state, game, account),
            GamePlace::History => {
                reports::history_page(state, game, say!(language, "lobby-history"))
            }
            GamePlace::LastTen => {
                reports::history_page(state, game, say!(language, "lobby-last-ten"))
            }
            GamePlace::Ranking => reports::ranking_page(state, game, language),
            GamePlace::Details(account) => reports::details_page(state, game, account, language),
            GamePlace::ScoredModes => reports::scored_modes_menu(game, language),
            GamePlace::Scores(mode) => reports::tables_page(state, game, *mode, language),
            GamePlace::ScoresFor(mode, settings) => {
                reports::scores_page(state, game, *mode, settings, language)
            }
            GamePlace::KeyedModes => keys::modes_menu(&state.player, game),
            GamePlace::Keys(mode) => keys::controls_menu(&state.player, game, *mode),
            GamePlace::Rebind(mode, control) => keys::key_question(game, *mode, control, language),
            GamePlace::Help => game_menus::help_page(game, language),
        },
    }
}

fn perform(state: &mut LobbyState, action: MenuAction) -> Result<Next> {
    match action {
        MenuAction::Nothing => {}
        MenuAction::Go(place) => state.places.push(place),
        MenuAction::Back if state.places.len() == 1 && state.can_quit() => return Ok(Next::Quit),
        MenuAction::Back => state.go_back(),
        // What the system refused once, it may allow now.
        MenuAction::Open(Entry { status: Status::Broken(error), source, .. })
            if error.kind() != Kind::Environment =>
        {
            return Err(error.about(source));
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
            return Replay::of(&state.arcade.store, game, id).map(Next::Watch);
        }
        MenuAction::Fill(form, text) => return account::fill(state, form, &text),
        MenuAction::LogOut => account::log_out(state),
        MenuAction::Step(field, forward) => settings::step(state, &field, forward)?,
        MenuAction::Set(field, text) => settings::set(state, &field, &text)?,
        MenuAction::Bind(game, mode, control, key) => {
            keys::bind(state, &game, mode, &control, key)?
        }
        MenuAction::DefaultKeys(game) => keys::restore_keys(state, &game)?,
        MenuAction::OpenRoom(game, mode) => {
            starting::open_room(state, &game, &Seating::of(mode), None, state.move_seconds)?
        }
        MenuAction::InRoom(id, action) => room_page::act(state, id, action)?,
        MenuAction::Link => links::link(state)?,
        MenuAction::Unlink(key) => links::unlink(state, &key)?,
    }
    Ok(Next::Stay)
}
