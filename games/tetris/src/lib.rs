//! Tetris for ficha: a simulation, a game by commands, and real-time modes for one or two.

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
use rules::modern::falling::Motion;
use rules::modern::{Control, Goal, LEVELS, Modern};
use rules::versus::Versus;

/// One match of Tetris, in any of its modes.
#[derive(Debug)]
pub struct Tetris(Match);

export_game!(Tetris);

impl Game for Tetris {
    fn describe(language: Language) -> Manifest {
        manifest::describe(language)
    }

    fn start(setup: &Setup) -> Result<Self, StartError> {
        let level = || match setup.number("level")? {
            level if LEVELS.contains(&level) => Ok(level),
            _ => Err(StartError::bad_setting("level")),
        };
        let modern = |goal| level().map(|level| Modern::new(goal, level, setup.rng()));
        Ok(Self(match setup.mode.as_str() {
            "basic" => Match::Basic(Basic::new(setup.rng())),
            "advanced" => Match::Advanced(Advanced::new(setup.rng())),
            "marathon" => Match::Modern(modern(Goal::Marathon)?),
            "sprint" => Match::Modern(modern(Goal::Sprint)?),
            "ultra" => Match::Modern(modern(Goal::Ultra)?),
            "versus" | "computer" => {
                let names = [setup.name(0)?.into(), setup.name(1)?.into()];
                Match::Versus(Box::new(Versus::new(names, level()?, &setup.rng())))
            }
            _ => return Err(StartError::UnknownMode),
        }))
    }

    fn input(&mut self, seat: Seat, input: Input<'_>) -> Verdict {
        if !self.0.can_act(seat) {
            return Verdict::Rejected;
        }
        match &mut self.0 {
            Match::Basic(game) => controls::basic(game, input),
            Match::Advanced(game) => controls::advanced(game, input),
            Match::Modern(game) => controls::real_time(input, |control| game.apply(control)),
            Match::Versus(game) => controls::real_time(input, |control| game.apply(seat, control)),
        }
    }

    fn tick(&mut self) {
        match &mut self.0 {
            Match::Basic(_) | Match::Advanced(_) => {}
            Match::Modern(game) => game.tick(),
            Match::Versus(game) => game.tick(),
        }
    }

    fn view(&self, seat: Option<Seat>, language: Language) -> View {
        view::view(&self.0, seat, language)
    }

    fn suggest(&self, seat: Seat, strength: u8, rng: &mut Rng) -> Plan {
        if self.0.can_act(seat) {
            computer::suggest(&self.0, seat, strength, rng)
        } else {
            Plan::new()
        }
    }

    fn quiet_ticks(&self) -> u32 {
        match &self.0 {
            Match::Basic(_) | Match::Advanced(_) => u32::MAX,
            Match::Modern(game) => game.quiet_ticks(),
            Match::Versus(game) => game.quiet_ticks(),
        }
    }

    fn table_settings(mode: &str) -> Vec<&'static str> {
        // Points are multiplied by the level, and two minutes are too few to make up for a lower start.
        if mode == "ultra" { vec!["level"] } else { Vec::new() }
    }

    fn present() -> Preferences {
        Preferences::new()
            .recommended_mode("marathon")
            .soft_drop_action(controls::control_id(Control::Steer(Motion::Down)))
    }
}
