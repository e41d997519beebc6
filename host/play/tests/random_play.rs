//! A seeded player who does anything that a front end could, and now and then what the computer
//! advises, so that matches get somewhere. `tests/components` shares this file.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::contract::{
    Button, Input, Mode, Position, Seat, SettingKind, Step, Timing, Trigger, View,
};

pub struct RandomPlayer(Xoshiro256PlusPlus);

pub enum RandomStep {
    Do(Vec<Step>),
    Ask { strength: u8, seed: u64 },
}

impl RandomPlayer {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A value for each setting of `mode`.
    pub fn choices(&mut self, mode: &Mode) -> Vec<(String, String)> {
        let mut value = |kind: &SettingKind| match kind {
            SettingKind::Choice { choices, .. } => self.pick(choices).id.clone(),
            SettingKind::Number { least, most, .. } => {
                self.0.random_range(*least..=*most).to_string()
            }
            other => panic!("the monkey cannot choose {other:?}"),
        };
        mode.settings.iter().map(|setting| (setting.id.clone(), value(&setting.kind))).collect()
    }

    /// Usually the active seat.
    pub fn seat(&mut self, mode: &Mode, view: &View) -> Seat {
        let any = self.0.random_range(0..mode.seats.least);
        view.active.first().copied().filter(|_| self.0.random_ratio(9, 10)).unwrap_or(any)
    }

    pub fn next_step(&mut self, mode: &Mode, view: &View) -> RandomStep {
        let input = match self.0.random_range(0..12) {
            0..3 if !mode.strengths.is_empty() => {
                let strength = self.0.random_range(0..mode.strengths.len() as u8);
                return RandomStep::Ask { strength, seed: self.0.random() };
            }
            0..5 => {
                let longest = if mode.timing == Timing::RealTime { 90 } else { 20 };
                return RandomStep::Do(vec![Step::Wait(self.0.random_range(1..longest))]);
            }
            5..9 => return RandomStep::Do(self.keystroke(mode)),
            9 => Input::Line(self.line()),
            10 => Input::Click {
                board: view.board.id.clone(),
                position: Position {
                    row: self.0.random_range(0..=view.board.height),
                    column: self.0.random_range(0..=view.board.width),
                },
                button: *self.pick(&[Button::Primary, Button::Secondary, Button::Middle]),
            },
            _ => {
                let rare =
                    [Input::Character('ñ'), Input::Backspace, Input::SeatLeft, Input::SeatReturned];
                self.pick(&rare).clone()
            }
        };
        RandomStep::Do(vec![Step::Send(input)])
    }

    fn keystroke(&mut self, mode: &Mode) -> Vec<Step> {
        let action = self.pick(&mode.actions);
        let mut steps = vec![Step::Send(Input::Press(action.id.clone()))];
        if action.trigger == Trigger::Hold {
            steps.push(Step::Wait(self.0.random_range(1..30)));
            steps.push(Step::Send(Input::Release(action.id.clone())));
        }
        steps
    }

    fn line(&mut self) -> String {
        let words = ["1", "2", "3", "4", "5", "6", "9", "s", "D", "r", "¿qué?", "\"#"];
        let count = *self.pick(&[0, 1, 2, 2, 4]);
        (0..count).map(|_| *self.pick(&words)).collect::<Vec<_>>().join(" ")
    }

    fn pick<'a, T>(&mut self, among: &'a [T]) -> &'a T {
        among.choose(&mut self.0).expect("there is something to pick")
    }
}
