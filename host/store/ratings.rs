//! Accounts' ratings, from their matches with one another on a server.

use rusqlite::{Connection, OptionalExtension, Row, params};
use skillratings::glicko2::Glicko2Rating;

use super::schema::rows;
use super::{GameKey, MatchRecord, PlayerId, Store};
use crate::error::Result;
use crate::rating::Rating;

/// An account or a bot, with its rating.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rated {
    pub name: String,
    pub rating: Rating,
    pub matches: u32,
}

impl Rated {
    /// From a name, the three parts of a rating, and the matches.
    pub(super) fn of(row: &Row<'_>) -> rusqlite::Result<Self> {
        let rating =
            Glicko2Rating { rating: row.get(1)?, deviation: row.get(2)?, volatility: row.get(3)? };
        Ok(Self { name: row.get(0)?, rating: Rating(rating), matches: row.get(4)? })
    }
}

const OF_GAME: &str = "SELECT name, rating, deviation, volatility, matches FROM ratings
                       JOIN accounts ON id = player WHERE game = ?";

impl Store {
    /// The best first.
    pub fn ratings(&self, game: &GameKey) -> Result<Vec<Rated>> {
        self.read(|database| {
            rows(database, &format!("{OF_GAME} ORDER BY rating DESC"), [game], Rated::of)
        })
    }
}

/// Each account in the match has played each of the others.
pub(super) fn count(database: &Connection, record: &MatchRecord) -> rusqlite::Result<()> {
    let mut before = Vec::<(PlayerId, Rating, u8)>::new();
    for (seat, player) in record.metadata.people().filter(|(_, player)| player.is_account()) {
        let mut stored = database.prepare_cached(&format!("{OF_GAME} AND player = ?"))?;
        let rated = stored.query_row(params![record.game, player], Rated::of).optional()?;
        before.push((
            player,
            rated.unwrap_or_default().rating,
            record.standings[usize::from(seat)].rank,
        ));
    }
    for &(player, rating, rank) in &before {
        let others = before.iter().filter(|(other, ..)| *other != player);
        let Rating(after) =
            rating.after(others.map(|&(_, theirs, their_rank)| (theirs, their_rank.cmp(&rank))));
        // The account may have been deleted while its match waited.
        let sql = "INSERT INTO ratings SELECT ?1, id, ?3, ?4, ?5, 1 FROM accounts WHERE id = ?2
                   ON CONFLICT DO UPDATE SET rating = ?3, deviation = ?4, volatility = ?5, matches = matches + 1";
        let values = params![record.game, player, after.rating, after.deviation, after.volatility];
        database.prepare_cached(sql)?.execute(values)?;
    }
    Ok(())
}
