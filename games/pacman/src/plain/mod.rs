//! The modes `classic` and `arcade`, which follow the game's specification.

mod chase;
mod computer;
mod ghost;
mod level;
mod modes;
mod moment;
mod play;
mod scene;
#[cfg(test)]
mod tests;
mod view;

use ficha_sdk::prelude::*;

use crate::{manifest, moves, quiet};
pub use level::Variant;
pub use modes::modes;
pub use play::Plain;
use scene::Scene;

impl Game for Plain {
    const LISTS_MOVES: bool = true;

    fn describe(language: Language) -> Manifest {
        manifest::manifest(language, modes(language))
    }

    fn start(setup: &Setup) -> Result<Self, StartError> {
        let variant = Variant::ALL.into_iter().find(|variant| variant.id() == setup.mode);
        Ok(Self::new(variant.ok_or(StartError::UnknownMode)?, setup.rng()))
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
        moves::legal(&chase.hero, chase.level.maze, chase.ticks_to_step())
    }

    fn suggest(&self, seat: Seat, _strength: u8, rng: &mut Rng) -> Plan {
        if seat == 0 { computer::decide(self.phase, &self.chase, rng) } else { Plan::new() }
    }

    fn quiet_ticks(&self) -> u32 {
        quiet::ticks(self, |game| game.ending().is_some(), Scene::of)
    }
}
