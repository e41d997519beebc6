//! Where the player is in the lobby, and what they have been told and have chosen.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::abilities::Abilities;
use super::place::Place;
use super::query::Query;
use crate::arcade::Arcade;
use crate::catalog::Game;
use crate::config::Change;
use crate::contract::{Mode, Setting, Tone};
use crate::error::{Error, Kind, Result};
use crate::hosting::Hosting;
use crate::play::MatchOptions;
use crate::player::Player;
use crate::room::SaveContext;
use crate::store::{Account, GameKey, MatchId, PasswordStamp, PlayerId, SaveMetadata};
use crate::text::{Phrase, phrase};

pub(super) struct LobbyState {
    pub arcade: Arcade,
    pub player: Player,
    pub abilities: Abilities,
    pub hosting: Arc<dyn Hosting>,
    /// The time for a move in the next room that the player opens, in seconds.
    pub move_seconds: Option<u64>,
    /// True if the next room that the player opens is to be unlisted.
    pub opens_unlisted: bool,
    /// The room whose match the player will watch once it runs, if they have no seat in it.
    pub watched_room: Option<MatchId>,
    /// An answer that was refused, for its question to start with.
    pub typed: String,
    /// For the page that is being searched.
    pub query: Query,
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
    pub fn new(hosting: Arc<dyn Hosting>, player: Player, abilities: Abilities) -> Self {
        Self {
            arcade: hosting.arcade().clone(),
            player,
            abilities,
            hosting,
            move_seconds: None,
            opens_unlisted: false,
            watched_room: None,
            typed: String::new(),
            query: Query::default(),
            places: vec![Place::Main],
            notices: Vec::new(),
            clipboard: None,
            options: MatchOptions::default(),
            chosen: HashMap::new(),
            ends_with_match: false,
            resuming: None,
            unusable_saves: Vec::new(),
        }
    }

    pub fn place(&self) -> &Place {
        self.places.last().unwrap_or(&Place::Main)
    }

    /// Logs in, or with `None` out, and puts that player's settings in force.
    pub fn set_login(&mut self, account: Option<Account>, password: Option<PasswordStamp>) {
        self.player.set_login(account, password);
        self.hosting.load_settings(&mut self.player);
    }

    /// The change is in force even if it cannot be stored.
    pub fn change_setting(&mut self, change: Change) -> Result<()> {
        self.player.apply(change.clone());
        self.hosting.store_setting(&self.player, change)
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

    pub fn check_playable(&self, mode: &Mode) -> Result<()> {
        if !self.abilities.real_time && mode.is_real_time() {
            let advice = if self.abilities.reloads {
                phrase!("lobby-needs-page")
            } else {
                phrase!("lobby-needs-screen")
            };
            return Err(advice.with("mode", &mode.title).into());
        }
        Ok(())
    }

    pub fn save_context(&self, metadata: SaveMetadata) -> SaveContext {
        let context = SaveContext::new(&self.arcade.store, *self.arcade.loader.limits(), metadata);
        SaveContext { seed: self.options.seed, ..context }
    }
}
