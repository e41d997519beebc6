//! Every result, for a spreadsheet.

use super::schema::rows;
use super::{GameKey, Store};
use crate::error::Result;
use crate::text::clean_line;

/// One account's seat in one finished match.
pub(crate) struct ExportedResult {
    pub account: String,
    pub game: GameKey,
    pub mode: String,
    pub edition: u32,
    /// In seconds since 1970.
    pub ended: i64,
    pub finish: String,
    pub score: i64,
    pub is_practice: bool,
}

impl Store {
    /// Those of all accounts, by name and then in the order of play.
    pub fn exported_results(&self, game: Option<&GameKey>) -> Result<Vec<ExportedResult>> {
        let sql = "SELECT name, seats.game, mode, edition, ended, finish, score, practice
                   FROM accounts JOIN seats ON player = accounts.id JOIN results ON results.id = result
                   WHERE ?1 IS NULL OR seats.game = ?1 ORDER BY folded_name, result";
        let read = |row: &rusqlite::Row<'_>| {
            let (account, game, mode, edition, ended, finish, score, is_practice): (
                String,
                _,
                _,
                _,
                _,
                _,
                _,
                _,
            ) = row.try_into()?;
            Ok(ExportedResult {
                account: clean_line(account),
                game,
                mode,
                edition,
                ended,
                finish,
                score,
                is_practice,
            })
        };
        self.read(|database| rows(database, sql, [game], read))
    }
}
