//! Ghosts for ficha: two players, a castle, and ghosts that may be good or bad.
//!
//! Until the match ends, a ghost's kind leaves the rules only through `Match::ghost_at`, which asks who
//! is looking. The view, the scene and the computer player go through it, so none can leak a hidden kind.

mod art;
mod computer;
mod controls;
mod manifest;
mod moves;
mod rules;
mod scene;
mod soundtrack;
mod state;
#[cfg(test)]
mod tests;
mod texts;
mod view;

use ficha_sdk::media::{Assets, Scene};
use ficha_sdk::prelude::*;

use controls::Controls;
use rules::{Match, Side};
use soundtrack::Soundtrack;
pub use state::Ghosts;
use texts::Players;

export_game!(Ghosts);

impl Game for Ghosts {
    const LISTS_MOVES: bool = true;

    fn describe(language: Language) -> Manifest {
        manifest::describe(language)
    }

    fn start(setup: &Setup) -> Result<Self, StartError> {
        let (options, win_points) = manifest::read(setup)?;
        let players = Players::new(setup).ok_or(StartError::WrongPlayers)?;
        let game = Match::new(options, &mut setup.rng());
        let (controls, soundtrack) = (Controls::new(&game), Soundtrack::default());
        Ok(Self { game, controls, soundtrack, players, win_points })
    }

    fn input(&mut self, seat: Seat, input: Input<'_>) -> Verdict {
        let Some(side) = Side::in_seat(seat) else { return Verdict::Rejected };
        let before = scene::moment(self);
        let verdict = self.controls.input(&mut self.game, side, input);
        self.soundtrack.follow(before, scene::moment(self));
        verdict
    }

    fn tick(&mut self) {
        let before = scene::moment(self);
        self.controls.tick();
        self.soundtrack.follow(before, scene::moment(self));
    }

    fn view(&self, seat: Option<Seat>, language: Language) -> View {
        view::view(self, seat.and_then(Side::in_seat), language)
    }

    fn assets() -> Assets {
        art::assets()
    }

    fn scene(&self, seat: Option<Seat>, language: Language) -> Scene {
        scene::scene(self, seat.and_then(Side::in_seat), language)
    }

    fn present() -> Preferences {
        // A match that the host ended itself would not reveal the ghosts.
        Preferences::new().resign_action(controls::RESIGN).default_strength("medium")
    }

    fn legal_moves(&self, seat: Seat) -> Vec<LegalMove> {
        let side = Side::in_seat(seat);
        side.map(|side| moves::legal(&self.game, &self.controls, side)).unwrap_or_default()
    }

    fn suggest(&self, seat: Seat, strength: u8, rng: &mut Rng) -> Plan {
        match Side::in_seat(seat) {
            Some(side) => computer::plan(&self.game, &self.controls, side, strength, rng),
            None => Plan::new(),
        }
    }
}
