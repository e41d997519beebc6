//! A class's accounts, and their results. These need no running server.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use clap::Args;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde_json::{Value, json};

use super::context::Context;
use super::sheet::{self, SheetArgs};
use crate::error::{Error, Result};
use crate::files::{self, MIB};
use crate::spreadsheet::Cell;
use crate::store::{ExportedResult, GameKey, Name, Password, Store};
use crate::text::{phrase, say, unaccented};

/// A first row that begins with one of these is no name.
const HEADINGS: [&str; 8] =
    ["name", "nombre", "username", "usuario", "student", "estudiante", "alumno", "player"];

#[derive(Debug, Args)]
pub(super) struct AddAccounts {
    /// A text file with a name on each line, or a .csv file with the names in its first column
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
        let names = names_in(&self.list, &store)?;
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
        // The passwords are safe before any account has one. A second run must not write over them with none.
        if accounts.iter().any(|(_, password)| password.is_some()) {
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

/// Fails at the first line that no account could be named after.
fn names_in(list: &Path, store: &Store) -> Result<Vec<Name>> {
    let bytes = files::read_limited(list, MIB).map_err(Error::reading(list))?;
    let text = files::text_of(
        &bytes.ok_or_else(|| phrase!("test-too-large", path = list, limit = 1))?,
        list,
    )?;
    let is_table = list.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv"));
    let separator =
        [b'\t', b';'].into_iter().find(|&each| text.contains(char::from(each))).unwrap_or(b',');
    let first_cell = |line: &str| {
        let reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .delimiter(separator)
            .from_reader(line.as_bytes());
        reader
            .into_records()
            .flatten()
            .next()
            .and_then(|row| row.get(0).map(String::from))
            .unwrap_or_default()
    };
    let (mut names, mut seen) = (Vec::new(), HashSet::new());
    for (number, line) in (1..).zip(text.lines()) {
        let typed = if is_table { first_cell(line) } else { line.into() };
        if typed.trim().is_empty() || number == 1 && HEADINGS.contains(&unaccented(&typed).trim()) {
            continue;
        }
        let checked = Name::new(&typed).map_err(Error::from).and_then(|name| {
            match store.find_account(&name)? {
                _ if !seen.insert(name.folded()) => {
                    Err(phrase!("class-twice", name = name.as_str()).into())
                }
                None if name.is_like_a_guests() => {
                    Err(phrase!("username-reserved", name = name.as_str()).into())
                }
                None => store.check_free(&name).map(|()| name),
                Some(_) => Ok(name),
            }
        });
        names.push(checked.map_err(|error| error.at(list, number))?);
    }
    if names.is_empty() { Err(phrase!("class-empty", path = list).into()) } else { Ok(names) }
}

impl Results {
    pub fn run(self, context: &mut Context) -> Result<()> {
        let (arcade, language) = (context.open()?, context.language());
        let game = self.game.map(|name| context.game(&arcade, &name)).transpose()?;
        let results = arcade.store.exported_results(game.as_ref().map(GameKey::of).as_ref())?;
        let name = |result: &ExportedResult| {
            arcade.store.origin_of(&result.game).name_of(result.game.parts().1)
        };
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
                Cell::Text(result.finish.clone()),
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
        match self.sheet.is_saved() {
            true => context.print(&say!(language, "class-saved", count = results.len())),
            false => sheet::print(&rows, context),
        }
    }
}
