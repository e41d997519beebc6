//! Running totals of wins and losses, which are kept as results come, so that reading one costs no history.

use rusqlite::{Connection, OptionalExtension, params};

use super::{MatchRecord, PlayerId, Store};
use crate::contract::{Finish, Standing};
use crate::error::Result;

impl Store {
    /// How often each of two players has beaten the other, in the mode of `record`.
    pub fn wins_between(
        &self,
        record: &MatchRecord,
        [one, other]: [PlayerId; 2],
    ) -> Result<[u32; 2]> {
        let sql = "SELECT won FROM wins_over_players WHERE player = ? AND rival = ? AND game = ? AND mode = ?";
        self.read(|database| {
            let mut statement = database.prepare_cached(sql)?;
            let mut wins = |player, rival| {
                let values = params![player, rival, record.game, record.tables_id()];
                statement.query_row(values, |row| row.get(0)).optional()
            };
            Ok([wins(one, other)?, wins(other, one)?].map(Option::unwrap_or_default))
        })
    }

    /// A player's wins and losses against the computer, in the mode of `record` and with its settings.
    pub fn wins_against_computer(
        &self,
        record: &MatchRecord,
        player: PlayerId,
    ) -> Result<[u32; 2]> {
        let sql = "SELECT won, lost FROM lone_totals WHERE player = ? AND game = ? AND mode = ? AND settings = ?";
        let values = params![player, record.game, record.tables_id(), record.settings_text()];
        let read = |row: &rusqlite::Row<'_>| Ok([row.get(0)?, row.get(1)?]);
        let found = self.read(|database| database.query_row(sql, values, read).optional())?;
        Ok(found.unwrap_or_default())
    }
}

/// Counts one seat of a match that is not practice.
pub(super) fn count(
    database: &Connection,
    record: &MatchRecord,
    (seat, player): (usize, PlayerId),
    standing: &Standing,
) -> rusqlite::Result<()> {
    let MatchRecord { game, metadata, .. } = record;
    let (has_won, has_lost) = (standing.finish == Finish::Won, standing.finish == Finish::Lost);
    if player.is_account() && !metadata.is_friendly {
        let sql = "INSERT INTO totals (game, player, mode, played, won, points) VALUES (?, ?, ?, 1, ?, ?)
                   ON CONFLICT DO UPDATE SET
                       played = played + 1, won = won + excluded.won, points = points + excluded.points";
        let values = params![game, player, record.tables_id(), has_won, record.points(seat)];
        database.prepare_cached(sql)?.execute(values)?;
    }
    if metadata.lone_player().is_some() {
        let sql = "INSERT INTO lone_totals (player, game, mode, settings, won, lost) VALUES (?, ?, ?, ?, ?, ?)
                   ON CONFLICT DO UPDATE SET won = won + excluded.won, lost = lost + excluded.lost";
        let values =
            params![player, game, record.tables_id(), record.settings_text(), has_won, has_lost];
        database.prepare_cached(sql)?.execute(values)?;
    }
    if has_won {
        let sql =
            "INSERT INTO wins_over_players (player, rival, game, mode, won) VALUES (?, ?, ?, ?, 1)
                   ON CONFLICT DO UPDATE SET won = won + 1";
        for (_, rival) in metadata.people().filter(|&(_, rival)| rival != player) {
            database.prepare_cached(sql)?.execute(params![
                player,
                rival,
                game,
                record.tables_id()
            ])?;
        }
    }
    Ok(())
}
