//! Keeps a match on disk as it goes.

use std::path::PathBuf;

use crate::catalog::Game;
use crate::error::Result;
use crate::play::{Match, Moment};
use crate::recording::{Ending, Journal, Recording};
use crate::sandbox::Limits;
use crate::store::{MatchId, PlayerId, Save, SaveMetadata, Store};
use crate::text::{Phrase, phrase};

/// Where a match is stored, and as whose.
#[derive(Clone)]
pub(crate) struct SaveContext {
    pub store: Store,
    pub limits: Limits,
    pub metadata: SaveMetadata,
    /// The seed of every match of this run, if the command line gave one.
    pub seed: Option<u64>,
    /// The id that a server's room has given the match.
    pub room: Option<MatchId>,
    /// Each seat's wins since the first match of this series, for two guests at one keyboard.
    pub series: [u32; 2],
}

pub(super) struct MatchSaver {
    pub context: SaveContext,
    /// `None` if it could not be begun, and once the match is over.
    save: Option<Save>,
    saved: Moment,
    /// Why it is not being saved, or that it may cost another save, until the players have been told.
    warning: Option<Phrase>,
    has_warned: bool,
    /// Whether a write has failed since the save was last whole, and the match is still to be kept.
    is_behind: bool,
}

impl SaveContext {
    /// For each seat, whether an account holds it.
    pub(super) fn account_seats(&self) -> impl Iterator<Item = bool> {
        self.metadata.players.iter().map(|player| player.is_some_and(PlayerId::is_account))
    }
}

impl MatchSaver {
    /// Saves `played`: in `save` if it was resumed, else in a new one.
    pub fn begin(
        context: SaveContext,
        save: Option<Save>,
        played: &Match,
        is_practice: bool,
    ) -> Self {
        save.iter().for_each(Save::mark_played);
        let mut saver = Self {
            context,
            save,
            saved: Moment::default(),
            warning: None,
            has_warned: false,
            is_behind: false,
        };
        saver.write_whole(played.game(), &Recording::unfinished(played, is_practice));
        saver
    }

    /// Goes on from `earlier`, as practice. After the end that is a new match, and the result stands.
    pub fn rewind(&mut self, earlier: &Match, was_over: bool) {
        if was_over {
            // If its result could not be stored, the finished save stays for another try.
            self.save = None;
        }
        self.write_whole(earlier.game(), &Recording::unfinished(earlier, true));
    }

    /// Whether an input has come since the last [`append`](Self::append). Ticks alone can wait.
    pub fn lacks_inputs(&self, played: &Match) -> bool {
        self.saved.inputs != played.timeline().end().inputs
    }

    /// Appends what has happened since the last call.
    pub fn append(&mut self, played: &Match) {
        self.saved = played.timeline().end();
        self.append_with(|journal| journal.catch_up(played.timeline()));
    }

    pub fn mark_practice(&mut self) {
        self.append_with(Journal::mark_practice);
    }

    /// Its own warning, once, and the store's news.
    pub fn take_warnings(&mut self) -> Vec<Phrase> {
        self.warning.take().into_iter().chain(self.context.store.take_news()).collect()
    }

    /// Whether Continue will find the match, once this is closed.
    pub fn can_be_continued(&self, played: &Match) -> bool {
        self.save.as_ref().is_some_and(Save::is_current) && has_begun(played)
    }

    /// Saves the match for the last time. One in which nobody has acted is kept only for a server's room,
    /// or as the first try at a challenge.
    pub fn close(mut self, played: &Match, is_practice: bool) {
        self.append(played);
        let is_first_try = self.context.metadata.challenge.is_some() && !is_practice;
        if !has_begun(played) && self.context.room.is_none() && !is_first_try {
            return self.discard();
        }
        // The disk may have room again.
        if self.is_behind {
            self.write_whole(played.game(), &Recording::unfinished(played, is_practice));
        }
        self.save.iter().for_each(Save::mark_played);
    }

    pub fn discard(&mut self) {
        self.is_behind = false;
        self.save.take().into_iter().for_each(Save::discard);
    }

    /// Ends the save with the match's ending, and waits for the disk. Returns the match's id, and whether
    /// that worked.
    pub fn finish(
        &mut self,
        game: &Game,
        recording: &Recording,
        ending: &Ending,
    ) -> (MatchId, bool) {
        if self.save.is_none() {
            self.write_whole(game, &Recording { ending: None, ..recording.clone() });
        }
        match &mut self.save {
            Some(save) => (save.id, save.finish(recording, ending).is_ok()),
            None => (MatchId::fresh(), false),
        }
    }

    /// Makes the finished save a recording, now that its result is stored.
    pub fn archive(&mut self, is_whole: bool) {
        self.is_behind = false;
        if let Some(save) = self.save.take() {
            self.context.store.archive(save, is_whole);
        }
    }

    /// Exports `recording`, which reproduces a fault. The match is not offered again.
    pub fn keep_crash(&mut self, game: &Game, recording: &Recording) -> Option<PathBuf> {
        let path = self.context.store.keep_crash(game, MatchId::fresh(), recording).ok();
        self.is_behind = false;
        match self.save.take() {
            Some(save) if path.is_some() => save.discard(),
            Some(save) => save.withdraw(),
            None => {}
        }
        path
    }

    fn write_whole(&mut self, game: &Game, recording: &Recording) {
        let SaveContext { store, limits, metadata, room, .. } = &self.context;
        let written = match &mut self.save {
            Some(save) => save.write(recording),
            None => store
                .begin_save(game, *room, metadata, recording, limits)
                .map(|(save, warning)| (self.save, self.warning) = (Some(save), warning)),
        };
        (self.saved, self.is_behind) = (recording.timeline.end(), false);
        self.note(written);
    }

    fn append_with(&mut self, add: impl FnOnce(&mut Journal) -> Result<()>) {
        let appended = self.save.as_mut().map_or(Ok(()), |save| save.append(add));
        self.note(appended);
    }

    fn note(&mut self, saved: Result<()>) {
        self.is_behind |= saved.is_err();
        if let Err(error) = saved
            && !std::mem::replace(&mut self.has_warned, true)
        {
            self.warning = Some(phrase!("match-not-saved", error = error.into_phrase()));
        }
    }
}

fn has_begun(played: &Match) -> bool {
    Save::is_worth_keeping(played.setup(), played.timeline())
}
