//! Tetris for ficha: a simulation, a game by commands, and real-time modes for one or two.

mod computer;
mod controls;
mod manifest;
mod media;
mod moves;
mod rules;
#[cfg(test)]
mod tests;
mod texts;
mod view;

use ficha_sdk::media::{Assets, Scene};
use ficha_sdk::prelude::*;

use media::Show;
use rules::Match;
use rules::advanced::Advanced;
use rules::basic::Basic;
use rules::modern::falling::Motion;
use rules::modern::{Control, Goal, LEVELS, Modern};
use rules::versus::Versus;

/// One match of Tetris, in any of its modes.
#[derive(Debug)]
pub struct Tetris {
    rules: Match,
    show: Show,
}

export_game!(Tetris);

impl Game for Tetris {
    const LISTS_MOVES: bool = true;

    fn describe(language: Language) -> Manifest {
        manifest::describe(language)
    }

    fn start(setup: &Setup) -> Result<Self, StartError> {
        let level = || match setup.number("level")? {
            level if LEVELS.contains(&level) => Ok(level),
            _ => Err(StartError::bad_setting("level")),
        };
        let modern = |goal| level().map(|level| Modern::new(goal, level, setup.rng()));
        let rules = match setup.mode.as_str() {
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
        };
        Ok(Self { rules, show: Show::default() })
    }

    fn input(&mut self, seat: Seat, input: Input<'_>) -> Verdict {
        if !self.rules.can_act(seat) {
            return Verdict::Rejected;
        }
        let verdict = match &mut self.rules {
            Match::Basic(game) => controls::basic(game, input),
            Match::Advanced(game) => controls::advanced(game, input),
            Match::Modern(game) => controls::real_time(input, |control| game.apply(control)),
            Match::Versus(game) => controls::real_time(input, |control| game.apply(seat, control)),
        };
        self.show.follow(&mut self.rules);
        verdict
    }

    fn tick(&mut self) {
        match &mut self.rules {
            Match::Basic(_) | Match::Advanced(_) => {}
            Match::Modern(game) => game.tick(),
            Match::Versus(game) => game.tick(),
        }
        self.show.tick();
        self.show.follow(&mut self.rules);
    }

    fn view(&self, seat: Option<Seat>, language: Language) -> View {
        view::view(&self.rules, seat, language)
    }

    fn assets() -> Assets {
        media::assets()
    }

    fn scene(&self, seat: Option<Seat>, language: Language) -> Scene {
        media::scene(&self.rules, &self.show, seat, language)
    }

    fn legal_moves(&self, seat: Seat) -> Vec<LegalMove> {
        if self.rules.can_act(seat) { moves::legal(&self.rules, seat) } else { Vec::new() }
    }

    fn suggest(&self, seat: Seat, strength: u8, rng: &mut Rng) -> Plan {
        if self.rules.can_act(seat) {
            computer::suggest(&self.rules, seat, strength, rng)
        } else {
            Plan::new()
        }
    }

    fn quiet_ticks(&self) -> u32 {
        match &self.rules {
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
