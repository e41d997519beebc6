//! What every front end does to a match, made of its plain inputs and ticks.

use super::Match;
use crate::contract::{Input, Pace, PromptKind, Seat, Verdict};
use crate::error::Result;
use crate::text::Language;

/// The most ticks that the host gives one animation to end.
pub(crate) const LONGEST_ANIMATION: u32 = 10_000;

impl Match {
    /// Presses an action, and lets it go at once if it is one that can be held.
    pub(crate) fn tap(&mut self, seat: Seat, action: &str) -> Result<Verdict> {
        let verdict = self.input(seat, &Input::Press(action.into()))?;
        self.release(seat, action)?;
        Ok(verdict)
    }

    /// Lets an action go, if it is held.
    pub(crate) fn release(&mut self, seat: Seat, action: &str) -> Result<Option<Verdict>> {
        let is_held = self.held().iter().any(|held| held.0 == seat && held.1 == action);
        is_held.then(|| self.input(seat, &Input::Release(action.into()))).transpose()
    }

    /// Lets every held action go, as on pause.
    pub(crate) fn release_all(&mut self) -> Result<()> {
        self.release_where(|_| true)
    }

    /// Lets go of the held actions of the seats that are `wanted`.
    pub(crate) fn release_where(&mut self, wanted: impl Fn(Seat) -> bool) -> Result<()> {
        let held: Vec<_> = self.held().iter().filter(|(seat, _)| wanted(*seat)).cloned().collect();
        held.iter().try_for_each(|(seat, action)| self.release(*seat, action).map(drop))
    }

    /// In a turn-based mode, ticks to the end of the animation, or up to [`LONGEST_ANIMATION`].
    pub(crate) fn settle(&mut self, language: Language) -> Result<()> {
        for _ in 0..LONGEST_ANIMATION {
            if self.rules().is_real_time() || self.view(None, language)?.pace != Pace::Animating {
                break;
            }
            self.tick(1)?;
        }
        Ok(())
    }

    /// The action by which a seat gives up, if the game names one and this mode has it.
    pub(crate) fn resign_action(&self) -> Option<String> {
        let action = self.game().preferences()?.resign_action.clone();
        action.filter(|action| self.rules().action(action).is_some())
    }

    /// Presses the [`resign_action`](Self::resign_action), and returns whether that ended the match.
    pub(crate) fn press_resign_action(&mut self, seat: Seat) -> Result<bool> {
        let Some(action) = self.resign_action() else { return Ok(false) };
        self.tap(seat, &action)?;
        self.settle(Language::English)?;
        Ok(self.view(None, Language::English)?.outcome.is_some())
    }

    /// Gives up: in the game's own way, or else in the host's.
    pub(crate) fn resign(&mut self, seat: Seat) -> Result<Verdict> {
        let is_open = self.view(None, Language::English)?.outcome.is_none();
        if is_open && self.press_resign_action(seat)? {
            return Ok(Verdict::Moved);
        }
        self.concede(seat, false)
    }

    /// Has `seat` lose in the host's way. Of three or more seats the others play on, if a person is among them.
    pub(crate) fn concede(&mut self, seat: Seat, is_forfeit: bool) -> Result<Verdict> {
        let others_play_on = self.setup().players.len() > 2
            && !self.has_left(seat)
            && self.setup().people().any(|other| other != seat && !self.has_left(other));
        if others_play_on {
            self.release_where(|held| held == seat)?;
            return self.input(seat, &Input::Withdraw { is_forfeit });
        }
        self.input(seat, if is_forfeit { &Input::Forfeit } else { &Input::Resign })
    }

    /// Types `text` and Enter, in the way that the seat's prompt takes them.
    pub(crate) fn type_line(
        &mut self,
        seat: Seat,
        text: &str,
        language: Language,
    ) -> Result<Verdict> {
        let view = self.view(Some(seat), language)?;
        if view.prompt.as_ref().is_none_or(|prompt| prompt.kind != PromptKind::Characters) {
            return self.input(seat, &Input::Line(text.into()));
        }
        for character in text.chars() {
            self.input(seat, &Input::Character(character))?;
        }
        self.input(seat, &Input::Line(String::new()))
    }
}
