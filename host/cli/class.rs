//! A class's accounts, and their results. These need no running server.

use std::path::PathBuf;

use clap::Args;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde_json::{Value, json};

use super::class_list::names_in;
use super::context::Context;
use super::sheet::{self, SheetArgs};
use crate::error::Result;
use crate::spreadsheet::Cell;
use crate::store::{ExportedResult, Password};
use crate::text::{phrase, say};

#[derive(Debug, Args)]
pub(super) struct AddAccounts {
    /// A text file with a name on each line, or a .csv file with a column of names
    list: PathBuf,
    #[command(flatten)]
    sheet: SheetArgs,
}

#[derive(Debug, Args)]
pub(super) struct Results {
    /// Only those of this game
    game: Option<String>,
    #[command(flatten)]
    sheet: SheetArgs,
}

impl AddAccounts {
    pub fn run(self, context: &mut Context) -> Result<()> {
        let (store, language) = (context.open()?.store, context.language());
        let lines = names_in(&self.list, &store)?;
        let mistakes = lines.iter().filter_map(|line| line.as_ref().err());
        if let count @ 1.. = mistakes.inspect(|mistake| context.complain(mistake)).count() {
            return Err(phrase!("class-bad-lines", count = count).into());
        }
        let names = Vec::from_iter(lines.into_iter().flatten());
        let mut accounts = Vec::new();
        for name in &names {
            accounts.push((name, store.find_account(name)?.is_none().then(Password::easy_to_copy)));
        }
        let mut rows = vec![vec![
            Cell::Text(say!(language, "column-student")),
            Cell::Text(say!(language, "column-password")),
        ]];
        rows.extend(accounts.iter().map(|(name, password)| {
            let password = password.clone().unwrap_or_else(|| say!(language, "class-exists"));
            vec![Cell::Text(name.as_str().into()), Cell::Text(password)]
        }));
        let json = accounts
            .iter()
            .map(|(name, password)| json!({ "name": name.as_str(), "password": password }));
        // The passwords are safe before any account has one.
        if accounts.iter().any(|(_, password)| password.is_some()) {
            if let Some(path) = self.sheet.paths().find(|path| path.exists()) {
                return Err(phrase!("class-file-exists", path = path).into());
            }
            self.sheet.save(&rows, &Value::from_iter(json), context)?;
        }
        sheet::print(&rows, context)?;
        for (name, password) in accounts {
            password.map_or(Ok(()), |password| {
                store.create_account(name, &Password::new(&password)).map(drop)
            })?;
        }
        Ok(())
    }
}

impl Results {
    pub fn run(self, context: &mut Context) -> Result<()> {
        let (arcade, language) = (context.open()?, context.language());
        let mut results = arcade.store.exported_results()?;
        let name = |result: &ExportedResult| {
            arcade.store.origin_of(&result.game).name_of(result.game.parts().1)
        };
        // By its name alone, as the game may have been withdrawn or deleted since.
        if let Some(game) = &self.game {
            let wanted = game.to_lowercase();
            results.retain(|result| {
                result.game.parts().1 == wanted || name(result).to_lowercase() == wanted
            });
            if results.is_empty() {
                return Err(phrase!("class-no-results", name = game).into());
            }
        }
        let ended =
            |result: &ExportedResult| Timestamp::from_second(result.ended).unwrap_or_default();
        let headings = [
            say!(language, "column-player"),
            say!(language, "column-room-game"),
            say!(language, "column-mode"),
            say!(language, "column-edition"),
            say!(language, "column-date"),
            say!(language, "column-result"),
            say!(language, "column-score"),
            say!(language, "column-practice"),
        ];
        let row = |result: &ExportedResult| {
            let time = ended(result).to_zoned(TimeZone::system()).strftime("%F %T").to_string();
            vec![
                Cell::Text(result.account.clone()),
                Cell::Text(name(result)),
                Cell::Text(result.mode.clone()),
                Cell::Number(result.edition.into()),
                Cell::Text(time),
                Cell::Text(match result.finish.as_str() {
                    "won" => say!(language, "class-won"),
                    "lost" => say!(language, "class-lost"),
                    "drawn" => say!(language, "class-drawn"),
                    _ => say!(language, "class-finished"),
                }),
                Cell::Number(result.score),
                Cell::Number(result.is_practice.into()),
            ]
        };
        let rows = Vec::from_iter(
            [headings.map(Cell::Text).to_vec()].into_iter().chain(results.iter().map(row)),
        );
        let json = results.iter().map(|result| {
            json!({
                "name": result.account, "game": name(result), "mode": result.mode, "edition": result.edition,
                "ended": ended(result).to_string(), "result": result.finish, "score": result.score, "practice": result.is_practice,
            })
        });
        self.sheet.save(&rows, &Value::from_iter(json), context)?;
        match self.sheet.paths().next().is_some() {
            true => context.print(&say!(language, "class-saved", count = results.len())),
            false => sheet::print(&rows, context),
        }
    }
}
