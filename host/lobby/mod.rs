//! Menus, accounts, settings and reports: one model, which both interactive front ends draw.
//!
//! The lobby is a stack of [`Place`]s. The top one is turned into a [`PageModel`]: a [`Page`] for the front
//! end, and the [`MenuAction`] behind each thing on it that can be chosen. Its methods may hash a password
//! or wait for the database, so the full screen calls them on a worker.

mod account;
mod ending;
mod game_menus;
mod keys;
mod main_menu;
mod modes;
mod page;
mod page_model;
mod place;
mod reports;
mod resuming;
mod setting_field;
mod settings;
mod starting;
mod state;
mod tables;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use ending::{Report, final_score};
pub(crate) use page::{Answer, Block, Front, Item, Notice, Page, Question};
pub(crate) use place::Next;

use crate::arcade::{Arcade, Replay};
use crate::catalog::{Entry, Game, Status};
use crate::contract::Tone;
use crate::error::{Kind, Result};
use crate::play::MatchOptions;
use crate::player::Player;
use crate::text::{phrase, say};
use page_model::PageModel;
use place::{GamePlace, MenuAction, Place};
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

    /// Makes it the lobby of `ficha play`. With `resume` it goes on with the latest save, and with a mode it
    /// starts a guest's match; line mode then ends with that match.
    pub fn open_game(&mut self, game: &Game, options: MatchOptions, resume: bool) -> Result<Next> {
        let state = &mut self.state;
        let mode = starting::check_options(game, &options, state.player.language)?;
        (state.places, state.options) = (vec![Place::In(game.clone(), GamePlace::Lobby)], options);
        keys::tell_of_unknown_keys(state, game);
        let next = match mode {
            _ if resume => resuming::resume_anyones(state, game)?,
            Some(mode) => starting::start(state, game, &place::Seating::of(mode))?,
            None => Next::Stay,
        };
        state.ends_with_match = state.front == Front::Lines && matches!(next, Next::Play(_));
        Ok(next)
    }

    pub fn player(&self) -> &Player {
        &self.state.player
    }

    /// It may read the disk, so call it when something has changed, not for every frame.
    pub fn page(&mut self) -> Page {
        let state = &mut self.state;
        account::check_account(state);
        let (model, language) = (page_model(state), state.player.language);
        state
            .notices
            .extend(state.arcade.store.take_news().into_iter().map(|news| (Tone::Bad, news)));
        let game = state.places.iter().rev().find_map(Place::game);
        let page = Page {
            id: model.id.clone(),
            game: game.map(|game| game.manifest(language).title.clone()).unwrap_or_default(),
            account: state
                .player
                .account
                .as_ref()
                .map(|account| account.name.clone())
                .unwrap_or_default(),
            title: model.title.clone(),
            notices: Notice::all(&state.notices, language),
            body: model.body.clone(),
            question: model.question.clone(),
            preselected: model.preselected,
        };
        self.shown = Some(model);
        page
    }

    pub fn answer(&mut self, answer: Answer) -> Next {
        self.state.notices.clear();
        let model = self.shown.take().unwrap_or_else(|| page_model(&self.state));
        let next = model.action(answer).and_then(|action| perform(&mut self.state, action));
        next.unwrap_or_else(|error| {
            self.state.complain(error);
            Next::Stay
        })
    }

    /// Takes what came of loading the entry of [`Next::Open`].
    pub fn enter(&mut self, loaded: Result<Game>) {
        self.shown = None;
        let state = &mut self.state;
        match (loaded, state.place()) {
            (Ok(game), Place::ScoredGames) => state.places.push(reports::high_scores_of(&game)),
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
        if self.state.ends_with_match { Next::Quit } else { Next::Stay }
    }
}

fn page_model(state: &LobbyState) -> PageModel {
    let language = state.player.language;
    match state.place() {
        Place::Main => main_menu::main_menu(state),
        Place::Settings => settings::settings_menu(state),
        Place::ScoredGames => main_menu::scored_games_menu(state),
        Place::Account => account::account_menu(state, language),
        Place::Form(form) => account::form_page(state, form, language),
        Place::Setting(field) => settings::field_page(field, state.front, language),
        Place::In(game, place) => match place {
            GamePlace::Lobby => game_menus::lobby_menu(state, game),
            GamePlace::AccountModes => game_menus::account_modes_menu(game, language),
            GamePlace::Setup(mode) => game_menus::setup_menu(state, game, *mode, language),
            GamePlace::Opponent(seating) => {
                starting::opponent_question(game, seating, state.front, language)
            }
            GamePlace::MissingOpponent(name) => {
                starting::missing_opponent_menu(game, name, language)
            }
            GamePlace::Unfinished(seating, saved) => {
                starting::unfinished_menu(game, seating, saved, language)
            }
            GamePlace::Configuration => game_menus::configuration_menu(state, game, language),
            GamePlace::Reports => game_menus::reports_menu(game, language),
            GamePlace::Profile(account) => game_menus::profile_menu(game, account, language),
            GamePlace::History => {
                reports::history_page(state, game, say!(language, "lobby-history"))
            }
            GamePlace::LastTen => {
                reports::history_page(state, game, say!(language, "lobby-last-ten"))
            }
            GamePlace::Ranking => reports::ranking_page(state, game, language),
            GamePlace::Details(account) => reports::details_page(state, game, account, language),
            GamePlace::ScoredModes => reports::scored_modes_menu(game, language),
            GamePlace::Scores(mode) => reports::scores_page(state, game, *mode, language),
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
        MenuAction::Back if state.places.len() == 1 => return Ok(Next::Quit),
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
        MenuAction::Resume(game, saved) => {
            state.go_home();
            state.resuming = Some(saved.id);
            return resuming::resume(state, &game, saved).map(Next::Play);
        }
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
    }
    Ok(Next::Stay)
}
