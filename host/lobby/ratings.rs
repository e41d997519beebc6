//! A server's ratings: of accounts, and of bots on the ladder, with the ladder's replays.

use super::page::Block;
use super::page_model::{MenuEntry, PageModel, back, numbered};
use super::place::{GamePlace, MenuAction};
use super::room_list::is_for_several;
use super::state::LobbyState;
use crate::catalog::Game;
use crate::contest::Contest;
use crate::error::Result;
use crate::hosting::Joining;
use crate::store::{GameKey, Rated};
use crate::text::{Language, Phrase, Table, phrase, say};

/// The lists that the game has.
fn places(lobby: &LobbyState, game: &Game) -> Vec<(Phrase, GamePlace)> {
    let mut places = Vec::new();
    if game.manifest(Language::English).modes.iter().any(is_for_several) {
        places.push((phrase!("ratings-people"), GamePlace::PeoplesRatings));
    }
    if lobby.arcade.catalog().bots_for(game).next().is_some() {
        places.push((phrase!("ratings-ladder"), GamePlace::Ladder));
        places.push((phrase!("ratings-ladder-matches"), GamePlace::LadderMatches));
    }
    places
}

pub(super) fn entry(lobby: &LobbyState, game: &Game) -> Option<MenuEntry> {
    let (language, is_served) =
        (lobby.player.language, lobby.hosting.joining() == Joining::InARoom);
    let entry = MenuEntry::new(say!(language, "ratings-title"), GamePlace::Ratings.of(game));
    (is_served && !places(lobby, game).is_empty())
        .then(|| entry.key("l").detail(say!(language, "ratings-detail")))
}

pub(super) fn menu(lobby: &LobbyState, game: &Game) -> PageModel {
    let language = lobby.player.language;
    let entries = places(lobby, game)
        .into_iter()
        .map(|(label, place)| MenuEntry::new(label.say(language), place.of(game)));
    let model = PageModel::new(format!("{}/ratings", game.id()), say!(language, "ratings-title"));
    super::bots::with_starters(model, lobby, game)
        .menu(numbered(entries).into_iter().chain([back(language)]))
}

pub(super) fn people_page(lobby: &LobbyState, game: &Game) -> PageModel {
    let language = lobby.player.language;
    let model =
        PageModel::new(format!("{}/ratings/people", game.id()), say!(language, "ratings-people"));
    with_ratings(model, lobby.arcade.store.ratings(&GameKey::of(game)), language)
}

pub(super) fn ladder_page(lobby: &LobbyState, game: &Game) -> PageModel {
    let language = lobby.player.language;
    let model = PageModel::new(format!("{}/ladder", game.id()), say!(language, "ratings-ladder"));
    let rungs =
        Contest::new(game.clone(), None, &[]).and_then(|contest| contest.ladder(&lobby.arcade));
    let rated = rungs.map(|rungs| {
        rungs.into_iter().map(|rung| rung.rated).filter(|rated| rated.matches > 0).collect()
    });
    with_ratings(model, rated, language)
}

pub(super) fn matches_page(lobby: &LobbyState, game: &Game) -> PageModel {
    let language = lobby.player.language;
    let model = PageModel::new(
        format!("{}/ladder/matches", game.id()),
        say!(language, "ratings-ladder-matches"),
    );
    let matches = match lobby.arcade.store.ladder_matches(&GameKey::of(game)) {
        Ok(matches) if matches.is_empty() => {
            return model.paragraph(say!(language, "report-empty"));
        }
        Ok(matches) => matches,
        Err(error) => return model.paragraph(error.message(language)),
    };
    let table = Table { replays: true, ..Table::counting(matches.len()) }
        .words(
            say!(language, "column-room-players"),
            matches.iter().map(|each| each.entrants.clone()),
        )
        .words(
            say!(language, "column-result"),
            matches.iter().map(|each| each.summary[language].clone()),
        );
    let watch = matches.iter().map(|each| MenuAction::Watch(Some(game.clone()), each.recording));
    model.block(Block::Table(table)).rows(watch.collect())
}

fn with_ratings(model: PageModel, rated: Result<Vec<Rated>>, language: Language) -> PageModel {
    let all = match rated {
        Ok(all) if all.is_empty() => return model.paragraph(say!(language, "report-empty")),
        Ok(all) => all,
        Err(error) => return model.paragraph(error.message(language)),
    };
    let table = Table::counting(all.len())
        .words(say!(language, "column-player"), all.iter().map(|each| each.name.clone()))
        .numbers(say!(language, "column-rating"), all.iter().map(|each| each.rating.to_string()))
        .numbers(say!(language, "column-played"), all.iter().map(|each| each.matches.to_string()));
    model.paragraph(say!(language, "ratings-explained")).block(Block::Table(table))
}
