use std::collections::HashMap;

use crate::contract::{Input, Seat};

/// The most ticks in a match: 19 days at 60 a second. It bounds the work that a recording can ask for.
pub(crate) const LONGEST_MATCH: u32 = 100_000_000;

/// What an input is reckoned to take, and a distinct one besides its text. Neither is less than a
/// recording's reader reckons.
const INPUT_SIZE: u64 = 24;
const DISTINCT_SIZE: u64 = 128;

/// Everything that happened in a match, in order.
///
/// A few inputs recur all the time, so each is kept once, and an hour of play takes about 200 KB.
#[derive(Clone, Debug, Default)]
pub(crate) struct Timeline {
    entries: Vec<Entry>,
    distinct: Vec<Input>,
    numbers: HashMap<Input, u32>,
    distinct_size: u64,
    ticks: u32,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    tick: u32,
    number: u32,
    seat: Seat,
}

/// An input, and when it came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Event<'a> {
    pub tick: u32,
    pub seat: Seat,
    pub input: &'a Input,
    /// The input's place among the distinct ones, in order of first use.
    pub number: u32,
}

/// The end of a timeline, from some moment on.
pub(crate) struct Tail {
    /// Each with its tick and its seat.
    pub inputs: Vec<(u32, Seat, Input)>,
    pub end: Moment,
}

/// A point on a timeline: so many inputs and so many ticks have happened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Moment {
    pub inputs: usize,
    pub ticks: u32,
}

impl Timeline {
    pub fn end(&self) -> Moment {
        Moment { inputs: self.entries.len(), ticks: self.ticks }
    }

    /// About how many bytes it takes.
    pub fn size(&self) -> u64 {
        self.entries.len() as u64 * INPUT_SIZE + self.distinct_size
    }

    /// What each input has added to the [`size`](Self::size), with its seat.
    pub fn sizes(&self) -> impl Iterator<Item = (Seat, u64)> {
        let mut distinct = 0;
        self.events_from(0).map(move |event| {
            let is_new = event.number == distinct;
            distinct += u32::from(is_new);
            (event.seat, INPUT_SIZE + if is_new { size_of_distinct(event.input) } else { 0 })
        })
    }

    pub fn push(&mut self, seat: Seat, input: &Input) {
        let number = self.numbers.get(input).copied().unwrap_or_else(|| {
            let number = self.distinct.len() as u32;
            self.distinct_size += size_of_distinct(input);
            self.distinct.push(input.clone());
            self.numbers.insert(input.clone(), number);
            number
        });
        self.entries.push(Entry { tick: self.ticks, number, seat });
    }

    /// Adds the distinct input with this number again, if there is one.
    pub fn push_again(&mut self, seat: Seat, number: u32) -> Option<()> {
        self.distinct.get(number as usize)?;
        self.entries.push(Entry { tick: self.ticks, number, seat });
        Some(())
    }

    /// Adds ticks, unless that would pass [`LONGEST_MATCH`].
    pub fn advance(&mut self, ticks: u32) -> Option<()> {
        self.ticks = self.ticks.checked_add(ticks).filter(|&total| total <= LONGEST_MATCH)?;
        Some(())
    }

    /// The inputs from the one with index `first` on.
    pub fn events_from(&self, first: usize) -> impl Iterator<Item = Event<'_>> {
        self.entries.get(first..).unwrap_or_default().iter().map(|&Entry { tick, number, seat }| {
            Event { tick, seat, input: &self.distinct[number as usize], number }
        })
    }

    /// A copy of what has happened since `moment`.
    pub fn since(&self, moment: Moment) -> Tail {
        let inputs = self
            .events_from(moment.inputs)
            .map(|event| (event.tick, event.seat, event.input.clone()));
        Tail { inputs: inputs.collect(), end: self.end() }
    }

    /// Whether all that happened in `other` is how this began.
    pub fn begins_with(&self, other: &Self) -> bool {
        other.ticks <= self.ticks
            && self.events_from(0).take(other.entries.len()).eq(other.events_from(0))
    }

    /// The moment just after the first `inputs` inputs.
    pub fn after_inputs(&self, inputs: usize) -> Moment {
        let inputs = inputs.min(self.entries.len());
        Moment { inputs, ticks: self.entries[..inputs].last().map_or(0, |last| last.tick) }
    }

    /// The moment when `ticks` ticks have passed, before any input that came then.
    pub fn at_tick(&self, ticks: u32) -> Moment {
        let ticks = ticks.min(self.ticks);
        Moment { inputs: self.entries.partition_point(|entry| entry.tick < ticks), ticks }
    }
}

fn size_of_distinct(input: &Input) -> u64 {
    DISTINCT_SIZE + 2 * input.text().len() as u64
}

impl PartialEq for Timeline {
    fn eq(&self, other: &Self) -> bool {
        self.ticks == other.ticks && self.events_from(0).eq(other.events_from(0))
    }
}
