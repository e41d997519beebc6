//! From a save to a match that is ready to go on.

use super::account::{Entrance, Form};
use super::place::Place;
use super::{Front, Launch, Lobby, Next};
use crate::catalog::Game;
use crate::error::{Error, Result};
use crate::host::Host;
use crate::store::{GameKey, PlayerId, Saved};
use crate::text::{Language, phrase};

impl Lobby {
    /// The saves that are worth a Continue, the latest first.
    pub(super) fn saves(&self, host: &Host, game: &Game) -> impl Iterator<Item = Saved> + use<> {
        let limits = host.config.limits;
        self.store
            .saves(&GameKey::of(game))
            .into_iter()
            .filter(move |saved| saved.has_begun(&limits))
    }

    pub(super) fn resume(&self, game: &Game, saved: Saved, language: Language) -> Result<Launch> {
        if let Some(mode) = game.manifest(language).mode(&saved.ticket.mode) {
            self.check_playable(mode)?;
        }
        let keeping = self.keeping(saved.ticket.clone());
        Ok(Launch::resuming(game.clone(), saved, keeping))
    }

    /// Goes on with the player's latest save, for `--continue`.
    pub(super) fn resume_latest(&mut self, host: &Host) -> Result<Next> {
        let Some(game) = self.place().game() else { return Ok(Next::Stay) };
        let own = self.wanted_saves(host, game).find(|saved| saved.ticket.owner() == self.player());
        let launch = self.resume(game, own.ok_or_else(|| nothing_saved(game))?, host.language)?;
        self.ends_with_match = self.front == Front::Lines;
        Ok(Next::Play(launch))
    }

    pub(super) fn resume_anyones(&mut self, host: &Host, game: &Game) -> Result<Next> {
        let latest = self.wanted_saves(host, game).next().ok_or_else(|| nothing_saved(game))?;
        if latest.ticket.owner() == PlayerId::GUEST {
            return self.resume(game, latest, host.language).map(Next::Play);
        }
        self.places.push(Place::Form(Form::Username(Entrance::Resume)));
        Ok(Next::Stay)
    }

    fn wanted_saves(&self, host: &Host, game: &Game) -> impl Iterator<Item = Saved> + use<> {
        let wanted = self.opening.mode.clone();
        self.saves(host, game).filter(move |saved| {
            wanted.as_ref().is_none_or(|mode| mode.eq_ignore_ascii_case(&saved.ticket.mode))
        })
    }
}

fn nothing_saved(game: &Game) -> Error {
    phrase!("lobby-nothing-saved", game = game.title()).into()
}
