//! Where the player is in the lobby, and what they have been told and have chosen.

use std::collections::{BTreeMap, HashMap};

use super::page::Front;
use super::place::Place;
use crate::arcade::Arcade;
use crate::catalog::Game;
use crate::contract::{Mode, Setting, Tone};
use crate::error::{Error, Kind, Result};
use crate::online::Visit;
use crate::play::MatchOptions;
use crate::player::Player;
use crate::room::SaveContext;
use crate::store::{GameKey, MatchId, PlayerId, SaveMetadata, Store};
use crate::text::{Phrase, phrase};

pub(super) struct LobbyState {
    pub arcade: Arcade,
    pub player: Player,
    pub front: Front,
    /// `Some` on a server.
    pub visit: Option<Visit>,
    /// The time for a move in the next room that the player opens, in seconds.
    pub move_seconds: Option<u64>,
    /// Never empty.
    pub places: Vec<Place>,
    /// What came of the last answer. They are worded late, as that answer may have changed the language.
    pub notices: Vec<(Tone, Phrase)>,
    pub clipboard: Option<String>,
    /// What the command line asked of every match.
    pub options: MatchOptions,
    /// The settings chosen in this run that could not be stored, or that overrule the command line.
    pub chosen: HashMap<(GameKey, PlayerId), BTreeMap<String, String>>,
    pub ends_with_match: bool,
    /// The save that is being continued, and those that could not be, which must not stand in a new match's way.
    pub resuming: Option<MatchId>,
    pub unusable_saves: Vec<MatchId>,
}

impl LobbyState {
    pub fn new(arcade: Arcade, player: Player, front: Front) -> Self {
        let (notices, options, chosen, ends_with_match, resuming, unusable_saves) =
            Default::default();
        Self {
            arcade,
            player,
            front,
            visit: None,
            move_seconds: None,
            places: vec![Place::Main],
            notices,
            clipboard: None,
            options,
            chosen,
            ends_with_match,
            resuming,
            unusable_saves,
        }
    }

    pub fn place(&self) -> &Place {
        self.places.last().unwrap_or(&Place::Main)
    }

    pub fn is_in_browser(&self) -> bool {
        self.visit.as_ref().is_some_and(|visit| visit.caller.tab.is_some())
    }

    /// A browser's full screen is left by closing its tab.
    pub fn can_quit(&self) -> bool {
        self.front == Front::Lines || !self.is_in_browser()
    }

    pub fn go_back(&mut self) {
        self.places.truncate(self.places.len().saturating_sub(1).max(1));
    }

    /// Back to the nearest menu that makes sense whoever is logged in.
    pub fn go_home(&mut self) {
        let home = self.places.iter().rposition(Place::is_home).unwrap_or(0);
        self.places.truncate(home + 1);
    }

    pub fn tell(&mut self, tone: Tone, phrase: Phrase) {
        self.notices.push((tone, phrase));
    }

    pub fn complain(&mut self, error: Error) {
        if error.kind() != Kind::Cancelled {
            self.tell(Tone::Bad, error.into_phrase());
        }
    }

    /// All that the player has chosen for `game`. Of two choices for one setting, the later holds.
    pub fn choices(&self, game: &Game) -> Vec<(String, String)> {
        let (key, player) = (GameKey::of(game), self.player.id());
        // The defaults serve when the store cannot be read; the player is told when a result is due.
        let mut choices = self.arcade.store.choices(&key, player).unwrap_or_default();
        choices.extend(self.options.choices.iter().cloned());
        choices.extend(self.chosen.get(&(key, player)).cloned().unwrap_or_default());
        choices
    }

    /// The settings of `mode`, less what the player has yet to unlock.
    pub fn unlocked_settings(&self, game: &Game, mode: &Mode) -> Result<Vec<Setting>> {
        let progress = self.arcade.store.progress(&GameKey::of(game), self.player.id());
        game.unlocked_settings(mode, &progress.unwrap_or_default().text, self.player.language)
    }

    /// Does `work`, which hashes a password. A server limits that.
    pub fn hash<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let store = self.arcade.store.clone();
        match &self.visit {
            Some(visit) => visit.online.hashers.run(move || work(&store)),
            None => work(&store),
        }
    }

    pub fn check_playable(&self, mode: &Mode) -> Result<()> {
        if self.front == Front::Lines && mode.is_real_time() {
            return Err(phrase!("lobby-needs-screen", mode = &mode.title).into());
        }
        Ok(())
    }

    pub fn save_context(&self, metadata: SaveMetadata) -> SaveContext {
        let context = SaveContext::new(&self.arcade.store, *self.arcade.loader.limits(), metadata);
        SaveContext { seed: self.options.seed, ..context }
    }
}
