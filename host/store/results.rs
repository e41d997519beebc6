//! Storing a finished match's result, once.

use rusqlite::{Connection, OptionalExtension, params};

use super::challenges::close_try;
use super::recordings::GivenUp;
use super::{
    GameKey, MatchId, PlayerId, SaveMetadata, ScoreTable, Store, StoredProgress, choices, editions,
    progress, ratings, tallies,
};
use crate::contract::{Finish, Standing};
use crate::error::Result;
use crate::files::MIB;
use crate::text::Translated;

#[derive(Clone, Debug)]
pub(crate) struct MatchRecord {
    pub id: MatchId,
    pub game: GameKey,
    pub metadata: SaveMetadata,
    /// Of the game's rules.
    pub edition: u32,
    /// As `--set` takes them.
    pub settings: Vec<(String, String)>,
    pub summary: Translated<String>,
    pub standings: Vec<Standing>,
    /// The high-score table that the mode has.
    pub table: Option<ScoreTable>,
    /// Practice shows in the history, and counts nowhere.
    pub practice: bool,
    /// In seconds since 1970.
    pub ended: i64,
    pub recording_bytes: u64,
    pub carried: Vec<CarryOver>,
}

/// What a player's later matches take from this one.
#[derive(Clone, Debug)]
pub(crate) struct CarryOver {
    pub player: PlayerId,
    /// What was stored when the game was asked.
    pub latest: StoredProgress,
    pub progress: Option<String>,
    /// The settings of the match that follows, which become the player's own.
    pub choices: Vec<(String, String)>,
}

impl MatchRecord {
    pub(super) fn settings_text(&self) -> String {
        serde_json::json!(self.settings).to_string()
    }

    pub(super) fn tables_id(&self) -> String {
        editions::tables_id(&self.metadata.mode, self.edition)
    }

    /// The people who won.
    pub fn winners(&self) -> impl Iterator<Item = PlayerId> {
        let seats = self.metadata.players.iter().zip(&self.standings);
        seats
            .filter(|(_, standing)| standing.finish == Finish::Won)
            .filter_map(|(player, _)| *player)
    }

    /// The points that the player in `seat` has earned.
    pub fn points(&self, seat: usize) -> u16 {
        let player = self.metadata.players.get(seat).copied().flatten();
        let has_won = self.standings.get(seat).is_some_and(|own| own.finish == Finish::Won);
        let counts = !self.practice && player.is_some_and(PlayerId::is_account);
        if has_won && counts { self.metadata.win_points } else { 0 }
    }
}

impl Store {
    /// Stores the result in one transaction, unless this match has one already. Returns `false`, and stores
    /// nothing, if another match has changed a player's progress since the game was asked.
    pub fn record_result(&self, record: &MatchRecord) -> Result<bool> {
        let given_up = self.write(|database| {
            for CarryOver { player, latest, .. } in &record.carried {
                if progress::stored(database, &record.game, *player)? != *latest {
                    return Ok(None);
                }
            }
            self.insert(database, record).map(Some)
        })?;
        let Some(given_up) = given_up else { return Ok(false) };
        for GivenUp { id, is_of_account } in given_up {
            self.remove_recording(id);
            if is_of_account {
                let recordings_mib = self.recordings_budget / MIB;
                tracing::warn!(%id, recordings_mib, "an account's recording has been removed for lack of space");
            }
        }
        Ok(true)
    }

    /// Returns the recordings that have been given up to make room for this one's.
    pub(super) fn insert(
        &self,
        database: &Connection,
        record: &MatchRecord,
    ) -> rusqlite::Result<Vec<GivenUp>> {
        let practice = close_try(database, record)? || record.practice;
        let result = insert_rows(database, &MatchRecord { practice, ..record.clone() })?;
        let Some(result) = result else { return Ok(Vec::new()) };
        if self.is_served() && !practice && record.metadata.is_duel() {
            ratings::count(database, record)?;
        }
        self.add_recording(database, result, record.recording_bytes)
    }
}

/// Returns the result's id, unless the match has one already.
fn insert_rows(database: &Connection, record: &MatchRecord) -> rusqlite::Result<Option<i64>> {
    let MatchRecord { id, game, metadata, summary, practice, .. } = record;
    let mut statement = database.prepare_cached(
        "INSERT INTO results
             (match_id, game, mode, settings, ended, practice, summary_en, summary_es, component, edition, bot)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (match_id) DO NOTHING RETURNING id",
    )?;
    let values = params![
        id,
        game,
        metadata.mode,
        record.settings_text(),
        record.ended,
        practice,
        summary.english,
        summary.spanish,
        metadata.component,
        record.edition,
        metadata.bot,
    ];
    let Some(result) = statement.query_row(values, |row| row.get::<_, i64>(0)).optional()? else {
        return Ok(None);
    };
    editions::count(database, record)?;
    if let Some(challenge) = metadata.challenge.filter(|challenge| challenge.is_served) {
        let sql = "INSERT INTO served_challenge_results (result, day) VALUES (?, ?)";
        database.execute(sql, params![result, challenge.day])?;
    }
    for (seat, (player, standing)) in (0u8..).zip(metadata.players.iter().zip(&record.standings)) {
        let Some(player) = *player else { continue };
        // An account may have been deleted while its match waited.
        let is_account =
            database.prepare_cached("SELECT 1 FROM accounts WHERE id = ?")?.exists([player])?;
        if player.is_account() && !is_account {
            continue;
        }
        insert_seat(database, record, (result, seat), player, standing)?;
        carry_over(database, record, player)?;
        if !practice {
            tallies::count(database, record, (seat.into(), player), standing)?;
        }
    }
    Ok(Some(result))
}

fn insert_seat(
    database: &Connection,
    record: &MatchRecord,
    (result, seat): (i64, u8),
    player: PlayerId,
    standing: &Standing,
) -> rusqlite::Result<()> {
    let table = record.table.as_ref().filter(|_| !record.practice);
    let (table, sort_key) =
        table.and_then(|table| Some((&table.name, table.sort_key(standing)?))).unzip();
    let sql = "INSERT INTO seats (result, seat, game, player, finish, score, score_table, sort_key)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
    let (finish, score) = (standing.finish.name(), standing.score);
    let values = params![result, seat, record.game, player, finish, score, table, sort_key];
    database.prepare_cached(sql)?.execute(values).map(drop)
}

fn carry_over(
    database: &Connection,
    record: &MatchRecord,
    player: PlayerId,
) -> rusqlite::Result<()> {
    let Some(carried) = record.carried.iter().find(|carried| carried.player == player) else {
        return Ok(());
    };
    if let Some(kept) = &carried.progress {
        progress::keep(database, &record.game, player, kept, &record.metadata.component)?;
    }
    let mut next = carried.choices.iter().filter(|_| !player.is_for_one_visit());
    next.try_for_each(|(id, value)| choices::choose(database, &record.game, player, id, value))
}
