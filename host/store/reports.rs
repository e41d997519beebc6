//! High scores, histories and rankings. Each reads an index or a running total, never all the results.

use rusqlite::{Connection, OptionalExtension, Row, params};

use super::choices::choices;
use super::schema::{has_table, rows};
use super::{Account, Challenge, GameKey, MatchId, PlayerId, ScoreTable, Store};
use crate::error::Result;
use crate::text::{Translated, clean_line};

/// The rows of a high-score table, and of a history.
pub(crate) const TABLE_LENGTH: u8 = 10;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Score {
    /// `None` for a guest.
    pub name: Option<String>,
    /// The name that a guest gave.
    pub guest_name: Option<String>,
    pub score: i64,
    pub result: Past,
}

/// A stored result.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Past {
    pub mode: String,
    pub settings: Vec<(String, String)>,
    /// Seconds since 1970.
    pub ended: i64,
    pub practice: bool,
    pub summary: Translated<String>,
    /// `None` if it was never kept, or has been pruned.
    pub recording: Option<MatchId>,
    /// The name of the bot that was the opponent.
    pub bot: Option<String>,
}

/// A stored result, as its link needs it.
pub(crate) struct StoredMatch {
    pub game: GameKey,
    pub past: Past,
    /// The people who played.
    pub players: Vec<PlayerId>,
    /// `Some` for a server's daily challenge.
    pub challenge: Option<Challenge>,
    /// True if a guest has given it their name.
    pub is_named: bool,
}

/// Who else played in a match.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Opponents {
    /// Their names, with commas between them.
    pub accounts: String,
    pub guests: u8,
    /// The accounts that have been deleted since.
    pub deleted: u8,
}

/// An account's record in one game, or in one of its modes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Career {
    pub account: Account,
    pub points: i64,
    pub played: i64,
    pub won: i64,
    pub choices: Vec<(String, String)>,
}

impl Past {
    fn columns(database: &Connection) -> rusqlite::Result<String> {
        // One migration made both the column and that table.
        let bot = if has_table(database, "ladder")? { "bot" } else { "NULL" };
        Ok(format!(
            "mode, settings, ended, practice, summary_en, summary_es,
             iif(component IS NULL, NULL, match_id), {bot}"
        ))
    }

    /// From a row that begins with [`Self::columns`].
    fn read(row: &Row<'_>) -> rusqlite::Result<Self> {
        let text = |column| row.get::<_, String>(column).map(clean_line);
        Ok(Self {
            mode: text(0)?,
            settings: serde_json::from_str(&row.get::<_, String>(1)?).unwrap_or_default(),
            ended: row.get(2)?,
            practice: row.get(3)?,
            summary: Translated { english: text(4)?, spanish: text(5)? },
            recording: row.get(6)?,
            bot: row.get::<_, Option<String>>(7)?.map(clean_line),
        })
    }
}

