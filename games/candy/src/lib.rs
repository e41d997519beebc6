//! MiniCandyCrash for ficha: swap neighbouring candies to line them up.
//!
//! It has two sets of rules, `classic` and `journey`, which share the controls and the candies. Both
//! resolve a whole move at once. An animation then shows it. Only the view and the scene read the
//! animation, so the result of a game never depends on the ticks between its moves.

mod art;
mod classic;
mod controls;
mod design;
mod flavour;
mod journey;
mod manifest;
mod notation;
mod show;
mod sprites;
mod swap;
mod timeline;

use ficha_sdk::media::{Assets, Scene};
use ficha_sdk::prelude::*;

use classic::Classic;
use journey::Journey;

/// A game of MiniCandyCrash.
#[derive(Debug)]
pub struct Candy(Rules);

#[derive(Debug)]
enum Rules {
    Classic(Box<Classic>),
    Journey(Box<Journey>),
}

export_game!(Candy);

/// Evaluates `$call` with `$game` bound to the match, whichever rules it has.
macro_rules! either {
    ($rules:expr, $game:ident => $call:expr) => {
        match $rules {
            Rules::Classic($game) => $call,
            Rules::Journey($game) => $call,
        }
    };
}

impl Game for Candy {
    const LISTS_MOVES: bool = true;

    fn describe(language: Language) -> Manifest {
        manifest::manifest(
            language,
            classic::modes(language).into_iter().chain([journey::mode(language)]),
        )
    }

    fn start(setup: &Setup) -> Result<Self, StartError> {
        Ok(Self(match setup.mode.as_str() {
            journey::MODE => Rules::Journey(Journey::start(setup)?.into()),
            _ => Rules::Classic(Classic::start(setup)?.into()),
        }))
    }

    fn input(&mut self, seat: Seat, input: Input<'_>) -> Verdict {
        either!(&mut self.0, game => game.input(seat, input))
    }

    fn tick(&mut self) {
        either!(&mut self.0, game => game.tick());
    }

    fn view(&self, seat: Option<Seat>, language: Language) -> View {
        either!(&self.0, game => game.view(seat, language))
    }

    fn assets() -> Assets {
        art::assets()
    }

    fn scene(&self, seat: Option<Seat>, language: Language) -> Scene {
        either!(&self.0, game => game.scene(seat, language))
    }

    fn legal_moves(&self, seat: Seat) -> Vec<LegalMove> {
        either!(&self.0, game => game.legal_moves(seat))
    }

    fn suggest(&self, seat: Seat, strength: u8, rng: &mut Rng) -> Plan {
        either!(&self.0, game => game.suggest(seat, strength, rng))
    }

    fn quiet_ticks(&self) -> u32 {
        either!(&self.0, game => game.quiet_ticks())
    }

    fn progress_to_keep(&self, seat: Seat, latest: &str) -> Option<String> {
        either!(&self.0, game => game.progress_to_keep(seat, latest))
    }

    fn next_match(&self, language: Language) -> Option<FollowUp> {
        either!(&self.0, game => game.next_match(language))
    }

    fn offered_settings(mode: &str, progress: &str, language: Language) -> Vec<Setting> {
        match mode {
            journey::MODE => vec![journey::open_levels(progress, language)],
            _ => Vec::new(),
        }
    }

    fn table_settings(mode: &str) -> Vec<&'static str> {
        Vec::from_iter((mode == journey::MODE).then_some(journey::LEVEL))
    }

    fn present() -> Preferences {
        Preferences::new().recommended_mode(journey::MODE)
    }
}
