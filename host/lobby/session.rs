//! A match that people play, kept on disk as it goes.

use std::path::PathBuf;

use super::launch::{Keeping, name_players};
use super::{Launch, Report};
use crate::error::Result;
use crate::play::{Match, fresh_seed};
use crate::recording::{Journal, Recording};
use crate::sandbox::Limits;
use crate::store::{MatchId, PlayerId, Save};
use crate::text::{Language, Phrase, phrase};

/// Dropping it saves it.
pub(crate) struct Session {
    pub played: Match,
    pub(super) keeping: Option<Keeping>,
    limits: Limits,
    /// `None` if it could not be begun, and once the match is over.
    pub(super) save: Option<Save>,
    practice: bool,
    /// Why it is not being saved, until the player has been told.
    warning: Option<Phrase>,
    has_warned: bool,
    /// `Some` once the match has been finished.
    pub(super) report: Option<Report>,
}

impl Session {
    /// A match of which nothing is stored.
    pub fn unsaved(played: Match) -> Self {
        Self {
            played,
            keeping: None,
            limits: Limits::default(),
            save: None,
            practice: false,
            warning: None,
            has_warned: false,
            report: None,
        }
    }

    /// A match that is stored: in `save` if it was resumed, else in a new one.
    pub(super) fn kept(
        played: Match,
        keeping: Keeping,
        limits: Limits,
        save: Option<Save>,
        practice: bool,
    ) -> Self {
        let mut session = Self::unsaved(played);
        (session.keeping, session.limits) = (Some(keeping), limits);
        (session.save, session.practice) = (save, practice);
        session.write();
        session
    }

    /// Appends what has happened since the last call. If saving has failed, it says so once.
    pub fn save(&mut self) -> Option<Phrase> {
        let timeline = self.played.timeline();
        let saved =
            self.save.as_mut().map(|save| save.append(|journal| journal.catch_up(timeline)));
        self.note(saved.unwrap_or(Ok(())));
        self.warning.take()
    }

    /// Whether Continue will find the match as it stands, once this is dropped.
    pub fn can_be_continued(&self) -> bool {
        self.save.as_ref().is_some_and(Save::is_current) && self.has_begun()
    }

    /// The match is practice from now on.
    pub fn mark_hinted(&mut self) {
        if !std::mem::replace(&mut self.practice, true) {
            let marked = self.save.as_mut().map(|save| save.append(Journal::mark_practice));
            self.note(marked.unwrap_or(Ok(())));
        }
    }

    pub fn is_practice(&self) -> bool {
        self.practice
    }

    /// A duel between accounts allows neither rewinds nor hints.
    pub fn may_rewind(&self) -> bool {
        (0..self.played.setup().players.len()).filter(|&seat| self.is_account(seat)).count() < 2
    }

    /// Goes on from `earlier`, as practice. After the end that is a new match, and the result stands.
    pub fn rewound(&mut self, earlier: Match) {
        if self.report.take().is_some() {
            // If its result could not be stored, the finished save stays for another try.
            self.save = None;
        }
        self.played = earlier;
        self.practice = true;
        self.write();
    }

    /// A new match with the same players and settings, in place of this one.
    pub fn again(&mut self, language: Language) -> Launch {
        if let Some(save) = self.save.take().filter(|_| self.report.is_none()) {
            save.discard();
        }
        let (game, old) = (self.played.game(), self.played.setup());
        let mut setup = old.clone();
        if self.keeping.is_some()
            && let Ok(renamed) =
                game.setup_with(Some(&old.mode), 0, &old.choices(self.played.rules()), language)
        {
            setup = renamed;
            let players = old.players.iter().enumerate();
            let names =
                players.map(|(seat, player)| self.is_account(seat).then_some(&*player.name));
            name_players(&mut setup, names, language);
        }
        setup.seed = self.keeping.as_ref().and_then(|kept| kept.seed).unwrap_or_else(fresh_seed);
        Launch::fresh(game.clone(), setup, self.keeping.clone())
    }

    /// After a fault, exports a recording that reproduces it. The match is not offered again.
    pub fn crashed(&mut self) -> Option<PathBuf> {
        self.played.fault()?;
        let recording = Recording::of(&mut self.played, self.practice);
        let store = &self.keeping.as_ref()?.store;
        let path = store.keep_crash(self.played.game(), MatchId::fresh(), &recording).ok();
        match self.save.take() {
            Some(save) if path.is_some() => save.discard(),
            Some(save) => save.withdraw(),
            None => {}
        }
        path
    }

    /// Writes the whole match, to its save or to a new one.
    pub(super) fn write(&mut self) {
        let Some(Keeping { store, ticket, .. }) = &self.keeping else { return };
        let game = self.played.game();
        let recording = Recording {
            timeline: self.played.timeline().clone(),
            practice: self.practice,
            ..Recording::unstarted(game, self.played.setup())
        };
        let written = match &mut self.save {
            Some(save) => save.write(&recording),
            None => (store.begin_save(game, ticket, &recording, &self.limits))
                .map(|save| self.save = Some(save)),
        };
        self.note(written);
    }

    fn note(&mut self, saved: Result<()>) {
        if let Err(error) = saved
            && !std::mem::replace(&mut self.has_warned, true)
        {
            self.warning = Some(phrase!("match-not-saved", error = error.into_phrase()));
        }
    }

    fn has_begun(&self) -> bool {
        Save::is_worth_keeping(self.played.setup(), self.played.timeline())
    }

    fn is_account(&self, seat: usize) -> bool {
        let player = self.keeping.as_ref().and_then(|kept| *kept.ticket.players.get(seat)?);
        player.is_some_and(|player| player != PlayerId::GUEST)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.save();
        if let Some(save) = self.save.take().filter(|_| !self.has_begun()) {
            save.discard();
        }
    }
}
