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
    pub fn exported_results(&self) -> Result<Vec<ExportedResult>> {
        let sql = "SELECT name, seats.game, mode, edition, ended, finish, score, practice
                   FROM accounts JOIN seats ON player = accounts.id JOIN results ON results.id = result
                   ORDER BY folded_name, result";
        let read = |row: &rusqlite::Row<'_>| {
            Ok(ExportedResult {
                account: clean_line(row.get::<_, String>(0)?),
                game: row.get(1)?,
                mode: row.get(2)?,
                edition: row.get(3)?,
                ended: row.get(4)?,
                finish: row.get(5)?,
                score: row.get(6)?,
                is_practice: row.get(7)?,
            })
        };
        self.read(|database| rows(database, sql, [], read))
    }
}
