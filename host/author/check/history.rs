//! The rules that tie a view to those before it.

use std::collections::{BTreeMap, HashMap};

use crate::contract::{Outcome, Seat, View};
use crate::text::{Phrase, phrase};

#[derive(Default)]
pub(super) struct History {
    outcome: Option<Outcome>,
    /// What each viewer has read, by number.
    messages: HashMap<Option<Seat>, BTreeMap<u32, String>>,
}

impl History {
    /// Once anyone has seen an outcome, everyone sees that one, and nobody may act.
    pub fn outcome(&mut self, view: &View) -> Result<(), Phrase> {
        let describe = |outcome: Option<&Outcome>| {
            outcome.map_or(phrase!("ending-none"), |known| {
                phrase!("verbatim", text = known.describe())
            })
        };
        if self.outcome.is_none() {
            self.outcome.clone_from(&view.outcome);
        }
        if self.outcome != view.outcome {
            let (one, other) = (describe(self.outcome.as_ref()), describe(view.outcome.as_ref()));
            return Err(phrase!("check-outcome-changes", one = one, other = other));
        }
        match view.active.first().filter(|_| view.outcome.is_some()) {
            Some(&seat) => Err(phrase!("check-active-after-end", seat = u32::from(seat) + 1)),
            None => Ok(()),
        }
    }

    /// The host takes a message for new only if its number is the largest yet.
    pub fn messages(&mut self, viewer: Option<Seat>, view: &View) -> Result<(), Phrase> {
        let too_low = |number: u32, largest: u32| {
            Err(phrase!("check-message-number", number = number, largest = largest))
        };
        if let Some([earlier, later]) =
            view.messages.array_windows().find(|[a, b]| a.number >= b.number)
        {
            return too_low(later.number, earlier.number);
        }
        let known = self.messages.entry(viewer).or_default();
        for message in &view.messages {
            match (known.get(&message.number), known.keys().next_back()) {
                (Some(text), _) if *text == message.text => {}
                (_, Some(&largest)) if message.number <= largest => {
                    return too_low(message.number, largest);
                }
                _ => _ = known.insert(message.number, message.text.clone()),
            }
        }
        Ok(())
    }
}
