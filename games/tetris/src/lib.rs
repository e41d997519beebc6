//! Tetris for ficha: a simulation, a game by commands, and two real-time modes.

mod computer;
mod controls;
mod manifest;
mod rules;
#[cfg(test)]
mod tests;
mod texts;
mod view;

use ficha_sdk::prelude::*;

use rules::Match;
use rules::advanced::Advanced;
use rules::basic::Basic;
use rules::modern::{Goal, LEVELS, Modern};

/// One match of Tetris, in any of its modes.
#[derive(Debug)]
pub struct Tetris(Match);

export_game!(Tetris);

impl Game for Tetris {
    fn describe(language: Language) -> Manifest {
        manifest::describe(language)
    }

    fn start(setup: &Setup) -> Result<Self, StartError> {
        let modern = |goal| match setup.number("level")? {
            level if LEVELS.contains(&level) => {
                Ok(Match::Modern(Modern::new(goal, level, setup.rng())))
            }
            _ => Err(StartError::bad_setting("level")),
        };
        Ok(Self(match setup.mode.as_str() {
            "basic" => Match::Basic(Basic::new(setup.rng())),
            "advanced" => Match::Advanced(Advanced::new(setup.rng())),
            "marathon" => modern(Goal::Marathon)?,
            "sprint" => modern(Goal::Sprint)?,
            _ => return Err(StartError::UnknownMode),
        }))
    }

    fn input(&mut self, seat: Seat, input: Input<'_>) -> Verdict {
        if !self.can_act(seat) {
            return Verdict::Rejected;
        }
        match &mut self.0 {
            Match::Basic(game) => controls::basic(game, input),
            Match::Advanced(game) => controls::advanced(game, input),
            Match::Modern(game) => controls::modern(game, input),
        }
    }

    fn tick(&mut self) {
        if let Match::Modern(game) = &mut self.0 {
            game.tick();
        }
    }

    fn view(&self, _seat: Option<Seat>, language: Language) -> View {
        view::view(&self.0, language)
    }

    fn suggest(&self, seat: Seat, _strength: u8, _rng: &mut Rng) -> Plan {
        if self.can_act(seat) { computer::suggest(&self.0) } else { Plan::new() }
    }

    fn quiet_ticks(&self) -> u32 {
        match &self.0 {
            Match::Modern(game) => game.quiet_ticks(),
            Match::Basic(_) | Match::Advanced(_) => u32::MAX,
        }
    }
}

impl Tetris {
    fn can_act(&self, seat: Seat) -> bool {
        seat == 0 && self.0.field().ending.is_none()
    }
}
