//! Which page each place has.

use super::page_model::PageModel;
use super::place::{GamePlace, Place};
use super::state::LobbyState;
use super::{
    account, assignment, bots, daily, game_list, game_menus, keys, links, main_menu, more_games,
    own_games, password_check, ratings, reports, room_door, room_list, room_page, secure_login,
    settings, source_page, starting,
};
use crate::text::say;

pub(super) fn page_model(state: &LobbyState) -> PageModel {
    let language = state.player.language;
    match state.place() {
        Place::Main => main_menu::main_menu(state),
        Place::Settings => settings::settings_menu(state),
        Place::ScoredGames => {
            game_list::games_menu(state, "scored-games", say!(language, "lobby-high-scores"))
        }
        Place::Games => game_list::games_menu(state, "games", say!(language, "search-title")),
        Place::CatalogueAddress => more_games::address_page(state),
        Place::Catalogue(address, catalogue) => {
            more_games::catalogue_page(state, address, catalogue)
        }
        Place::OwnGames => own_games::list_page(state),
        Place::OwnGame(id) => own_games::game_page(state, id),
        Place::DeleteOwnGame(id) => own_games::deletion_page(state, id),
        Place::Rooms => room_list::rooms_page(state),
        Place::RoomGames => {
            game_list::games_menu(state, "room-games", say!(language, "rooms-open"))
        }
        Place::Room(id) => room_page::room_page(state, *id),
        Place::Nickname(id) => room_door::nickname_page(*id, language),
        Place::EndedRoom(name, id) => room_page::result_page(state, name, *id),
        Place::LinkOffer(_) => links::offer_page(state),
        Place::Links => links::links_page(state),
        Place::Account => account::account_menu(state, language),
        Place::Form(form) => account::form_page(state, form, language),
        Place::SecureLogin(purpose) => secure_login::page(state, *purpose),
        Place::Throttled(guess) => password_check::waiting_page(guess, language),
        Place::Setting(field) => settings::field_page(state, field),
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
            GamePlace::Configuration => assignment::configuration_menu(state, game, language),
            GamePlace::Reports => assignment::reports_menu(game, language),
            GamePlace::Profile(account) => assignment::profile_menu(state, game, account),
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
            GamePlace::ScoresFor(table) => reports::scores_page(state, game, table, language),
            GamePlace::DailyModes => daily::modes_menu(state, game),
            GamePlace::Daily(mode) => daily::page(state, game, *mode),
            GamePlace::DailyScores(mode) => {
                reports::challenge_page(state, game, *mode, daily::today(state))
            }
            GamePlace::KeyedModes => keys::modes_menu(&state.player, game),
            GamePlace::Keys(mode) => keys::controls_menu(&state.player, game, *mode),
            GamePlace::Rebind(mode, control) => keys::key_question(game, *mode, control, language),
            GamePlace::Bots => bots::page(state, game),
            GamePlace::Ratings => ratings::menu(state, game),
            GamePlace::PeoplesRatings => ratings::people_page(state, game),
            GamePlace::Ladder => ratings::ladder_page(state, game),
            GamePlace::LadderMatches => ratings::matches_page(state, game),
            GamePlace::Source => source_page::page(state, game),
            GamePlace::Help => game_menus::help_page(game, language),
        },
    }
}
