//! In a server's turn-based room, what a game says to a rejected input is only for whoever sent it.
//!
//! A game written for one keyboard tells it to every viewer, and in a private turn it could give a secret away.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::contract::{Message, Seat, Verdict, View};
use crate::error::Result;
use crate::play::{Match, Moment};
use crate::progress::Progress;
use crate::text::Language;

/// More than the views of all seats can hold.
const MOST_KEPT: usize = 2048;

/// Each message's number, with a viewer who is not shown it.
#[derive(Default)]
pub(super) struct Mistakes(BTreeSet<(u32, Option<Seat>)>);

impl Mistakes {
    /// Those of a match that has been resumed. A second instance plays it again, to see what each brought.
    pub fn made_in(played: &Match) -> Result<Self> {
        let (mut mistakes, timeline) = (Self::default(), played.timeline());
        if played.rejected().is_empty() || played.rules().is_real_time() {
            return Ok(mistakes);
        }
        let mut again = Match::start(played.game(), played.setup())?;
        for &inputs in played.rejected() {
            let Some(event) = timeline.events_from(inputs).next() else { break };
            again.follow(timeline, Moment { inputs, ticks: event.tick }, &Progress::default())?;
            let repeat = |again: &mut Match| again.input(event.seat, event.input);
            mistakes.watch(&mut again, (event.seat, Language::English), repeat)?;
        }
        Ok(mistakes)
    }

    /// Does `act` for `seat`, and notes the messages that come of it if it is rejected.
    pub fn watch(
        &mut self,
        played: &mut Match,
        (seat, language): (Seat, Language),
        act: impl FnOnce(&mut Match) -> Result<Verdict>,
    ) -> Result<Verdict> {
        let others: Vec<_> =
            played.setup().viewers().filter(|viewer| *viewer != Some(seat)).collect();
        let views = |played: &mut Match| -> Result<Vec<_>> {
            others.iter().map(|&viewer| played.view(viewer, language)).collect()
        };
        let (before, verdict) = (views(played)?, act(played)?);
        if verdict == Verdict::Rejected {
            for ((&viewer, before), after) in others.iter().zip(before).zip(views(played)?) {
                let known = before.messages.last().map(|message| message.number);
                let numbers = after.messages.iter().map(|message| message.number);
                self.0.extend(
                    numbers.filter(|&number| Some(number) > known).map(|number| (number, viewer)),
                );
            }
            while self.0.len() > MOST_KEPT {
                self.0.pop_first();
            }
        }
        Ok(verdict)
    }

    /// `view` without the answers to other people's mistakes.
    pub fn hide(&self, mut view: Arc<View>, viewer: Option<Seat>) -> Arc<View> {
        let is_hidden = |message: &Message| self.0.contains(&(message.number, viewer));
        if view.messages.iter().any(is_hidden) {
            Arc::make_mut(&mut view).messages.retain(|message| !is_hidden(message));
        }
        view
    }
}
