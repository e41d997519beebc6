//! An author's place in a match, kept from one version of their game to the next.

use super::{Match, MatchOptions, Timeline, fresh_seed};
use crate::catalog::Game;
use crate::contract::FollowUp;
use crate::error::Result;
use crate::progress::Progress;
use crate::text::Language;

#[derive(Clone, Default)]
pub(crate) struct KeptPlace {
    pub options: MatchOptions,
    /// Those of the match so far.
    seed: Option<u64>,
    timeline: Timeline,
    mode: Option<String>,
}

impl KeptPlace {
    pub fn new(options: MatchOptions) -> Self {
        Self { options, ..Self::default() }
    }

    /// That of the match so far.
    pub fn mode(&self) -> Option<&str> {
        self.mode.as_deref()
    }

    /// Moves to where `played` is. While a version traps part of the way, the rest of the match is not lost.
    pub fn note(&mut self, played: &Match) {
        self.seed = Some(played.setup().seed);
        self.mode = Some(played.setup().mode.clone());
        if played.fault().is_none() || !self.timeline.begins_with(played.timeline()) {
            self.timeline = played.timeline().clone();
        }
    }

    /// Moves to the start of a new match, or with `follow_up` of the next one.
    pub fn start_afresh(&mut self, follow_up: Option<&FollowUp>) {
        self.seed = None;
        self.timeline = Timeline::default();
        self.options.choices.extend(follow_up.into_iter().flat_map(FollowUp::choices));
    }

    /// Plays the match so far into `game`. A trap is no error here: it is shown where it happened, with its log.
    pub fn replay(&self, game: &Game, language: Language, progress: &Progress) -> Result<Match> {
        let MatchOptions { mode, seed, choices } = &self.options;
        let seed = self.seed.or(*seed).unwrap_or_else(fresh_seed);
        let mut played =
            Match::start(game, &game.setup_with(mode.as_deref(), seed, choices, language)?)?;
        let followed = played.follow(&self.timeline, self.timeline.end(), progress);
        match followed.and_then(|()| played.release_all()) {
            Err(error) if played.fault().is_none() => Err(error),
            _ => Ok(played),
        }
    }
}
