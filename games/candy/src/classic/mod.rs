//! The four specified modes: ten moves, in which only columns count.

mod animation;
mod computer;
mod effects;
mod modes;
mod notice;
mod rules;
mod scene;
#[cfg(test)]
mod tests;
mod tiles;
mod view;

use ficha_sdk::media::Scene;
use ficha_sdk::prelude::*;

use animation::Animation;
pub use modes::modes;
use notice::Notice;
use rules::{Level, Round};

use crate::controls::{Controls, Request};
use crate::manifest;
use crate::swap::Swap;

/// A match in one of the four modes.
#[derive(Debug)]
pub struct Classic {
    round: Round,
    controls: Controls,
    notices: Messages<Notice>,
    animation: Animation,
}

impl Classic {
    fn can_act(&self, seat: Seat) -> bool {
        seat == 0 && !self.round.is_over()
    }

    fn play(&mut self, swap: Swap) -> Verdict {
        let before = self.round.grid;
        let Some(report) = self.round.play(swap) else {
            self.animation.replace(animation::of_refusal(&before, swap));
            return self.notices.refuse(Notice::NoBlock);
        };
        [_, self.controls.cursor] = swap.cells();
        let notices = Notice::of_move(&report, &self.round);
        self.animation.replace(animation::of_move(&before, swap, &report, notices.len()));
        if self.round.is_over() {
            self.animation.play("finish");
        }
        for notice in notices {
            self.notices.push(notice);
        }
        Verdict::Moved
    }
}

impl Game for Classic {
    const LISTS_MOVES: bool = true;

    fn describe(language: Language) -> Manifest {
        manifest::manifest(language, modes(language))
    }

    fn start(setup: &Setup) -> Result<Self, StartError> {
        let level = Level::ALL.into_iter().find(|&level| modes::mode_id(level) == setup.mode);
        Ok(Self {
            round: Round::new(level.ok_or(StartError::UnknownMode)?, setup.rng()),
            controls: Controls::new(),
            notices: Messages::new(),
            animation: Animation::default(),
        })
    }

    fn input(&mut self, seat: Seat, input: Input<'_>) -> Verdict {
        if !self.can_act(seat) {
            return Verdict::Rejected;
        }
        let held = self.controls.held();
        match self.controls.input(input, &mut self.animation) {
            Request::Swap(swap) => self.play(swap),
            Request::Stop => {
                self.round.stop();
                self.animation.play("finish");
                Verdict::Moved
            }
            Request::Pending => {
                if self.controls.held() != held {
                    self.animation.play("pick");
                }
                Verdict::Accepted
            }
            Request::Wrong(error) => self.notices.refuse(Notice::LineError(error)),
            Request::Meaningless => Verdict::Rejected,
        }
    }

    fn tick(&mut self) {
        self.animation.tick();
    }

    fn view(&self, _seat: Option<Seat>, language: Language) -> View {
        view::view(self, language)
    }

    fn scene(&self, _seat: Option<Seat>, language: Language) -> Scene {
        scene::scene(self, language)
    }

    fn legal_moves(&self, seat: Seat) -> Vec<LegalMove> {
        if !self.can_act(seat) {
            return Vec::new();
        }
        self.controls.moves(self.round.grid.legal_swaps())
    }

    fn suggest(&self, seat: Seat, _strength: u8, rng: &mut Rng) -> Plan {
        if !self.can_act(seat) {
            return Plan::new();
        }
        let round = &self.round;
        let swap = computer::choose(&round.grid, round.flavours, round.moves_left(), rng);
        swap.map(|swap| self.controls.plan(swap)).unwrap_or_default()
    }

    fn quiet_ticks(&self) -> u32 {
        self.animation.quiet_ticks()
    }
}
