//! The pages that show what is stored: high scores, history, ranking and a player's details.

use super::modes::{account_settings, modes};
use super::page::Block;
use super::page_model::{MenuEntry, PageModel, back, numbered};
use super::place::{GamePlace, MenuAction, Place, TableChoice};
use super::state::LobbyState;
use super::tables;
use crate::catalog::Game;
use crate::contract::{Mode, Ranking};
use crate::error::Result;
use crate::store::{Account, Challenge, GameKey, Past, ScoreTable};
use crate::text::{Language, Table, say};

/// A table, and the result behind each of its rows if it has any.
type Listing = (Table, Vec<Past>);

/// A mode's only table, or the choice among those of its tables that have a score, under these rules or earlier ones.
pub(super) fn tables_page(
    lobby: &LobbyState,
    game: &Game,
    index: usize,
    language: Language,
) -> PageModel {
    let (store, key) = (&lobby.arcade.store, GameKey::of(game));
    let mode = &game.manifest(language).modes[index];
    let tables_of = |edition| {
        let mut all =
            store.score_tables(&key, &Mode { edition, ..mode.clone() }).unwrap_or_default();
        if edition == mode.edition && game.table_settings(index).is_empty() || all.is_empty() {
            all = vec![Vec::new()];
        }
        all.sort_by_cached_key(|settings| tables::table_order(mode, settings));
        all.into_iter().map(move |settings| TableChoice { mode: index, edition, settings })
    };
    let earlier = store.other_editions(&key, mode).unwrap_or_default();
    let all: Vec<_> = [mode.edition].into_iter().chain(earlier).flat_map(tables_of).collect();
    if let [only] = &all[..] {
        return scores_page(lobby, game, only, language);
    }
    let entries = all.into_iter().map(|table| {
        MenuEntry::new(table_title(mode, &table, language), GamePlace::ScoresFor(table).of(game))
    });
    let title = say!(language, "report-scores-of", mode = &mode.title);
    PageModel::new(format!("{}/tables/{}", game.id(), mode.id), title)
        .menu(numbered(entries).into_iter().chain([back(language)]))
}

pub(super) fn scores_page(
    lobby: &LobbyState,
    game: &Game,
    chosen: &TableChoice,
    language: Language,
) -> PageModel {
    let (key, mode) = (GameKey::of(game), &game.manifest(language).modes[chosen.mode]);
    let listing =
        match ScoreTable::of(&Mode { edition: chosen.edition, ..mode.clone() }, &chosen.settings) {
            Some(table) => score_listing(lobby, game, mode, &table),
            None => (lobby.arcade.store.most_wins(&key, &mode.id, chosen.edition))
                .map(|careers| (tables::wins(&careers, language), Vec::new())),
        };
    let title = say!(language, "report-scores-of", mode = table_title(mode, chosen, language));
    list(
        PageModel::new(format!("{}/scores/{}", game.id(), mode.id), title),
        game,
        listing,
        language,
    )
}

fn table_title(mode: &Mode, table: &TableChoice, language: Language) -> String {
    let title = tables::table_title(mode, &table.settings);
    if table.edition == mode.edition {
        return title;
    }
    say!(language, "report-other-rules", table = title, edition = table.edition)
}

pub(super) fn challenge_page(
    lobby: &LobbyState,
    game: &Game,
    index: usize,
    challenge: Challenge,
) -> PageModel {
    let language = lobby.player.language;
    let mode = &game.manifest(language).modes[index];
    let title = say!(language, "daily-of", mode = &mode.title, date = challenge.to_string());
    let model = PageModel::new(format!("{}/daily-scores/{}", game.id(), mode.id), title);
    match ScoreTable::of_challenge(mode, challenge) {
        Some(table) => list(model, game, score_listing(lobby, game, mode, &table), language),
        None => model.paragraph(say!(language, "daily-none")),
    }
}

fn score_listing(
    lobby: &LobbyState,
    game: &Game,
    mode: &Mode,
    table: &ScoreTable,
) -> Result<Listing> {
    let scores = lobby.arcade.store.high_scores(&GameKey::of(game), table)?;
    let shown = tables::scores(mode, &scores, lobby.player.language);
    Ok((shown, scores.into_iter().map(|score| score.result).collect()))
}

pub(super) fn history_page(lobby: &LobbyState, game: &Game, title: String) -> PageModel {
    let language = lobby.player.language;
    let history = lobby.arcade.store.history(&GameKey::of(game), lobby.player.id());
    let listing = history.map(|results| {
        (
            tables::history(game, &results, language),
            results.into_iter().map(|(past, _)| past).collect(),
        )
    });
    let model = PageModel::new(format!("{}/history", game.id()), title);
    list(model, game, listing, language)
}

pub(super) fn ranking_page(lobby: &LobbyState, game: &Game, language: Language) -> PageModel {
    let listing = lobby.arcade.store.ranking(&GameKey::of(game)).map(|careers| {
        (tables::ranking(&careers, account_settings(game, language), language), Vec::new())
    });
    let model = PageModel::new(format!("{}/ranking", game.id()), say!(language, "lobby-ranking"));
    list(model, game, listing, language)
}

/// The account's row of the ranking, with the settings that are in force now.
pub(super) fn details_page(
    lobby: &LobbyState,
    game: &Game,
    account: &Account,
    language: Language,
) -> PageModel {
    let model = PageModel::new(format!("{}/details", game.id()), say!(language, "report-details"));
    let mut careers = match lobby.arcade.store.ranking(&GameKey::of(game)) {
        Ok(careers) => careers,
        Err(error) => return model.paragraph(error.message(language)),
    };
    careers.retain(|career| career.account.id == account.id);
    careers.iter_mut().for_each(|career| career.choices = lobby.choices(game));
    let Table { columns, rows, .. } =
        tables::ranking(&careers, account_settings(game, language), language);
    let headings = columns.into_iter().map(|column| column.heading);
    model.block(Block::Fields(headings.zip(rows.into_iter().flatten()).skip(1).collect()))
}

/// The game's only table, or the choice among its tables.
pub(super) fn high_scores_of(game: &Game) -> Place {
    let place = match ranked_modes(game, Language::English).collect::<Vec<_>>()[..] {
        [(only, _)] => GamePlace::Scores(only),
        _ => GamePlace::ScoredModes,
    };
    Place::In(game.clone(), place)
}

pub(super) fn scored_modes_menu(game: &Game, language: Language) -> PageModel {
    let model =
        PageModel::new(format!("{}/scores", game.id()), say!(language, "lobby-high-scores"));
    let entries = numbered(
        ranked_modes(game, language)
            .map(|(index, mode)| MenuEntry::new(&mode.title, GamePlace::Scores(index).of(game))),
    );
    if entries.is_empty() {
        return model.paragraph(say!(language, "report-unranked"));
    }
    model.menu(entries.into_iter().chain([back(language)]))
}

fn ranked_modes(game: &Game, language: Language) -> impl Iterator<Item = (usize, &Mode)> {
    modes(game, language).filter(|(_, mode)| mode.ranking != Ranking::Unranked)
}

fn list(model: PageModel, game: &Game, listing: Result<Listing>, language: Language) -> PageModel {
    match listing {
        Err(error) => model.paragraph(error.message(language)),
        Ok((table, _)) if table.rows.is_empty() => model.paragraph(say!(language, "report-empty")),
        Ok((table, results)) => {
            let watch = |past: Past| MenuAction::Watch(Some(game.clone()), past.recording);
            model.block(Block::Table(table)).rows(results.into_iter().map(watch).collect())
        }
    }
}
