//! The one scheduler of the computer's thinking: for the seats that it plays, and for hints.

use super::plan::PlanWalker;
use crate::arcade::{Job, Workers};
use crate::contract::{Pace, Plan, Seat, Step, View};
use crate::error::Result;
use crate::play::{Advisor, Match, Moment};
use crate::sync::Waker;

/// In a turn-based mode the computer waits a second divided by this before it moves, so that people can follow.
const COMPUTER_DELAY_DIVISOR: u32 = 3;

/// Which seats the computer plays.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ComputerRole {
    /// Those that the setup gives it.
    Opponents,
    /// All of them, at its best. Time waits while it thinks.
    Demo,
    /// None: the client gives every seat's inputs.
    Absent,
}

pub(super) struct Computer {
    pub role: ComputerRole,
    seats: Vec<ComputerSeat>,
    strength: u8,
    /// `None` while it is thinking, and before it first does.
    advisor: Option<Advisor>,
    pending: Option<PendingPlan>,
}

struct ComputerSeat {
    seat: Seat,
    plan: PlanWalker,
    /// When it was last asked, so that having nothing to do does not get it asked again and again.
    asked: Option<Moment>,
}

#[derive(Clone, Copy)]
pub(super) struct Question {
    pub seat: Seat,
    pub strength: u8,
    pub is_hint: bool,
}

struct PendingPlan {
    question: Question,
    /// The moves that had been made when it was asked.
    moves: usize,
    job: Job<(Advisor, Result<Plan>)>,
}

impl ComputerSeat {
    fn new(seat: Seat) -> Self {
        Self { seat, plan: PlanWalker::new(seat, []), asked: None }
    }
}

impl Computer {
    pub fn new(played: &Match, role: ComputerRole) -> Self {
        let setup = played.setup();
        let plays = |&seat: &Seat| match role {
            ComputerRole::Opponents => setup.is_computer(seat),
            ComputerRole::Demo => true,
            ComputerRole::Absent => false,
        };
        let best = played.rules().top_strength().filter(|_| role == ComputerRole::Demo);
        Self {
            role,
            seats: setup.seats().filter(plays).map(ComputerSeat::new).collect(),
            strength: best.unwrap_or(setup.strength),
            advisor: None,
            pending: None,
        }
    }

    /// Plays these seats too, which the game takes for people's.
    pub fn stand_in(&mut self, seats: &[Seat]) {
        self.seats.extend(seats.iter().copied().map(ComputerSeat::new));
    }

    pub fn has_seats(&self) -> bool {
        !self.seats.is_empty()
    }

    pub fn plays(&self, seat: Seat) -> bool {
        self.seats.iter().any(|own| own.seat == seat)
    }

    pub fn give_up(&mut self, seat: Seat) {
        self.seats.retain(|own| own.seat != seat);
    }

    pub fn is_thinking(&self) -> bool {
        self.pending.is_some()
    }

    pub fn stops_clock(&self) -> bool {
        self.role == ComputerRole::Demo && self.is_thinking()
    }

    /// The seat to think for now, if any. It then counts as asked.
    pub fn next_question(&mut self, played: &Match, view: &View) -> Option<Question> {
        let (now, is_real_time) = (Some(played.timeline().end()), played.rules().is_real_time());
        if view.outcome.is_some() || view.pace == Pace::Animating && !is_real_time {
            return None;
        }
        let place = |seat| view.active.iter().position(|&active| active == seat);
        let due = self.seats.iter_mut().filter(|own| {
            own.plan.largest_batch().is_none() && own.asked != now && place(own.seat).is_some()
        });
        // In real time the seats take turns to think. Otherwise the game's order holds.
        let next = due.min_by_key(|own| (own.asked.filter(|_| is_real_time), place(own.seat)))?;
        next.asked = now;
        Some(Question { seat: next.seat, strength: self.strength, is_hint: false })
    }

    /// Starts thinking. Only what has happened since the last question is sent along.
    pub fn ask(&mut self, played: &Match, question: Question, workers: &Workers, waker: &Waker) {
        let mut advisor = self.advisor.take().unwrap_or_else(|| Advisor::new(played));
        let events = played.timeline().since(advisor.position());
        let job = workers.start(waker, move |progress| {
            let plan = advisor.advise(&events, question.seat, question.strength, progress);
            (advisor, plan)
        });
        self.pending = Some(PendingPlan { question, moves: played.moves().len(), job });
    }

    /// The answer, once it is ready. In a turn-based mode, a move made meanwhile makes it void.
    pub fn take_answer(&mut self, played: &Match) -> Option<(Question, Result<Plan>)> {
        let (advisor, plan) = self.pending.as_ref()?.job.poll()?;
        let pending = self.pending.take()?;
        self.advisor = Some(advisor);
        let is_current = played.rules().is_real_time() || pending.moves == played.moves().len();
        is_current.then_some((pending.question, plan))
    }

    /// Has `seat` follow `steps` as the ticks pass.
    pub fn adopt(&mut self, played: &Match, seat: Seat, steps: Vec<Step>) {
        let mode = played.rules();
        let waits_first = !mode.is_real_time() && !steps.is_empty();
        let delay =
            waits_first.then(|| Step::Wait(u32::from(mode.tick_rate) / COMPUTER_DELAY_DIVISOR));
        if let Some(own) = self.seats.iter_mut().find(|own| own.seat == seat) {
            own.plan = PlanWalker::new(seat, delay.into_iter().chain(steps));
        }
    }

    pub fn has_plan(&self) -> bool {
        self.seats.iter().any(|own| own.plan.largest_batch().is_some())
    }

    /// The most ticks that may pass before it has an input to send, or in real time a seat to think for.
    pub fn largest_batch(&self, played: &Match, view: &View) -> u32 {
        let asks_every_tick = played.rules().is_real_time() || view.pace == Pace::Running;
        let batch = |own: &ComputerSeat| {
            let is_due = asks_every_tick && view.active.contains(&own.seat);
            own.plan.largest_batch().or(is_due.then_some(1))
        };
        self.seats.iter().filter_map(batch).min().unwrap_or(u32::MAX)
    }

    /// Sends the inputs that are due, and lets `ticks` pass: no more than [`largest_batch`](Self::largest_batch).
    pub fn play_through(&mut self, played: &mut Match, ticks: u32) -> Result<()> {
        for own in &mut self.seats {
            own.plan.send_due(played)?;
            own.plan.elapse(ticks);
        }
        played.tick(ticks)
    }
}
