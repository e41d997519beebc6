//! Keeps a match on disk as it goes.

use std::path::PathBuf;

use tracing::{info, warn};

use crate::catalog::Game;
use crate::error::Result;
use crate::play::{Match, Moment};
use crate::recording::{Journal, Recording};
use crate::sandbox::Limits;
use crate::store::{GameKey, MatchId, PlayerId, Save, SaveId, SaveMetadata, Store};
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
    /// `None` once the match is over, or has been thrown away.
    file: Option<SaveFile>,
    saved: Moment,
    /// What the players have yet to be told.
    warning: Option<Phrase>,
    /// Whether the last write has failed.
    is_behind: bool,
    /// True if it is kept even if nobody has acted.
    pub keeps_unplayed: bool,
}

/// A match's save, which may have yet to be created.
pub(super) struct SaveFile {
    pub id: MatchId,
    pub save: Option<Save>,
}

impl SaveContext {
    pub fn new(store: &Store, limits: Limits, metadata: SaveMetadata) -> Self {
        Self { store: store.clone(), limits, metadata, seed: None, room: None, series: [0; 2] }
    }

    /// For each seat, whether an account holds it.
    pub(super) fn account_seats(&self) -> impl Iterator<Item = bool> {
        self.metadata.players.iter().map(|player| player.is_some_and(PlayerId::is_account))
    }
}

impl SaveFile {
    fn unwritten(context: &SaveContext) -> Self {
        Self { id: context.room.unwrap_or_else(MatchId::fresh), save: None }
    }

    /// Replaces what it holds. Returns a warning if creating it may cost another save.
    pub fn write(
        &mut self,
        context: &SaveContext,
        game: &Game,
        recording: &Recording,
    ) -> Result<Option<Phrase>> {
        if let Some(save) = &mut self.save {
            return save.write(recording).map(|()| None);
        }
        let SaveContext { store, limits, metadata, room, .. } = context;
        let id = if room.is_some() { SaveId::Room(self.id) } else { SaveId::Own(self.id) };
        let (save, warning) = store.begin_save(game, id, metadata, recording, limits)?;
        self.save = Some(save);
        Ok(warning)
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
        let file = match save {
            Some(save) => SaveFile { id: save.id, save: Some(save) },
            None => SaveFile::unwritten(&context),
        };
        let mut saver = Self { file: Some(file), ..Self::finished(context) };
        saver.write_whole(played, is_practice);
        saver
    }

    /// For a match that has been stored.
    pub fn finished(context: SaveContext) -> Self {
        let saved = Moment::default();
        Self { context, file: None, saved, warning: None, is_behind: false, keeps_unplayed: false }
    }

    /// `None` once the match is over.
    pub fn id(&self) -> Option<MatchId> {
        self.file.as_ref().map(|file| file.id)
    }

    /// Goes on from `earlier`, as practice. After the end that is a new match, and the result stands.
    pub fn rewind(&mut self, earlier: &Match) {
        self.file.get_or_insert_with(|| SaveFile::unwritten(&self.context));
        self.write_whole(earlier, true);
    }

    /// Whether [`append`](Self::append) is due: an input has come, or a write has failed. Ticks alone can wait.
    pub fn lacks_inputs(&self, played: &Match) -> bool {
        self.is_behind || self.saved.inputs != played.timeline().end().inputs
    }

    /// Appends what has happened since the last call. Where that cannot be done, it writes the save anew.
    pub fn append(&mut self, played: &Match, is_practice: bool) {
        self.saved = played.timeline().end();
        if !self.try_append(|journal| journal.catch_up(played.timeline())) {
            self.write_whole(played, is_practice);
        }
    }

    pub fn mark_practice(&mut self, played: &Match) {
        if !self.try_append(Journal::mark_practice) {
            self.write_whole(played, true);
        }
    }

    /// Its own warning, once, and the store's news.
    pub fn take_warnings(&mut self) -> Vec<Phrase> {
        self.warning.take().into_iter().chain(self.context.store.take_news()).collect()
    }

    /// Whether Continue will find the match, once this is closed.
    pub fn can_be_continued(&self, played: &Match) -> bool {
        self.file.is_some() && !self.is_behind && has_begun(played)
    }

    /// Saves the match for the last time, now or from the backlog. One in which nobody has acted is kept only
    /// for a server's room, as the first try at a challenge, or if that was asked for.
    pub fn close(mut self, played: &Match, is_practice: bool) {
        let is_first_try = self.context.metadata.challenge.is_some() && !is_practice;
        if !has_begun(played)
            && self.context.room.is_none()
            && !is_first_try
            && !self.keeps_unplayed
        {
            return self.discard();
        }
        self.append(played, is_practice);
        let Self { context, file: Some(mut file), is_behind, .. } = self else { return };
        file.save.iter().for_each(Save::mark_played);
        if is_behind {
            let (game, recording) =
                (played.game().clone(), Recording::unfinished(played, is_practice));
            let _ = context.store.backlog.clone().write(&file.id.subject(), move || {
                file.write(&context, &game, &recording).map(drop)
            });
        }
    }

    pub fn discard(&mut self) {
        self.take_file().and_then(|file| file.save).into_iter().for_each(Save::discard);
    }

    /// Throws away the first try at a challenge, which can then no longer rank.
    pub fn give_up_try(&mut self, game: &Game) {
        self.discard();
        let SaveContext { store, metadata, .. } = &self.context;
        let _ = store.give_up_try(GameKey::of(game), metadata.clone());
    }

    /// Stops saving, and hands over the save.
    pub fn take_file(&mut self) -> Option<SaveFile> {
        self.is_behind = false;
        self.file.take()
    }

    /// Exports `recording`, which reproduces a fault. The match is not offered again.
    pub fn keep_crash(&mut self, game: &Game, recording: &Recording) -> Option<PathBuf> {
        let path = self.context.store.keep_crash(game, MatchId::fresh(), recording).ok();
        match self.take_file().and_then(|file| file.save) {
            Some(save) if path.is_some() => save.discard(),
            Some(save) => save.withdraw(),
            None => {}
        }
        path
    }

    fn try_append(&mut self, add: impl FnOnce(&mut Journal) -> Result<()>) -> bool {
        let save = self.file.as_mut().and_then(|file| file.save.as_mut());
        save.is_some_and(|save| save.append(add))
    }

    pub fn write_whole(&mut self, played: &Match, is_practice: bool) {
        let Some(file) = &mut self.file else { return };
        let recording = Recording::unfinished(played, is_practice);
        let written = file.write(&self.context, played.game(), &recording);
        self.saved = played.timeline().end();
        let was_behind = std::mem::replace(&mut self.is_behind, written.is_err());
        match written {
            Ok(warning) if was_behind => {
                info!(subject = file.id.subject(), "saved after a delay");
                self.warning = warning.or_else(|| Some(phrase!("match-saved-again")));
            }
            Ok(warning) => self.warning = warning.or(self.warning.take()),
            Err(_) if was_behind => {}
            Err(error) => {
                warn!(subject = file.id.subject(), "not saved, and will be tried again: {error}");
                self.warning = Some(phrase!("match-not-saved", error = error.into_phrase()));
            }
        }
    }
}

fn has_begun(played: &Match) -> bool {
    Save::is_worth_keeping(played.setup(), played.timeline())
}
