//! One player's part in the tables: their best score, and their name as a guest.

use rusqlite::{OptionalExtension, params};

use super::schema::rows;
use super::{GameKey, MatchId, Name, PlayerId, ScoreTable, Store};
use crate::error::Result;
use crate::text::clean_line;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OwnScore {
    pub score: i64,
    /// From 1.
    pub place: u32,
}

impl Store {
    pub fn own_best(
        &self,
        game: &GameKey,
        table: &ScoreTable,
        player: PlayerId,
    ) -> Result<Option<i64>> {
        let sql = "SELECT score FROM seats WHERE player = ? AND game = ? AND score_table = ?
                   ORDER BY sort_key LIMIT 1";
        let values = params![player, game, table.name];
        Ok(self.read(|database| rows(database, sql, values, |row| row.get(0)))?.pop())
    }

    /// As [`own_best`](Self::own_best), with its place. Finding that counts every better score.
    pub(super) fn own_best_and_place(
        &self,
        game: &GameKey,
        table: &ScoreTable,
        player: PlayerId,
    ) -> Result<Option<OwnScore>> {
        let sql = "SELECT score, (SELECT count(*) FROM seats WHERE game = ?2 AND score_table = ?3
                                  AND (sort_key, result, seat) <= (own.sort_key, own.result, own.seat))
                   FROM (SELECT * FROM seats INDEXED BY seats_by_own_score
                         WHERE player = ?1 AND game = ?2 AND score_table = ?3
                         ORDER BY sort_key, result, seat LIMIT 1) AS own";
        let read =
            |row: &rusqlite::Row<'_>| Ok(OwnScore { score: row.get(0)?, place: row.get(1)? });
        self.read(|database| {
            database.query_row(sql, params![player, game, table.name], read).optional()
        })
    }

    /// Gives a guest's result the name that tables show for it. After an error, that waits in the backlog.
    pub fn name_guest(&self, id: MatchId, name: &Name) -> Result<()> {
        let sql = "REPLACE INTO guest_names (result, name, player)
                   SELECT id, ?, player FROM results JOIN seats ON result = id WHERE match_id = ?";
        let (store, name) = (self.clone(), name.clone());
        self.backlog.write(&id.subject(), move || {
            store.write(|database| database.execute(sql, params![name.as_str(), id])).map(drop)
        })
    }

    /// The name that this guest last gave, in any game.
    pub fn last_guest_name(&self, player: PlayerId) -> Result<Option<String>> {
        let sql = "SELECT name FROM guest_names WHERE player = ? ORDER BY result DESC LIMIT 1";
        let read = |row: &rusqlite::Row<'_>| row.get::<_, String>(0).map(clean_line);
        self.read(|database| database.query_row(sql, [player], read).optional())
    }
}
