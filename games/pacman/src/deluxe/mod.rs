//! The mode `deluxe`: four ghosts that hunt in waves, fruit, and rising points for a run of ghosts.

mod chase;
mod computer;
mod ghost;
mod level;
mod mode;
mod moment;
mod play;
mod scene;
mod target;
#[cfg(test)]
mod tests;
mod view;
mod waves;

use ficha_sdk::prelude::*;

use crate::{manifest, moves, quiet};
pub use mode::mode;
pub use play::Deluxe;
use scene::Scene;

pub const ID: &str = "deluxe";

impl Game for Deluxe {
    const LISTS_MOVES: bool = true;

    fn describe(language: Language) -> Manifest {
        manifest::manifest(language, [mode(language)])
    }

    fn start(setup: &Setup) -> Result<Self, StartError> {
        Ok(Self::new(setup.rng()))
    }

    fn input(&mut self, seat: Seat, input: Input<'_>) -> Verdict {
        let is_taken = manifest::way_pressed(seat, input).is_some_and(|way| self.steer(way));
        if is_taken { Verdict::Accepted } else { Verdict::Rejected }
    }

    fn tick(&mut self) {
        self.advance();
    }

    fn view(&self, _seat: Option<Seat>, language: Language) -> View {
        view::view(self, language)
    }

    fn legal_moves(&self, seat: Seat) -> Vec<LegalMove> {
        if seat != 0 || !self.phase.allows_steering() {
            return Vec::new();
        }
        let chase = &self.chase;
        moves::legal(&chase.hero, chase.level.maze, self.phase.pause_left() + chase.ticks_to_step())
    }

    fn suggest(&self, seat: Seat, _strength: u8, rng: &mut Rng) -> Plan {
        if seat == 0 { computer::decide(self.phase, &self.chase, rng) } else { Plan::new() }
    }

    fn quiet_ticks(&self) -> u32 {
        quiet::ticks(self, |game| game.ending().is_some(), Scene::of)
    }
}
