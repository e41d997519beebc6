//! MiniCandyCrash for ficha: swap neighbouring candies to line them up in columns.
//!
//! The rules resolve a whole move at once. An animation then shows it. Only the view reads the
//! animation, so the result of a game never depends on the ticks between its moves.

mod animation;
mod computer;
mod controls;
mod manifest;
mod notation;
mod notice;
mod rules;
mod sprites;
#[cfg(test)]
mod tests;
mod tiles;
mod view;

use ficha_sdk::prelude::*;

use controls::Controls;
use rules::{Level, Round};

/// The ticks that the computer player waits, so that a demo can be followed.
const PAUSE_BEFORE_A_MOVE: u32 = 15;

/// A game of MiniCandyCrash.
#[derive(Debug)]
pub struct Candy(Controls);

export_game!(Candy);

impl Game for Candy {
    fn describe(language: Language) -> Manifest {
        manifest::manifest(language)
    }

    fn start(setup: &Setup) -> Result<Self, StartError> {
        let level = Level::ALL.into_iter().find(|&level| manifest::mode_id(level) == setup.mode);
        let level = level.ok_or(StartError::UnknownMode)?;
        Ok(Self(Controls::new(Round::new(level, setup.rng()))))
    }

    fn input(&mut self, seat: Seat, input: Input<'_>) -> Verdict {
        if seat == 0 { self.0.input(input) } else { Verdict::Rejected }
    }

    fn tick(&mut self) {
        self.0.animation.tick();
    }

    fn view(&self, _seat: Option<Seat>, language: Language) -> View {
        view::view(&self.0, language)
    }

    fn suggest(&self, seat: Seat, _strength: u8, rng: &mut Rng) -> Plan {
        let Controls { round, typed, .. } = &self.0;
        let mut plan = Plan::new();
        if seat != 0 || round.is_over() {
            return plan;
        }
        let Some(swap) = computer::choose(&round.grid, round.flavours, round.moves_left(), rng)
        else {
            return plan;
        };
        if !typed.so_far().is_empty() {
            plan = plan.press(controls::CANCEL);
        }
        plan.wait(PAUSE_BEFORE_A_MOVE).line(notation::write(swap)).pointing_at(swap.cells())
    }
}
