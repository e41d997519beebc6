//! PacMan for ficha: eat every dot in the maze before a ghost catches you.

mod computer;
mod manifest;
mod maze;
mod rules;
#[cfg(test)]
mod tests;
mod texts;
mod view;

use ficha_sdk::prelude::*;

pub use rules::PacMan;
use rules::level::Variant;

export_game!(PacMan);

impl Game for PacMan {
    fn describe(language: Language) -> Manifest {
        manifest::manifest(language)
    }

    fn start(setup: &Setup) -> Result<Self, StartError> {
        let variant = Variant::ALL.into_iter().find(|variant| variant.id() == setup.mode);
        Ok(Self::new(variant.ok_or(StartError::UnknownMode)?, setup.rng()))
    }

    fn input(&mut self, seat: Seat, input: Input<'_>) -> Verdict {
        let way = match (seat, input) {
            (0, Input::Press(action)) => Direction::from_id(action),
            _ => None,
        };
        if way.is_some_and(|way| self.steer(way)) { Verdict::Accepted } else { Verdict::Rejected }
    }

    fn tick(&mut self) {
        self.advance();
    }

    fn view(&self, _seat: Option<Seat>, language: Language) -> View {
        view::view(self, language)
    }

    fn suggest(&self, seat: Seat, _strength: u8, rng: &mut Rng) -> Plan {
        if seat == 0 { computer::decide(self.phase, &self.chase, rng) } else { Plan::new() }
    }

    fn quiet_ticks(&self) -> u32 {
        view::quiet_ticks(self)
    }
}
