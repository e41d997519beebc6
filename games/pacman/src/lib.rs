//! PacMan for ficha: eat every dot in the maze before a ghost catches you.
//!
//! `plain` and `deluxe` are two sets of rules, each with its own view and computer player. They share
//! the other modules.

mod art;
mod deluxe;
mod fruit;
mod hero;
mod manifest;
mod maze;
mod maze_cache;
mod media;
mod moves;
mod notice;
mod plain;
mod quiet;
mod texts;
mod timing;

use ficha_sdk::media::{Assets, Scene};
use ficha_sdk::prelude::*;

use deluxe::Deluxe;
use media::{Facts, Watcher};
use plain::Plain;

export_game!(PacMan);

/// A match of PacMan, in any mode.
#[derive(Clone, Debug)]
pub struct PacMan {
    rules: Rules,
    watcher: Watcher,
}

#[derive(Clone, Debug)]
enum Rules {
    Plain(Plain),
    Deluxe(Deluxe),
}

impl Rules {
    fn facts(&self) -> Facts {
        match self {
            Self::Plain(game) => game.facts(),
            Self::Deluxe(game) => game.facts(),
        }
    }
}

impl Game for PacMan {
    const LISTS_MOVES: bool = true;

    fn describe(language: Language) -> Manifest {
        manifest::manifest(
            language,
            plain::modes(language).into_iter().chain([deluxe::mode(language)]),
        )
    }

    fn start(setup: &Setup) -> Result<Self, StartError> {
        let rules = match setup.mode.as_str() {
            deluxe::ID => Rules::Deluxe(Deluxe::start(setup)?),
            _ => Rules::Plain(Plain::start(setup)?),
        };
        Ok(Self { watcher: Watcher::new(rules.facts()), rules })
    }

    fn input(&mut self, seat: Seat, input: Input<'_>) -> Verdict {
        let verdict = match &mut self.rules {
            Rules::Plain(game) => game.input(seat, input),
            Rules::Deluxe(game) => game.input(seat, input),
        };
        if verdict != Verdict::Rejected {
            self.watcher.see_input(self.rules.facts());
        }
        verdict
    }

    fn tick(&mut self) {
        match &mut self.rules {
            Rules::Plain(game) => game.tick(),
            Rules::Deluxe(game) => game.tick(),
        }
        self.watcher.see(self.rules.facts());
    }

    fn view(&self, seat: Option<Seat>, language: Language) -> View {
        match &self.rules {
            Rules::Plain(game) => game.view(seat, language),
            Rules::Deluxe(game) => game.view(seat, language),
        }
    }

    fn legal_moves(&self, seat: Seat) -> Vec<LegalMove> {
        match &self.rules {
            Rules::Plain(game) => game.legal_moves(seat),
            Rules::Deluxe(game) => game.legal_moves(seat),
        }
    }

    fn suggest(&self, seat: Seat, strength: u8, rng: &mut Rng) -> Plan {
        match &self.rules {
            Rules::Plain(game) => game.suggest(seat, strength, rng),
            Rules::Deluxe(game) => game.suggest(seat, strength, rng),
        }
    }

    fn quiet_ticks(&self) -> u32 {
        match &self.rules {
            Rules::Plain(game) => game.quiet_ticks(),
            Rules::Deluxe(game) => game.quiet_ticks(),
        }
    }

    fn assets() -> Assets {
        media::assets()
    }

    fn scene(&self, _seat: Option<Seat>, language: Language) -> Scene {
        let moment = match &self.rules {
            Rules::Plain(game) => game.moment(),
            Rules::Deluxe(game) => game.moment(),
        };
        self.watcher.scene(&moment, language)
    }

    fn present() -> Preferences {
        Preferences::new().recommended_mode(deluxe::ID)
    }
}
