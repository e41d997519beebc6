//! Runs the game's computer player and any bots, one question at a time: for their seats, and for hints.

use std::collections::HashMap;

use super::drivers::Drivers;
use crate::arcade::{Job, Workers};
use crate::contract::Seat;
use crate::error::Result;
use crate::play::{Advice, Advisor, Match, Mind};
use crate::sync::Waker;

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
    strength: u8,
    /// For the seats that the game's own computer player does not play at that strength.
    pub minds: HashMap<Seat, Mind>,
    /// `None` while it is thinking, and before it first does.
    advisor: Option<Advisor>,
    pending: Option<PendingPlan>,
}

#[derive(Clone)]
pub(super) struct Question {
    pub seat: Seat,
    pub mind: Mind,
    pub is_hint: bool,
}

struct PendingPlan {
    question: Question,
    /// The moves that had been made when it was asked.
    moves: usize,
    job: Job<(Advisor, Result<Advice>)>,
}

impl ComputerRole {
    pub(super) fn drivers(self, played: &Match) -> Drivers {
        Drivers::new(played, |seat| match self {
            Self::Opponents => played.setup().is_computer(seat),
            Self::Demo => true,
            Self::Absent => false,
        })
    }
}

impl Computer {
    pub fn new(played: &Match, role: ComputerRole) -> Self {
        let strength = match played.rules().top_strength() {
            Some(best) if role == ComputerRole::Demo => best,
            _ => played.setup().strength,
        };
        Self { role, strength, minds: HashMap::new(), advisor: None, pending: None }
    }

    /// The same players, for the match after a rewind.
    pub fn afresh(&self) -> Self {
        Self { minds: self.minds.clone(), advisor: None, pending: None, ..*self }
    }

    pub fn is_thinking(&self) -> bool {
        self.pending.is_some()
    }

    pub fn stops_clock(&self) -> bool {
        self.role == ComputerRole::Demo && self.is_thinking()
    }

    /// The question of what to do in a seat that it drives.
    pub fn question_for(&self, seat: Seat) -> Question {
        let mind = self.minds.get(&seat).cloned().unwrap_or(Mind::Strength(self.strength));
        Question { seat, mind, is_hint: false }
    }

    /// Starts thinking. Only what has happened since the last question is sent along.
    pub fn ask(&mut self, played: &Match, question: Question, workers: &Workers, waker: &Waker) {
        let mut advisor = self.advisor.take().unwrap_or_else(|| Advisor::new(played));
        let events = played.timeline().since(advisor.position());
        let Question { seat, mind, .. } = question.clone();
        let job = workers.start(waker, move |progress| {
            let plan = advisor.advise(&events, seat, &mind, progress);
            (advisor, plan)
        });
        self.pending = Some(PendingPlan { question, moves: played.moves().len(), job });
    }

    /// The answer, once it is ready. In a turn-based mode, a move made meanwhile makes it void.
    pub fn take_answer(&mut self, played: &Match) -> Option<(Question, Result<Advice>)> {
        let (advisor, plan) = self.pending.as_ref()?.job.poll()?;
        let pending = self.pending.take()?;
        self.advisor = Some(advisor);
        let is_current = played.rules().is_real_time() || pending.moves == played.moves().len();
        is_current.then_some((pending.question, plan))
    }
}
