//! Daily challenges: their seeds, first tries and streaks.

use std::fmt;

use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use jiff::{Span, Timestamp};
use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};

use super::schema::{has_table, rows};
use super::{
    GameKey, MatchId, MatchRecord, OwnScore, PlayerId, SaveMetadata, ScoreTable, Store, now,
};
use crate::catalog::Game;
use crate::contract::Mode;
use crate::error::Result;

const FIRST_DAY: Date = date(1970, 1, 1);
const CLOSE_TRY: &str = "UPDATE tries SET open = false
                         WHERE player = ? AND game = ? AND served = ? AND day = ? AND mode = ? AND open";

/// One day's challenge, in any mode. It displays as its date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Challenge {
    /// Days since 1970, in this machine's time zone.
    pub day: i32,
    /// A server has a secret seed, and so a table of its own.
    pub is_served: bool,
}

/// How a player stands in one mode's challenge.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ChallengeStanding {
    pub challenge: Challenge,
    pub has_tried: bool,
    /// Whether their first try has begun, and has neither ended nor been given up.
    pub is_open: bool,
    pub own: Option<OwnScore>,
    /// The days in a row, up to this one or the one before, with a try at any of the game's challenges.
    pub streak: usize,
}

/// Who may see the recording of a match, which holds its seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Secrecy {
    Public,
    /// It is the player's own match, of a server's challenge for today.
    WatchOnly,
    Hidden,
}

impl Challenge {
    pub fn today(is_served: bool) -> Self {
        Self { day: day_of(now()), is_served }
    }

    /// True if a try that ends at this time, in seconds since 1970, can rank. On a server the day's recordings
    /// are public once it is over. A local challenge has no secret to lose.
    pub fn ranks_at(self, time: i64) -> bool {
        !self.is_served || self.day == day_of(time)
    }

    /// Whether `mode` has one: one person plays it, for a score or a time.
    pub fn suits(mode: &Mode) -> bool {
        let people = (0..mode.seats.least).filter(|seat| !mode.seats.computer.contains(seat));
        people.count() == 1 && ScoreTable::of(mode, &[]).is_some()
    }
}

fn day_of(time: i64) -> i32 {
    let date = Timestamp::from_second(time).unwrap_or_default().to_zoned(TimeZone::system()).date();
    (date - FIRST_DAY).get_days()
}

impl fmt::Display for Challenge {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        FIRST_DAY.saturating_add(Span::new().try_days(self.day).unwrap_or_default()).fmt(formatter)
    }
}

impl Store {
    /// Outside a server it is the same on every machine, so that friends can compare. It goes by the game's name,
    /// or a stranger's game with the same id could read a server's secret seed.
    pub fn challenge_seed(&self, game: &Game, mode: &str, challenge: Challenge) -> Result<u64> {
        let key = if challenge.is_served { self.challenge_secret()? } else { [0; 32] };
        let hash =
            blake3::keyed_hash(&key, format!("{} {mode} {challenge}", game.name()).as_bytes());
        Ok(hash.as_bytes().first_chunk().copied().map_or(0, u64::from_le_bytes))
    }

    /// Notes a try as it begins, so that leaving it gives no other. Returns true if it is the one that counts.
    /// A guest for one visit could have any number, and so has none.
    ///
    /// Local practice has the day's match, so it gives up a first try that is still open, which could
    /// otherwise be rehearsed in a second window. A server's practice has another seed.
    pub fn claim_try(
        &self,
        game: &GameKey,
        mode: &str,
        challenge: Challenge,
        player: PlayerId,
    ) -> Result<bool> {
        if player.is_for_one_visit() || !challenge.ranks_at(now()) {
            return Ok(false);
        }
        let sql =
            "INSERT INTO tries (player, game, served, day, mode, open) VALUES (?, ?, ?, ?, ?, true)
                   ON CONFLICT DO NOTHING";
        let values = params![player, game, challenge.is_served, challenge.day, mode];
        self.write(|database| {
            let is_first = database.execute(sql, values)? == 1;
            if !is_first && !challenge.is_served {
                database.execute(CLOSE_TRY, values)?;
            }
            Ok(is_first)
        })
    }

