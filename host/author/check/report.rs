//! What a check found.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use super::coverage::Coverage;
use super::rule::Rule;
use crate::catalog::Game;
use crate::contract::Setup;
use crate::error::{Error, Result};
use crate::files::publish;
use crate::front::script::script_of;
use crate::play::{Moment, Timeline};
use crate::sandbox::{Call, Usage};
use crate::text::{Language, Phrase, phrase};

const MOST_NOTES: usize = 8;

#[derive(Debug, Default)]
pub(crate) struct Report {
    /// The first of each kind.
    pub failures: BTreeMap<Rule, Failure>,
    /// What is worth mending, but breaks no rule.
    pub notes: Vec<Phrase>,
    pub coverage: Coverage,
    pub matches: u32,
    pub scripts: usize,
    pub inputs: usize,
    pub ticks: u64,
    /// The most columns, and the most rows, that any view needed.
    pub size: (u16, u16),
    /// The most for one call, by [`Call::ALL`].
    pub fuel: [u64; Call::ALL.len()],
    /// Bytes.
    pub memory: usize,
}

#[derive(Debug)]
pub(crate) struct Failure {
    pub cause: Error,
    pub reproduction: Reproduction,
}

/// A match, up to where something went wrong.
#[derive(Debug)]
pub(crate) struct Reproduction {
    setup: Setup,
    timeline: Timeline,
}

impl Report {
    /// What it means that `rule` held.
    pub fn assurance(&self, rule: Rule) -> Phrase {
        match rule {
            Rule::Play => {
                phrase!(
                    "check-play-ok",
                    matches = self.matches,
                    scripts = self.scripts,
                    inputs = self.inputs,
                    ticks = self.ticks
                )
            }
            Rule::Views => phrase!("check-views-ok"),
            Rule::Language => phrase!("check-language-ok"),
            Rule::Suggest if !self.coverage.has_computer => {
                phrase!("check-suggest-none")
            }
            Rule::Suggest => phrase!("check-suggest-ok"),
            Rule::Moves if !self.coverage.has_moves => phrase!("check-moves-none"),
            Rule::Moves => phrase!("check-moves-ok"),
            Rule::Ticks => phrase!("check-ticks-ok"),
            Rule::Pace => phrase!("check-pace-ok"),
            Rule::Quiet if !self.coverage.has_quiet_ticks => phrase!("check-quiet-none"),
            Rule::Quiet => phrase!("check-quiet-ok"),
            Rule::Outcome => phrase!("check-outcome-ok"),
            Rule::Extras => phrase!("check-extras-ok"),
            Rule::Messages if !self.coverage.has_messages => phrase!("check-no-messages"),
            Rule::Messages => phrase!("check-messages-ok"),
            Rule::Size => phrase!("check-size-ok", columns = self.size.0, rows = self.size.1),
            Rule::Glyphs => phrase!("check-glyphs-ok"),
        }
    }

    pub(super) fn has_failed(&self, rule: Rule) -> bool {
        self.failures.contains_key(&rule)
    }

    pub(super) fn fail(&mut self, rule: Rule, cause: impl Into<Error>, reproduction: Reproduction) {
        self.failures.entry(rule).or_insert(Failure { cause: cause.into(), reproduction });
    }

    pub(super) fn note(&mut self, note: Phrase) {
        if self.notes.len() < MOST_NOTES && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Adds what was found in `later` matches.
    pub(super) fn merge(&mut self, later: Self) {
        for (rule, failure) in later.failures {
            self.failures.entry(rule).or_insert(failure);
        }
        later.notes.into_iter().for_each(|note| self.note(note));
        self.coverage.merge(later.coverage);
        self.matches += later.matches;
        self.inputs += later.inputs;
        self.ticks += later.ticks;
        self.size = (self.size.0.max(later.size.0), self.size.1.max(later.size.1));
        self.fuel = std::array::from_fn(|call| self.fuel[call].max(later.fuel[call]));
        self.memory = self.memory.max(later.memory);
    }

    pub(super) fn measure(&mut self, usage: &Usage) {
        for (peak, call) in self.fuel.iter_mut().zip(Call::ALL) {
            *peak = usage.peak_fuel(call).max(*peak);
        }
        self.memory = self.memory.max(usage.memory);
    }
}

impl Reproduction {
    pub(super) fn at(setup: &Setup, whole: &Timeline, moment: Moment) -> Self {
        let mut timeline = Timeline::default();
        for event in whole.events_from(0).take(moment.inputs) {
            timeline.advance(event.tick - timeline.end().ticks);
            timeline.push(event.seat, event.input);
        }
        timeline.advance(moment.ticks - timeline.end().ticks);
        Self { setup: setup.clone(), timeline }
    }

    /// The mode, the seed and the step.
    pub fn place(&self) -> Phrase {
        let (Setup { mode, seed, .. }, Moment { inputs, ticks }) =
            (&self.setup, self.timeline.end());
        phrase!("check-place", mode = mode, seed = *seed, inputs = inputs, ticks = ticks)
    }

    /// Writes a script that fails until the game is mended, in the working folder and over no other file.
    pub fn save(&self, game: &Game, rule: Rule) -> Result<PathBuf> {
        let mode = game.mode(Some(&self.setup.mode), Language::English)?;
        let script = script_of(&self.setup, &self.timeline, mode) + "expect conformance\n";
        let stem = format!("{}-{}", game.id(), rule.name());
        let mut path = PathBuf::from(format!("{stem}.ficha"));
        for number in 2.. {
            if !path.exists() || fs::read(&path).is_ok_and(|there| there == script.as_bytes()) {
                break;
            }
            path = format!("{stem}-{number}.ficha").into();
        }
        publish(&path, script.as_bytes()).map(|()| path)
    }
}
