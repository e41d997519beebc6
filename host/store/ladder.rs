//! The ladder: bots' ratings, and their matches. Those are stored as results that no person has a seat in.

use rusqlite::{OptionalExtension, params};

use super::schema::rows;
use super::{GameKey, MatchId, MatchRecord, Rated, SaveMetadata, Store, now};
use crate::catalog::Game;
use crate::contract::Mode;
use crate::error::{Error, Result};
use crate::rating::Rating;
use crate::recording::Recording;
use crate::text::Translated;
use crate::{files, platform};

const MATCHES_LISTED: u32 = 20;

pub(crate) struct LadderMatch {
    pub entrants: String,
    pub summary: Translated<String>,
    /// `None` once it has been given up for lack of space.
    pub recording: Option<MatchId>,
}

impl Store {
    /// That of this `version` of the entrant `name`. A new version is a newcomer.
    pub fn ladder_rating(&self, game: &GameKey, name: &str, version: &str) -> Result<Rated> {
        let sql = "SELECT entrant, rating, deviation, volatility, matches FROM ladder
                   WHERE game = ? AND entrant = ? AND version = ?";
        let stored = self.read(|database| {
            database
                .prepare_cached(sql)?
                .query_row(params![game, name, version], Rated::of)
                .optional()
        })?;
        Ok(stored.unwrap_or_else(|| Rated { name: name.into(), ..Rated::default() }))
    }

    /// Each with its version.
    pub fn keep_ladder_ratings(&self, game: &GameKey, all: &[(Rated, &str)]) -> Result<()> {
        self.write(|database| {
            let mut keep =
                database.prepare_cached("REPLACE INTO ladder VALUES (?, ?, ?, ?, ?, ?, ?)")?;
            all.iter().try_for_each(|(Rated { name, rating: Rating(own), matches }, version)| {
                keep.execute(params![
                    game,
                    name,
                    version,
                    own.rating,
                    own.deviation,
                    own.volatility,
                    matches
                ])
                .map(drop)
            })
        })
    }

    pub fn keep_ladder_match(
        &self,
        (game, mode): (&Game, &Mode),
        recording: &Recording,
        entrants: &str,
        summary: Translated<String>,
    ) -> Result<()> {
        let id = MatchId::fresh();
        let path = self.recording(id);
        let write = || {
            let bytes = recording.to_bytes_alone()?;
            let _no_backup = self.archive_lock().and_then(files::locked_shared)?;
            path.parent().map_or(Ok(()), platform::create_private_folder)?;
            files::replace(&path, &bytes).map(|_| bytes.len() as u64)
        };
        let record = MatchRecord {
            id,
            game: GameKey::of(game),
            metadata: SaveMetadata::new(game, mode, Vec::new()),
            edition: mode.edition,
            settings: recording.setup.choices(mode),
            summary,
            standings: Vec::new(),
            table: None,
            practice: true,
            ended: now(),
            recording_bytes: write().map_err(Error::writing(&path))?,
            carried: Vec::new(),
        };
        self.record_result(&record).inspect_err(|_| self.remove_recording(id))?;
        self.keep_component(game)?;
        let sql = "INSERT INTO ladder_results SELECT game, id, ? FROM results WHERE match_id = ?";
        self.write(|database| database.execute(sql, params![entrants, id]).map(drop))
    }

    /// The latest first.
    pub fn ladder_matches(&self, game: &GameKey) -> Result<Vec<LadderMatch>> {
        let sql = "SELECT entrants, summary_en, summary_es, iif(component IS NULL, NULL, match_id)
                   FROM ladder_results JOIN results ON id = result
                   WHERE ladder_results.game = ? ORDER BY result DESC LIMIT ?";
        self.read(|database| {
            rows(database, sql, params![game, MATCHES_LISTED], |row| {
                let summary = Translated { english: row.get(1)?, spanish: row.get(2)? };
                Ok(LadderMatch { entrants: row.get(0)?, summary, recording: row.get(3)? })
            })
        })
    }
}