impl Store {
    /// The best first, and of equal scores the earliest.
    pub fn high_scores(&self, game: &GameKey, table: &ScoreTable) -> Result<Vec<Score>> {
        let read = |row: &Row<'_>| {
            let text =
                |column| row.get::<_, Option<String>>(column).map(|text| text.map(clean_line));
            let (name, guest_name) = (text("name")?, text("guest_name")?);
            Ok(Score { name, guest_name, score: row.get("score")?, result: Past::read(row)? })
        };
        self.read(|database| {
            let guest_name = match has_table(database, "guest_names")? {
                true => "(SELECT name FROM guest_names WHERE result = results.id)",
                false => "NULL",
            };
            let past = Past::columns(database)?;
            let sql = format!(
                "SELECT {past}, name, {guest_name} AS guest_name, score FROM seats
                 JOIN results ON results.id = result LEFT JOIN accounts ON accounts.id = player
                 WHERE seats.game = ? AND score_table = ? ORDER BY sort_key, result, seat LIMIT ?"
            );
            rows(database, &sql, params![game, table.name, TABLE_LENGTH], read)
        })
    }

    /// The place, from 1, of a match's best score among all those of its table.
    pub fn place_of(&self, id: MatchId) -> Result<Option<usize>> {
        let sql = "SELECT (SELECT count(*) FROM seats
                           WHERE game = own.game AND score_table = own.score_table
                           AND (sort_key, result, seat) <= (own.sort_key, own.result, own.seat))
                   FROM results JOIN seats AS own ON own.result = results.id
                   WHERE match_id = ? AND own.score_table IS NOT NULL
                   ORDER BY own.sort_key, own.seat LIMIT 1";
        let place = self.read(|database| {
            database.query_row(sql, [id], |row| row.get::<_, u32>(0)).optional()
        })?;
        Ok(place.map(|place| place as usize))
    }

    pub fn stored_match(&self, id: MatchId) -> Result<Option<StoredMatch>> {
        let seats =
            "SELECT player FROM seats JOIN results ON id = result WHERE match_id = ? ORDER BY seat";
        self.read(|database| {
            let players = rows(database, seats, [id], |row| row.get(0))?;
            let read = |row: &Row<'_>| {
                let challenge =
                    row.get::<_, Option<_>>("day")?.map(|day| Challenge { day, is_served: true });
                Ok(StoredMatch {
                    game: GameKey(row.get("game")?),
                    past: Past::read(row)?,
                    players,
                    challenge,
                    is_named: row.get("is_named")?,
                })
            };
            let past = Past::columns(database)?;
            let sql = format!(
                "SELECT {past}, game, (SELECT day FROM served_challenge_results WHERE result = id) AS day,
                     EXISTS (SELECT 1 FROM guest_names WHERE result = id) AS is_named
                 FROM results WHERE match_id = ?"
            );
            database.query_row(&sql, [id], read).optional()
        })
    }

    /// A player's last results, the newest first.
    pub fn history(&self, game: &GameKey, player: PlayerId) -> Result<Vec<(Past, Opponents)>> {
        let read = |row: &Row<'_>| {
            let accounts = clean_line(row.get::<_, String>("others")?);
            Ok((
                Past::read(row)?,
                Opponents { accounts, guests: row.get("guests")?, deleted: row.get("deleted")? },
            ))
        };
        self.read(|database| {
            let past = Past::columns(database)?;
            let sql = format!(
                "SELECT {past}, (SELECT ifnull(group_concat(name, ', '), '') FROM seats JOIN accounts ON id = player
                                 WHERE result = results.id AND player != ?1) AS others,
                     (SELECT count(*) FROM seats WHERE result = results.id AND player != ?1 AND player <= 0) AS guests,
                     (SELECT count(*) FROM seats WHERE result = results.id AND player > 0
                         AND player NOT IN (SELECT id FROM accounts)) AS deleted
                 FROM results WHERE id IN (
                     SELECT DISTINCT result FROM seats WHERE player = ?1 AND game = ?2
                     ORDER BY result DESC LIMIT ?3)
                 ORDER BY id DESC"
            );
            rows(database, &sql, params![player, game, TABLE_LENGTH], read)
        })
    }

    /// Every account, with the most points first.
    pub fn ranking(&self, game: &GameKey) -> Result<Vec<Career>> {
        let sql = "SELECT id, name, joined, ifnull(sum(points), 0) AS all_points,
                       ifnull(sum(played), 0), ifnull(sum(won), 0) AS all_won
                   FROM accounts LEFT JOIN totals ON game = ? AND player = id
                   GROUP BY id ORDER BY all_points DESC, all_won DESC, folded_name";
        self.careers(game, sql, params![game])
    }

    /// The accounts that have won most often in a mode.
    pub fn most_wins(&self, game: &GameKey, mode: &str, edition: u32) -> Result<Vec<Career>> {
        let sql = "SELECT id, name, joined, points, played, won
                   FROM totals JOIN accounts ON id = player WHERE game = ? AND mode = ? AND won > 0
                   ORDER BY won DESC, played, folded_name LIMIT ?";
        self.careers(
            game,
            sql,
            params![game, super::editions::tables_id(mode, edition), TABLE_LENGTH],
        )
    }

    fn careers(
        &self,
        game: &GameKey,
        sql: &str,
        parameters: &[&dyn rusqlite::ToSql],
    ) -> Result<Vec<Career>> {
        self.read(|database| {
            rows(database, sql, parameters, |row| {
                let account = Account::read(row)?;
                let (points, played, won) = (row.get(3)?, row.get(4)?, row.get(5)?);
                let choices = choices(database, game, account.id)?;
                Ok(Career { account, points, played, won, choices })
            })
        })
    }
}
