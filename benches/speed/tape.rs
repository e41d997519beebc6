//! Matches that the computer has played, kept as their events.

use std::path::Path;

use ficha::contract::{Input, Pace, Seat, Setup, Step, Timing};
use ficha::{Game, Language, Loader, Match};
use ficha_test_support::repository;

#[derive(Clone)]
pub enum Event {
    Input(Seat, Input),
    Ticks(u32),
    /// The computer player was asked, with this seed.
    Thought(Seat, u64),
}

pub struct Tape {
    pub setup: Setup,
    pub events: Vec<Event>,
    /// The match as the events leave it.
    pub played: Match,
}

pub fn load(id: &str) -> Game {
    let path = repository().join(format!("host/bundled/{id}.wasm"));
    Loader::new(Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache")).open(path).unwrap()
}

impl Tape {
    /// The computer plays every seat, until the match ends or `most_ticks` have passed.
    pub fn record(game: &Game, mode: &str, seed: u64, most_ticks: u64) -> Self {
        let setup = game.setup(Some(mode), seed, &[], Language::English).unwrap();
        let timing = game.manifest(Language::English).mode(mode).unwrap().timing;
        let played = Match::start(game, &setup).unwrap();
        let mut tape = Self { setup, events: Vec::new(), played };
        loop {
            let view = tape.played.view(None, Language::English).unwrap();
            if view.outcome.is_some() || tape.played.ticks() >= most_ticks {
                return tape;
            }
            let is_animating = timing == Timing::TurnBased && view.pace == Pace::Animating;
            match view.active.first().filter(|_| !is_animating) {
                Some(&seat) => tape.decide(seat),
                None => tape.tick(1),
            }
        }
    }

    fn decide(&mut self, seat: Seat) {
        let seed = self.events.len() as u64;
        self.events.push(Event::Thought(seat, seed));
        let steps = self.played.suggest(seat, 0, seed).unwrap().steps;
        if steps.is_empty() {
            self.tick(1);
        }
        for step in steps {
            match step {
                Step::Send(input) => {
                    self.played.input(seat, &input).unwrap();
                    self.events.push(Event::Input(seat, input));
                }
                Step::Wait(ticks) => self.tick(ticks),
                other => panic!("{other:?}"),
            }
        }
    }

    fn tick(&mut self, ticks: u32) {
        self.played.tick(ticks).unwrap();
        push(&mut self.events, Event::Ticks(ticks));
    }

    /// The events as a recording holds them, without the thinking.
    pub fn recorded(&self) -> Vec<Event> {
        let mut recorded = Vec::new();
        let kept = self.events.iter().filter(|event| !matches!(event, Event::Thought(..)));
        kept.for_each(|event| push(&mut recorded, event.clone()));
        recorded
    }
}

/// Ticks in a row are one event.
fn push(events: &mut Vec<Event>, event: Event) {
    match (events.last_mut(), event) {
        (Some(Event::Ticks(earlier)), Event::Ticks(ticks)) => *earlier += ticks,
        (_, event) => events.push(event),
    }
}
