//! The rules that tie a view to those before it.

use std::collections::{BTreeMap, HashMap};

use crate::contract::{Outcome, Seat, View};
use crate::text::{Phrase, phrase};

#[derive(Default)]
pub(super) struct History {
    outcome: Option<Outcome>,
    /// What each viewer has read and heard, by number.
    messages: HashMap<Option<Seat>, BTreeMap<u32, String>>,
    cues: HashMap<Option<Seat>, BTreeMap<u32, String>>,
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

    /// The host takes a message or a cue for new only if its number is the largest yet.
    pub fn messages(&mut self, viewer: Option<Seat>, view: &View) -> Result<(), Phrase> {
        let messages: Vec<_> = view.messages.iter().map(|each| (each.number, &each.text)).collect();
        check_numbers(&messages, self.messages.entry(viewer).or_default()).map_err(
            |(number, largest)| phrase!("check-message-number", number = number, largest = largest),
        )?;
        let cues = view.scene.iter().flat_map(|scene| &scene.cues);
        let cues: Vec<_> = cues.map(|cue| (cue.number, &cue.sound)).collect();
        check_numbers(&cues, self.cues.entry(viewer).or_default()).map_err(|(number, largest)| {
            phrase!("check-cue-number", number = number, largest = largest)
        })
    }
}

/// The error has a number that is too low, and the one that it should have passed.
fn check_numbers(
    listed: &[(u32, &String)],
    known: &mut BTreeMap<u32, String>,
) -> Result<(), (u32, u32)> {
    if let Some([earlier, later]) = listed.array_windows().find(|[a, b]| a.0 >= b.0) {
        return Err((later.0, earlier.0));
    }
    for &(number, text) in listed {
        match (known.get(&number), known.keys().next_back()) {
            (Some(same), _) if same == text => {}
            (_, Some(&largest)) if number <= largest => return Err((number, largest)),
            _ => _ = known.insert(number, text.clone()),
        }
    }
    Ok(())
}
