//! The pages that show what is stored: high scores, history, ranking and a player's details.

use super::game_menus::{account_settings, modes};
use super::main_menu::back;
use super::place::{Act, Place, Room};
use super::sheet::{Offer, Sheet, numbered};
use super::{Block, Lobby, Table, tables};
use crate::catalog::Game;
use crate::contract::{Mode, Ranking};
use crate::error::Result;
use crate::store::{Account, GameKey, Past, ScoreTable};
use crate::text::{Language, say};

/// A table, and the result behind each of its rows if it has any.
type Listing = (Table, Vec<Past>);

impl Lobby {
    pub(super) fn scores_page(&self, game: &Game, index: usize, language: Language) -> Sheet {
        let (key, mode) = (GameKey::of(game), &game.manifest(language).modes[index]);
        let listing = match ScoreTable::of(mode) {
            Some(table) => self.store.high_scores(&key, &table).map(|scores| {
                let table = tables::scores(mode, &scores, language);
                (table, scores.into_iter().map(|score| score.result).collect())
            }),
            None => (self.store.most_wins(&key, &mode.id))
                .map(|careers| (tables::wins(&careers, language), Vec::new())),
        };
        let title = say!(language, "report-scores-of", mode = &mode.title);
        list(
            Sheet::new(format!("{}/scores/{}", game.id(), mode.id), title),
            game,
            listing,
            language,
        )
    }

    pub(super) fn history_page(&self, game: &Game, language: Language) -> Sheet {
        let history = self.store.history(&GameKey::of(game), self.player());
        let listing = history.map(|results| (tables::history(game, &results, language), results));
        let sheet = Sheet::new(format!("{}/history", game.id()), say!(language, "lobby-last-ten"));
        list(sheet, game, listing, language)
    }

    pub(super) fn ranking_page(&self, game: &Game, language: Language) -> Sheet {
        let listing = self.store.ranking(&GameKey::of(game)).map(|careers| {
            (tables::ranking(&careers, account_settings(game, language), language), Vec::new())
        });
        let sheet = Sheet::new(format!("{}/ranking", game.id()), say!(language, "lobby-ranking"));
        list(sheet, game, listing, language)
    }

    /// The account's row of the ranking, with the settings that are in force now.
    pub(super) fn details_page(&self, game: &Game, account: &Account, language: Language) -> Sheet {
        let sheet = Sheet::new(format!("{}/details", game.id()), say!(language, "report-details"));
        let mut careers = match self.store.ranking(&GameKey::of(game)) {
            Ok(careers) => careers,
            Err(error) => return sheet.paragraph(error.message(language)),
        };
        careers.retain(|career| career.account.id == account.id);
        careers.iter_mut().for_each(|career| career.choices = self.choices(game));
        let Table { columns, rows, .. } =
            tables::ranking(&careers, account_settings(game, language), language);
        let headings = columns.into_iter().map(|column| column.heading);
        sheet.block(Block::Fields(headings.zip(rows.into_iter().flatten()).skip(1).collect()))
    }
}

/// The game's only table, or the choice among its tables.
pub(super) fn high_scores_of(game: &Game) -> Place {
    let room = match ranked_modes(game, Language::English).collect::<Vec<_>>()[..] {
        [(only, _)] => Room::Scores(only),
        _ => Room::ScoredModes,
    };
    Place::In(game.clone(), room)
}

pub(super) fn scored_modes_menu(game: &Game, language: Language) -> Sheet {
    let sheet = Sheet::new(format!("{}/scores", game.id()), say!(language, "lobby-high-scores"));
    let offers = numbered(
        ranked_modes(game, language)
            .map(|(index, mode)| Offer::new(&mode.title, Room::Scores(index).of(game))),
    );
    if offers.is_empty() {
        return sheet.paragraph(say!(language, "report-unranked"));
    }
    sheet.menu(offers.into_iter().chain([back(language)]))
}

fn ranked_modes(game: &Game, language: Language) -> impl Iterator<Item = (usize, &Mode)> {
    modes(game, language).filter(|(_, mode)| mode.ranking != Ranking::Unranked)
}

fn list(sheet: Sheet, game: &Game, listing: Result<Listing>, language: Language) -> Sheet {
    match listing {
        Err(error) => sheet.paragraph(error.message(language)),
        Ok((table, _)) if table.rows.is_empty() => sheet.paragraph(say!(language, "report-empty")),
        Ok((table, results)) => {
            let watch = |past: Past| Act::Watch(game.clone(), past.recording);
            sheet.block(Block::Table(table)).rows(results.into_iter().map(watch).collect())
        }
    }
}
