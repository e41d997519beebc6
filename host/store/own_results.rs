//! One player's part in the tables: their best, their name as a guest, and their record against a rival.

use rusqlite::{OptionalExtension, params};

use super::{GameKey, MatchId, MatchRecord, Name, PlayerId, ScoreTable, Store};
use crate::contract::Finish;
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

    /// Gives a guest's result the name that tables show for it.
    pub fn name_guest(&self, id: MatchId, name: &Name) -> Result<()> {
        let sql =
            "REPLACE INTO guest_names (result, name) SELECT id, ? FROM results WHERE match_id = ?";
        self.write(|database| database.execute(sql, params![name.as_str(), id])).map(drop)
    }

    /// The name that this guest last gave, in any game.
    pub fn last_guest_name(&self, player: PlayerId) -> Result<Option<String>> {
        let sql = "SELECT name FROM guest_names
                   WHERE EXISTS (SELECT 1 FROM seats WHERE result = guest_names.result AND player = ?)
                   ORDER BY result DESC LIMIT 1";
        let read = |row: &rusqlite::Row<'_>| row.get::<_, String>(0).map(clean_line);
        self.read(|database| database.query_row(sql, [player], read).optional())
    }

    /// How often each of two players has beaten the other, in the mode of `record`.
    pub fn wins_between(
        &self,
        record: &MatchRecord,
        [one, other]: [PlayerId; 2],
    ) -> Result<[u32; 2]> {
        let sql = "SELECT count(*) FILTER (WHERE one.finish = ?1), count(*) FILTER (WHERE other.finish = ?1)
                   FROM seats AS one JOIN seats AS other USING (result) JOIN results ON id = result
                   WHERE one.player = ?2 AND one.game = ?3 AND other.player = ?4 AND mode = ?5 AND NOT practice";
        let values = params![Finish::Won.name(), one, record.game, other, record.metadata.mode];
        self.read(|database| database.query_row(sql, values, |row| Ok([row.get(0)?, row.get(1)?])))
    }

    /// A player's wins and losses against the computer, in the mode of `record` and with its settings.
    pub fn wins_against_computer(
        &self,
        record: &MatchRecord,
        player: PlayerId,
    ) -> Result<[u32; 2]> {
        let sql = "SELECT count(*) FILTER (WHERE finish = ?), count(*) FILTER (WHERE finish = ?)
                   FROM seats AS own JOIN results ON id = result
                   WHERE player = ? AND own.game = ? AND mode = ? AND settings = ? AND NOT practice
                   AND NOT EXISTS (SELECT 1 FROM seats WHERE result = own.result AND seat != own.seat)";
        let (won, lost, settings) =
            (Finish::Won.name(), Finish::Lost.name(), record.settings_text());
        let values = params![won, lost, player, record.game, record.metadata.mode, settings];
        self.read(|database| database.query_row(sql, values, |row| Ok([row.get(0)?, row.get(1)?])))
    }
}