    /// Ends the first try of a save that has been thrown away. After an error, that waits in the backlog.
    pub fn give_up_try(&self, game: GameKey, metadata: SaveMetadata) -> Result<()> {
        let store = self.clone();
        self.backlog.write(&format!("try of {}", metadata.owner()), move || {
            store.write(|database| end_try(database, &game, &metadata)).map(drop)
        })
    }

    pub fn challenge_standing(
        &self,
        game: &GameKey,
        mode: &Mode,
        challenge: Challenge,
        player: PlayerId,
    ) -> Result<ChallengeStanding> {
        let sql = "SELECT day, max(mode = ?1), max(mode = ?1 AND open) FROM tries
                   WHERE player = ? AND game = ? AND served = ? AND day <= ? GROUP BY day ORDER BY day DESC";
        let values = params![mode.id, player, game, challenge.is_served, challenge.day];
        let days: Vec<(i32, bool, bool)> =
            self.read(|database| rows(database, sql, values, |row| row.try_into()))?;
        let today = days.first().filter(|(day, ..)| *day == challenge.day);
        let counted_back = (0..=challenge.day - i32::from(today.is_none())).rev();
        let table = ScoreTable::of_challenge(mode, challenge);
        Ok(ChallengeStanding {
            challenge,
            has_tried: today.is_some_and(|&(_, has_tried, _)| has_tried),
            is_open: today.is_some_and(|&(.., is_open)| is_open),
            own: table
                .map(|table| self.own_best_and_place(game, &table, player))
                .transpose()?
                .flatten(),
            streak: counted_back.zip(&days).take_while(|(wanted, (day, ..))| wanted == day).count(),
        })
    }

    /// With no `player`, it is for a stranger.
    pub fn secrecy(
        &self,
        id: MatchId,
        today: Challenge,
        player: Option<PlayerId>,
    ) -> Result<Secrecy> {
        let sql = "SELECT EXISTS (SELECT 1 FROM seats WHERE result = id AND player = ?)
                   FROM results JOIN served_challenge_results ON result = id
                   WHERE match_id = ? AND day >= ?";
        let values = params![player, id, today.day];
        let is_own = self.read(|database| match has_table(database, "tries")? {
            true => database.query_row(sql, values, |row| row.get(0)).optional(),
            false => Ok(None),
        })?;
        Ok(match is_own {
            None => Secrecy::Public,
            Some(true) => Secrecy::WatchOnly,
            Some(false) => Secrecy::Hidden,
        })
    }

    fn challenge_secret(&self) -> Result<[u8; 32]> {
        let sql = "SELECT secret FROM secrets WHERE purpose = 'challenge'";
        if let Some(secret) =
            self.read(|database| database.query_row(sql, [], |row| row.get(0)).optional())?
        {
            return Ok(secret);
        }
        self.write(|database| {
            let fresh: [u8; 32] = rand::random();
            let insert = "INSERT OR IGNORE INTO secrets (purpose, secret) VALUES ('challenge', ?)";
            database.execute(insert, [fresh])?;
            database.query_row(sql, [], |row| row.get(0))
        })
    }
}

/// Ends the first try that `record` is the result of. Returns true if that try had been given up.
pub(super) fn close_try(database: &Connection, record: &MatchRecord) -> rusqlite::Result<bool> {
    let is_first_try = record.metadata.challenge.is_some() && !record.practice;
    Ok(is_first_try && !end_try(database, &record.game, &record.metadata)?)
}

/// Returns true if the try was open.
fn end_try(
    database: &Connection,
    game: &GameKey,
    metadata: &SaveMetadata,
) -> rusqlite::Result<bool> {
    let Some(challenge) = metadata.challenge else { return Ok(false) };
    let values = params![metadata.owner(), game, challenge.is_served, challenge.day, metadata.mode];
    Ok(database.execute(CLOSE_TRY, values)? > 0)
}
