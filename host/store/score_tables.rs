//! Which high-score table a result enters, and how it sorts there.

use rusqlite::params;

use super::editions::tables_id;
use super::schema::rows;
use super::{Challenge, GameKey, Store};
use crate::contract::{Finish, Mode, Ranking, Standing};
use crate::error::Result;

/// A high-score table of a mode that ranks by score.
#[derive(Clone, Debug)]
pub(crate) struct ScoreTable {
    /// It holds the ranking too, so that a new version of a game never mixes times with points.
    pub(super) name: String,
    lowest_first: bool,
}

impl ScoreTable {
    /// `settings` are the ids and values that set this table apart from the mode's others, if it has several.
    pub fn of(mode: &Mode, settings: &[(String, String)]) -> Option<Self> {
        let (ranking, lowest_first) = match mode.ranking {
            Ranking::HighestScore => ("highest", false),
            Ranking::LowestScore => ("lowest", true),
            Ranking::Fastest => ("fastest", true),
            Ranking::Unranked | Ranking::MostWins => return None,
        };
        let suffix = if settings.is_empty() {
            String::new()
        } else {
            serde_json::json!(settings).to_string()
        };
        Some(Self {
            name: format!("{}/{ranking}{suffix}", tables_id(&mode.id, mode.edition)),
            lowest_first,
        })
    }

    /// The table that takes the first tries at one day's challenge.
    pub fn of_challenge(mode: &Mode, challenge: Challenge) -> Option<Self> {
        let table = Self::of(mode, &[])?;
        let place = if challenge.is_served { "server" } else { "local" };
        // No mode's id has a space.
        Some(Self { name: format!("{place} {challenge} {}", table.name), ..table })
    }

    /// Whether `score` ranks above `other`.
    pub fn is_better(&self, score: i64, other: i64) -> bool {
        if self.lowest_first { score < other } else { score > other }
    }

    /// The best sorts first. `None` for a standing that does not enter.
    pub fn sort_key(&self, standing: &Standing) -> Option<i64> {
        if self.lowest_first {
            (standing.finish == Finish::Won).then_some(standing.score)
        } else {
            // Unlike negation, this reverses the order of every number.
            Some(!standing.score)
        }
    }
}

impl Store {
    /// The settings of each table of `mode` that has a score.
    pub fn score_tables(&self, game: &GameKey, mode: &Mode) -> Result<Vec<Vec<(String, String)>>> {
        let Some(ScoreTable { name: prefix, .. }) = ScoreTable::of(mode, &[]) else {
            return Ok(Vec::new());
        };
        // It steps from each name to the next in the index, where DISTINCT would read every score.
        let sql = "WITH RECURSIVE tables (name) AS (
                       SELECT min(score_table) FROM seats WHERE game = ?1 AND score_table >= ?2
                       UNION ALL
                       SELECT (SELECT min(score_table) FROM seats WHERE game = ?1 AND score_table > name)
                       FROM tables WHERE name <= ?2 || '~')
                   SELECT name FROM tables WHERE name <= ?2 || '~'";
        let names: Vec<String> =
            self.read(|database| rows(database, sql, params![game, prefix], |row| row.get(0)))?;
        let settings = |name: &String| serde_json::from_str(name.strip_prefix(&prefix)?).ok();
        Ok(names.iter().map(|name| settings(name).unwrap_or_default()).collect())
    }
}
