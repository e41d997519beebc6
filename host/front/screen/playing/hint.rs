//! The computer player's advice, told as the keys that would follow it.

use super::news::News;
use crate::config::Keymap;
use crate::contract::{Input, Plan, Position, Seat, Step, Tone};
use crate::error::Result;
use crate::front::screen::layer::Shared;
use crate::front::screen::live::Thinker;
use crate::lobby::Notice;
use crate::play::Match;
use crate::text::{Language, say};
use crate::waker::Waker;

/// A hint is played at once, so its waits together are cut to this many ticks.
const LONGEST_WAIT: u32 = 600;

#[derive(Default)]
pub(super) struct Hints {
    thinker: Thinker,
    is_wanted: bool,
    showing: Option<(Seat, Plan)>,
}

impl Hints {
    pub fn want(&mut self) {
        self.is_wanted = true;
    }

    /// Sets about the hint that is wanted, and again if a move has made the last answer void.
    pub fn think(&mut self, played: &Match, seat: Seat, waker: &Waker) {
        if self.is_wanted && !self.thinker.is_busy() {
            self.thinker.ask(played, seat, played.rules().top_strength().unwrap_or(0), waker);
        }
    }

    /// Takes the answer if it is ready. Returns whether that gave the player advice.
    pub fn collect(&mut self, played: &Match, news: &mut News, shared: &Shared<'_>) -> bool {
        let answer = self.thinker.answer(played).filter(|_| std::mem::take(&mut self.is_wanted));
        let Some((seat, plan)) = answer else { return false };
        let is_advice = |plan: &Plan| {
            !plan.cells.is_empty() || plan.steps.iter().any(|step| matches!(step, Step::Send(_)))
        };
        let text = match plan {
            Ok(plan) if is_advice(&plan) => {
                self.showing = Some((seat, plan));
                return true;
            }
            Ok(_) => say!(shared.language(), "hint-none"),
            Err(error) => error.message(shared.language()),
        };
        news.flash(Notice { tone: Tone::Plain, text }, shared.now);
        false
    }

    pub fn dismiss(&mut self) {
        (self.is_wanted, self.showing) = (false, None);
    }

    /// Advice on a world that moves would be stale before it was read.
    pub fn stops_time(&self, played: &Match) -> bool {
        played.rules().is_real_time() && self.is_on()
    }

    /// Whether a hint is showing, or on its way.
    pub fn is_on(&self) -> bool {
        self.is_wanted || self.showing.is_some()
    }

    /// Plays the hint that is showing, up to its last input. Returns whether there was one.
    pub fn play(&mut self, played: &mut Match) -> Result<bool> {
        let Some((seat, plan)) = self.showing.take() else { return Ok(false) };
        let last = plan.steps.iter().rposition(|step| matches!(step, Step::Send(_)));
        let mut ticks_left = LONGEST_WAIT;
        for step in plan.steps.iter().take(last.map_or(0, |last| last + 1)) {
            match step {
                Step::Send(input) => _ = played.input(seat, input)?,
                Step::Wait(ticks) => {
                    played.tick(ticks_left.min(*ticks))?;
                    ticks_left = ticks_left.saturating_sub(*ticks);
                }
            }
        }
        played.release_all().map(|()| true)
    }

    pub fn cells(&self) -> &[Position] {
        self.showing.as_ref().map_or(&[], |(_, plan)| &plan.cells)
    }

    /// The line that tells the hint, or that one is on its way.
    pub fn words(&self, keymap: &Keymap, language: Language) -> Option<String> {
        let Some((seat, plan)) = &self.showing else {
            return self.is_wanted.then(|| say!(language, "hint-thinking"));
        };
        let told: Vec<_> =
            plan.steps.iter().filter_map(|step| tell(step, *seat, keymap, language)).collect();
        let counted = told.chunk_by(PartialEq::eq).map(|same| match same.len() {
            1 => same[0].clone(),
            times => format!("{}×{times}", same[0]),
        });
        let advice = counted.collect::<Vec<_>>().join(" ");
        Some(if advice.is_empty() {
            say!(language, "hint-go-on")
        } else {
            say!(language, "hint", advice = advice)
        })
    }
}

fn tell(step: &Step, seat: Seat, keymap: &Keymap, language: Language) -> Option<String> {
    let Step::Send(input) = step else { return None };
    match input {
        Input::Press(action) => {
            let mut controls =
                keymap.controls.iter().filter(|control| control.seat.is_none_or(|own| own == seat));
            let control = controls.find(|control| control.action == *action)?;
            Some(
                control
                    .keys
                    .first()
                    .map_or_else(|| control.label.clone(), |&key| key.label(language)),
            )
        }
        Input::Line(line) if line.is_empty() => Some("Enter".into()),
        Input::Line(line) => Some(format!("\"{line}\"")),
        Input::Character(character) => Some(character.to_string()),
        Input::Click { .. } => Some(say!(language, "hint-click")),
        Input::Release(_) | Input::Backspace | Input::SeatLeft | Input::SeatReturned => None,
    }
}
