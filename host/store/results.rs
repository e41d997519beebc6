//! Counting a finished match, once.

use rusqlite::{Connection, OptionalExtension, params};

use super::recordings::forget_old_recordings;
use super::{GameKey, MatchId, PlayerId, ScoreTable, Store, Ticket, now};
use crate::contract::{Finish, Standing};
use crate::error::Result;
use crate::text::Translated;

#[derive(Clone, Debug)]
pub(crate) struct Finished {
    pub id: MatchId,
    pub game: GameKey,
    pub ticket: Ticket,
    /// As `--set` takes them.
    pub settings: Vec<(String, String)>,
    pub summary: Translated<String>,
    pub standings: Vec<Standing>,
    /// The high-score table that the mode has.
    pub table: Option<ScoreTable>,
    /// Practice shows in the history, and counts nowhere.
    pub practice: bool,
    /// Whether there is a recording to go with it.
    pub recorded: bool,
}

impl Finished {
    /// The points that the player in `seat` has earned.
    pub fn points(&self, seat: usize) -> u16 {
        let player = self.ticket.players.get(seat).copied().flatten();
        let has_won = self.standings.get(seat).is_some_and(|own| own.finish == Finish::Won);
        let counts = !self.practice && player.is_some_and(|player| player != PlayerId::GUEST);
        if has_won && counts { self.ticket.win_points } else { 0 }
    }
}

impl Store {
    /// Stores the result in one transaction, unless this match has one already.
    pub fn count(&self, finished: &Finished) -> Result<()> {
        let forgotten = self.write(|database| {
            insert(database, finished)?;
            forget_old_recordings(database, &finished.game)
        })?;
        if !forgotten.is_empty() {
            self.remove_recordings(&forgotten);
            self.prune_components();
        }
        Ok(())
    }
}

pub(super) fn insert(database: &Connection, finished: &Finished) -> rusqlite::Result<()> {
    let Finished { id, game, ticket, summary, practice, .. } = finished;
    let mut statement = database.prepare_cached(
        "INSERT INTO results
             (match_id, game, mode, settings, ended, practice, summary_en, summary_es, component)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (match_id) DO NOTHING RETURNING id",
    )?;
    let values = params![
        id,
        game,
        ticket.mode,
        serde_json::json!(finished.settings).to_string(),
        now(),
        practice,
        summary.english,
        summary.spanish,
        finished.recorded.then_some(&ticket.component),
    ];
    let Some(result) = statement.query_row(values, |row| row.get::<_, i64>(0)).optional()? else {
        return Ok(());
    };
    for (seat, (player, standing)) in (0u8..).zip(ticket.players.iter().zip(&finished.standings)) {
        let Some(player) = *player else { continue };
        // An account may have been deleted while its match waited.
        let is_account =
            database.prepare_cached("SELECT 1 FROM accounts WHERE id = ?")?.exists([player])?;
        if is_account || player == PlayerId::GUEST {
            insert_seat(database, finished, (result, seat), player, standing)?;
        }
        if is_account && !practice {
            add_to_totals(database, finished, player, standing, finished.points(seat.into()))?;
        }
    }
    Ok(())
}

fn insert_seat(
    database: &Connection,
    finished: &Finished,
    (result, seat): (i64, u8),
    player: PlayerId,
    standing: &Standing,
) -> rusqlite::Result<()> {
    let table = finished.table.as_ref().filter(|_| !finished.practice);
    let (table, sort_key) =
        table.and_then(|table| Some((&table.name, table.sort_key(standing)?))).unzip();
    let sql = "INSERT INTO seats (result, seat, game, player, finish, score, score_table, sort_key)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
    let (finish, score) = (standing.finish.name(), standing.score);
    let values = params![result, seat, finished.game, player, finish, score, table, sort_key];
    database.prepare_cached(sql)?.execute(values).map(drop)
}

fn add_to_totals(
    database: &Connection,
    finished: &Finished,
    player: PlayerId,
    standing: &Standing,
    points: u16,
) -> rusqlite::Result<()> {
    let sql = "INSERT INTO totals (game, player, mode, played, won, points) VALUES (?, ?, ?, 1, ?, ?)
               ON CONFLICT DO UPDATE SET
                   played = played + 1, won = won + excluded.won, points = points + excluded.points";
    let has_won = standing.finish == Finish::Won;
    let values = params![finished.game, player, finished.ticket.mode, has_won, points];
    database.prepare_cached(sql)?.execute(values).map(drop)
}
