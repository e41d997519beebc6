//! The end of a match: its result, and what its players are told of that.

use std::sync::Arc;

use super::filing::{self, Filed};
use super::finished_match::FinishedMatch;
use super::ranking::MatchResult;
use super::saving::{MatchSaver, SaveContext};
use crate::arcade::StoredRecording;
use crate::contract::Tone;
use crate::error::Result;
use crate::store::{GameKey, MatchId, MatchRecord};
use crate::text::{Phrase, phrase};

impl FinishedMatch {
    /// With no `saver`, nothing is stored.
    pub fn store(self: Arc<Self>, saver: Option<&mut MatchSaver>) -> MatchResult {
        let mut result = MatchResult::default();
        let practice = match saver.as_ref().and_then(|saver| saver.context.metadata.challenge) {
            Some(_) if self.is_late => phrase!("daily-too-late"),
            Some(_) => phrase!("daily-practice"),
            None => phrase!("match-practice"),
        };
        result.notices.extend(self.recording.practice.then_some((Tone::Plain, practice)));
        let Some((file, saver)) = saver.and_then(|saver| Some((saver.take_file()?, saver))) else {
            return result;
        };
        let store = saver.context.store.clone();
        let earlier_best = self.table.as_ref().and_then(|table| {
            let player = saver.context.metadata.lone_player()?;
            store.own_best(&GameKey::of(&self.game), table, player).ok()?
        });
        match filing::file(&self, &saver.context, file) {
            Ok(Filed { record, warning, has_recording }) => {
                let may_export = store.may_export(&record);
                result.recording =
                    has_recording.then_some(StoredRecording { id: record.id, may_export });
                result.notices.extend(warning.map(|warning| (Tone::Bad, warning)));
                result.notices.extend(self.points_won(&record).chain(self.unranked_loss(&record)));
                result.compare(&record, earlier_best);
                // The result is safe, so a table that cannot be read is only left out.
                let _ = result.rank(&record, &self.mode, &self.recording.setup, &mut saver.context);
            }
            Err(error) => {
                result
                    .notices
                    .push((Tone::Bad, phrase!("result-not-saved", error = error.into_phrase())));
            }
        }
        result.notices.extend(store.take_news().into_iter().map(|news| (Tone::Bad, news)));
        result
    }

    /// As [`store`](Self::store), for a match that has been stored already.
    pub fn look_up(&self, id: MatchId, context: &mut SaveContext) -> Result<MatchResult> {
        let record = self.record(id, context.metadata.clone());
        let may_export = context.store.may_export(&record);
        let mut result = MatchResult {
            recording: Some(StoredRecording { id, may_export }),
            ..Default::default()
        };
        result.rank(&record, &self.mode, &self.recording.setup, context)?;
        if context.store.stored_match(id)?.is_some_and(|stored| stored.is_named) {
            result.unnamed = None;
        }
        Ok(result)
    }

    fn points_won(&self, record: &MatchRecord) -> impl Iterator<Item = (Tone, Phrase)> {
        self.recording.setup.players.iter().enumerate().filter_map(|(seat, player)| {
            let points = record.points(seat);
            (points > 0).then(|| {
                (Tone::Good, phrase!("match-points", name = &player.name, points = points))
            })
        })
    }

    /// Says why a match has no place, where only a win would have had one.
    fn unranked_loss(&self, record: &MatchRecord) -> Option<(Tone, Phrase)> {
        let is_loss = record.winners().next().is_none() && !record.practice;
        (is_loss && self.mode.ranking.needs_a_win())
            .then(|| (Tone::Plain, phrase!("match-only-wins")))
    }
}
