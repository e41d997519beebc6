//! Who drives each seat of a match.

use super::plan::PlanWalker;
use crate::contract::{Pace, Seat, Step, View};
use crate::error::Result;
use crate::play::{Match, Moment, Vacancy};

/// In a turn-based mode the computer waits a second divided by this before it moves, so that people can follow.
const COMPUTER_DELAY_DIVISOR: u32 = 3;

/// Where a seat's inputs come from.
enum Driver {
    /// A [`Client`](super::Client) sends them.
    Person,
    /// The game's own computer player or a bot plans them; see `computer.rs`.
    Computer(Pilot),
}

/// Sends a plan's inputs as the ticks pass.
struct Pilot {
    plan: PlanWalker,
    /// When a plan was last asked for. After an empty plan, the next is not asked for until something happens.
    asked: Option<Moment>,
}

/// One driver for each seat.
pub(super) struct Drivers {
    by_seat: Vec<Driver>,
    /// How many of the match's resignations it has dealt with.
    resignations_seen: usize,
}

impl Drivers {
    /// The computer drives the seats for which `is_computer` is true, and people drive the rest.
    pub fn new(played: &Match, is_computer: impl Fn(Seat) -> bool) -> Self {
        let mut drivers = Self {
            by_seat: played.setup().seats().map(|_| Driver::Person).collect(),
            resignations_seen: 0,
        };
        for seat in played.setup().seats().filter(|&seat| is_computer(seat)) {
            drivers.give_to_computer(seat);
        }
        drivers
    }

    /// Gives the computer the seats that have been left to it since the last call.
    pub fn fill_vacancies(&mut self, played: &Match) {
        let seen = std::mem::replace(&mut self.resignations_seen, played.resignations().len());
        for left in
            played.resignations().iter().skip(seen).filter(|left| left.vacancy == Vacancy::Computer)
        {
            self.give_to_computer(left.loser);
        }
    }

    pub fn give_to_computer(&mut self, seat: Seat) {
        self.set(seat, Driver::Computer(Pilot { plan: PlanWalker::new(seat, []), asked: None }));
    }

    pub fn give_to_person(&mut self, seat: Seat) {
        self.set(seat, Driver::Person);
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        matches!(self.by_seat.get(usize::from(seat)), Some(Driver::Person))
    }

    pub fn are_all_people(&self) -> bool {
        self.pilots().next().is_none()
    }

    /// The seat that needs a plan now, if any. It then counts as asked.
    pub fn next_to_plan(&mut self, played: &Match, view: &View) -> Option<Seat> {
        let (now, is_real_time) = (Some(played.timeline().end()), played.rules().is_real_time());
        if view.outcome.is_some() || view.pace == Pace::Animating && !is_real_time {
            return None;
        }
        let place = |seat| view.active.iter().position(|&active| active == seat);
        let due = self.pilots_mut().filter(|(seat, pilot)| {
            pilot.plan.largest_batch().is_none() && pilot.asked != now && place(*seat).is_some()
        });
        // In real time the seats take turns to think. Otherwise the game's order holds.
        let (seat, pilot) = due.min_by_key(|(seat, pilot)| {
            (if is_real_time { pilot.asked } else { None }, place(*seat))
        })?;
        pilot.asked = now;
        Some(seat)
    }

    /// Has `seat` follow `steps` as the ticks pass.
    pub fn adopt(&mut self, played: &Match, seat: Seat, steps: Vec<Step>) {
        let mode = played.rules();
        let waits_first = !mode.is_real_time() && !steps.is_empty();
        let delay =
            waits_first.then(|| Step::Wait(u32::from(mode.tick_rate) / COMPUTER_DELAY_DIVISOR));
        if let Some(Driver::Computer(pilot)) = self.by_seat.get_mut(usize::from(seat)) {
            pilot.plan = PlanWalker::new(seat, delay.into_iter().chain(steps));
        }
    }

    /// For when the computer has lost what it was thinking about.
    pub fn forget_questions(&mut self) {
        for (_, pilot) in self.pilots_mut() {
            pilot.asked = None;
        }
    }

    pub fn has_plan(&self) -> bool {
        self.pilots().any(|(_, pilot)| pilot.plan.largest_batch().is_some())
    }

    /// The most ticks that may pass before a plan has an input to send, or a seat needs a new plan.
    pub fn largest_batch(&self, played: &Match, view: &View) -> u32 {
        let asks_every_tick = played.rules().is_real_time() || view.pace == Pace::Running;
        let batch = |(seat, pilot): (Seat, &Pilot)| {
            let is_due = asks_every_tick && view.active.contains(&seat);
            pilot.plan.largest_batch().or(is_due.then_some(1))
        };
        self.pilots().filter_map(batch).min().unwrap_or(u32::MAX)
    }

    /// Sends the inputs that are due, and lets `ticks` pass: no more than [`largest_batch`](Self::largest_batch).
    pub fn play_through(&mut self, played: &mut Match, ticks: u32) -> Result<()> {
        for (_, pilot) in self.pilots_mut() {
            pilot.plan.send_due(played)?;
            pilot.plan.elapse(ticks);
        }
        played.tick(ticks)
    }

    fn set(&mut self, seat: Seat, driver: Driver) {
        if let Some(own) = self.by_seat.get_mut(usize::from(seat)) {
            *own = driver;
        }
    }

    fn pilots(&self) -> impl Iterator<Item = (Seat, &Pilot)> {
        (0..).zip(&self.by_seat).filter_map(|(seat, driver)| match driver {
            Driver::Person => None,
            Driver::Computer(pilot) => Some((seat, pilot)),
        })
    }

    fn pilots_mut(&mut self) -> impl Iterator<Item = (Seat, &mut Pilot)> {
        (0..).zip(&mut self.by_seat).filter_map(|(seat, driver)| match driver {
            Driver::Person => None,
            Driver::Computer(pilot) => Some((seat, pilot)),
        })
    }
}
