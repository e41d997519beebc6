//! The journey: levels with goals, special candies and blockers, in which rows count too.

mod animation;
mod computer;
mod effects;
mod frame;
mod goal_view;
mod levels;
mod menu;
mod names;
mod notice;
mod praise;
mod progress;
mod rules;
mod scene;
#[cfg(test)]
mod tests;
mod tiles;
mod view;
mod words;

use ficha_sdk::media::Scene;
use ficha_sdk::prelude::*;

use animation::Animation;
use frame::Frame;
use levels::LEVELS;
pub use menu::{LEVEL, MODE, mode, open_levels};
use notice::Notice;
use progress::Progress;
use rules::{Ending, Round};

use crate::controls::{Controls, Request};
use crate::manifest;
use crate::swap::Swap;

/// A match on one level. It follows from the seed and the level alone, whatever the player's progress.
#[derive(Debug)]
pub struct Journey {
    /// The level's place in [`LEVELS`].
    index: usize,
    round: Round,
    controls: Controls,
    notices: Messages<Notice>,
    animation: Animation,
}

impl Journey {
    fn can_act(&self, seat: Seat) -> bool {
        seat == 0 && self.round.ending.is_none()
    }

    fn is_won(&self) -> bool {
        self.round.ending == Some(Ending::Won)
    }

    fn at_rest(&self) -> Frame {
        // A winner's spare moves have gone into the bonus.
        Frame::new(self.round.state, if self.is_won() { 0 } else { self.round.moves_left() })
    }

    /// Refuses the move if one of `cells` cannot take part in it.
    fn refuse_fixed(&mut self, cells: impl IntoIterator<Item = Position>) -> Option<Verdict> {
        let mut pieces = cells.into_iter().map(|cell| self.round.state.grid[cell]);
        let fixed = pieces.find(|piece| piece.is_fixed())?;
        self.controls.put_down();
        Some(self.notices.refuse(Notice::Fixed(fixed)))
    }

    fn play(&mut self, swap: Swap) -> Verdict {
        let start = self.at_rest();
        let Some(report) = self.round.play(swap) else {
            self.animation.replace(animation::of_refusal(start, swap));
            return self.notices.refuse(Notice::NoLine);
        };
        [_, self.controls.cursor] = swap.cells();
        let notices = Notice::of_move(&start.state, &report, &self.round);
        self.animation.replace(animation::of_move(start, swap, &report, notices.len()));
        if self.round.ending.is_some() && !self.is_won() {
            self.animation.play("loss");
        }
        for notice in notices {
            self.notices.push(notice);
        }
        Verdict::Moved
    }
}

impl Game for Journey {
    const LISTS_MOVES: bool = true;

    fn describe(language: Language) -> Manifest {
        manifest::manifest(language, [mode(language)])
    }

    fn start(setup: &Setup) -> Result<Self, StartError> {
        let id = setup.choice(LEVEL)?;
        let index = (0..LEVELS.len()).find(|&index| menu::level_id(index) == id);
        let index = index.ok_or_else(|| StartError::bad_setting(LEVEL))?;
        let round = Round::new(&LEVELS[index], setup.rng());
        let mut notices = Messages::new();
        if let Some(&goal) = round.level.goals.first() {
            notices.push(Notice::Advice(goal));
        }
        Ok(Self {
            index,
            round,
            controls: Controls::new(),
            notices,
            animation: Animation::default(),
        })
    }

    fn input(&mut self, seat: Seat, input: Input<'_>) -> Verdict {
        if !self.can_act(seat) {
            return Verdict::Rejected;
        }
        let held = self.controls.held();
        match self.controls.input(input, &mut self.animation) {
            Request::Swap(swap) => {
                self.refuse_fixed(swap.cells()).unwrap_or_else(|| self.play(swap))
            }
            Request::Stop => {
                self.round.give_up();
                self.animation.play("loss");
                Verdict::Moved
            }
            Request::Pending => {
                let refusal = self.refuse_fixed(self.controls.held());
                if refusal.is_none() && self.controls.held() != held {
                    self.animation.play("pick");
                }
                refusal.unwrap_or(Verdict::Accepted)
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
        self.controls.moves(self.round.state.grid.legal_swaps())
    }

    fn suggest(&self, seat: Seat, _strength: u8, rng: &mut Rng) -> Plan {
        if !self.can_act(seat) {
            return Plan::new();
        }
        let round = &self.round;
        let swap = computer::choose(round.level, &round.state, round.moves_left(), rng);
        swap.map(|swap| self.controls.plan(swap)).unwrap_or_default()
    }

    fn quiet_ticks(&self) -> u32 {
        self.animation.quiet_ticks()
    }

    fn progress_to_keep(&self, _seat: Seat, latest: &str) -> Option<String> {
        self.is_won()
            .then(|| Progress::read(latest).with(self.index, self.round.stars()).to_string())
    }

    fn next_match(&self, language: Language) -> Option<FollowUp> {
        let next = self.index + 1;
        let name = words::level_name(LEVELS.get(next).filter(|_| self.is_won())?, language);
        let label = text!(language, "Level {}: {name}", "Nivel {}: {name}", next + 1);
        Some(FollowUp::new(label).choice(LEVEL, menu::level_id(next)))
    }
}
