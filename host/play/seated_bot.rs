//! A bot in one seat of a match, and the rules that it must keep.

use super::Match;
use crate::catalog::Bot;
use crate::contract::bot::{Decision, LegalMove, Seating, Sight};
use crate::contract::{Input, Mode, Plan, Seat, Step};
use crate::error::{Error, Kind, Result};
use crate::sandbox::{Fault, Guest};
use crate::text::{Language, Phrase, excerpt, phrase, shorten};

/// For all of one match's decisions together.
const MATCH_FUEL: u64 = 50_000_000_000;
/// By turns, so many decisions in a row must make a move, or a bot that is losing could stall.
const MOST_IDLE_DECISIONS: u32 = 500;
const LONGEST_WAIT_SECONDS: u64 = 10;
const QUOTED_LOG_LINES: usize = 3;
const QUOTED_LOG_COLUMNS: usize = 60;

/// Why a bot has lost its match, with what it had logged.
#[derive(Clone, Debug)]
pub(crate) struct Foul {
    pub reason: Error,
    pub log: Vec<String>,
    /// True if its log is not for other people's eyes, as its source is not.
    is_private: bool,
}

impl Foul {
    pub fn told(&self, name: &str) -> Phrase {
        phrase!("foul-told", name = name, reason = self.quoting_log().into_phrase())
    }

    pub fn log_end(&self) -> &[String] {
        &self.log[self.log.len().saturating_sub(QUOTED_LOG_LINES)..]
    }

    /// The reason, with the end of the log if that may be shown.
    pub fn quoting_log(&self) -> Error {
        if self.is_private || self.log.is_empty() {
            return self.reason.clone();
        }
        let lines = self.log_end().iter().map(|line| shorten(line, QUOTED_LOG_COLUMNS));
        let log = Vec::from_iter(lines).join(" | ");
        self.reason.clone().reworded(|reason| phrase!("foul-logged", reason = reason, log = log))
    }
}

pub(super) struct SeatedBot {
    guest: Guest,
    seat: Seat,
    is_private: bool,
    /// How many inputs there had been when it last gave steps of its own, which the game must not reject.
    own_steps_from: Option<usize>,
    /// How many moves had been made at its last decision, and how many of its decisions have found that many.
    idling: (usize, u32),
}

impl SeatedBot {
    /// The outer error is the machine's fault.
    pub fn new(bot: &Bot, played: &Match, seat: Seat, seed: u64) -> Result<Result<Self, Foul>> {
        let is_private = bot.program().is_source_private;
        let mut guest = match bot.program().instantiate(seed, played.rules().tick_rate) {
            Ok(guest) => guest,
            Err(fault) => return foul(fault, Vec::new(), is_private),
        };
        match guest.sit(&Seating { setup: played.setup(), seat, seed }) {
            Ok(()) => {
                Ok(Ok(Self { guest, seat, is_private, own_steps_from: None, idling: (0, 0) }))
            }
            Err(fault) => foul(fault, guest.log(), is_private),
        }
    }

    /// The outer error is the game's fault, or the machine's.
    pub fn decide(&mut self, played: &mut Match) -> Result<Result<Plan, Foul>> {
        let moves = played.offered_moves(self.seat)?;
        if moves.is_empty() && played.game().lists_moves() {
            return Ok(Ok(Plan::default()));
        }
        let view = played.view(Some(self.seat), Language::English)?;
        let sight = Sight { tick: played.timeline().end().ticks, view: &view, moves: &moves };
        let kept = self.check_conduct(played).map_err(|broken| self.guest.illegal(broken));
        let plan = kept.and_then(|()| self.guest.choose(&sight)).and_then(|decision| {
            self.plan_of(decision, &moves, played).map_err(|broken| self.guest.illegal(broken))
        });
        plan.map_or_else(
            |fault| foul(fault, self.guest.log(), self.is_private),
            |plan| Ok(Ok(plan)),
        )
    }

    /// Fails if what it has done so far breaks a rule.
    fn check_conduct(&mut self, played: &Match) -> Result<(), Phrase> {
        if self.guest.usage().total_fuel > MATCH_FUEL {
            return Err(phrase!("foul-match-fuel", limit = MATCH_FUEL));
        }
        // In real time the world moves on while a plan is played, so a key that does nothing is no offence.
        if played.rules().is_real_time() {
            return Ok(());
        }
        if let Some(first) = self.own_steps_from.take() {
            let mut sent = (first..).zip(played.timeline().events_from(first));
            let refused =
                sent.find(|(at, event)| event.seat == self.seat && played.rejected().contains(at));
            if let Some((_, event)) = refused {
                return Err(phrase!("foul-rejected", input = excerpt(event.input.text())));
            }
        }
        let (made, (before, idle)) = (played.moves().len(), self.idling);
        self.idling = (made, if made == before { idle + 1 } else { 0 });
        match self.idling.1 > MOST_IDLE_DECISIONS {
            true => Err(phrase!("foul-stalling", limit = MOST_IDLE_DECISIONS)),
            false => Ok(()),
        }
    }

    fn plan_of(
        &mut self,
        decision: Decision,
        moves: &[LegalMove],
        played: &Match,
    ) -> Result<Plan, Phrase> {
        match decision {
            Decision::Pick(index) => match moves.get(index as usize) {
                Some(chosen) => Ok(chosen.plan.clone()),
                None => Err(phrase!("foul-no-such-move", index = index, count = moves.len())),
            },
            Decision::Steps(steps) => {
                check_steps(&steps, played.rules())?;
                self.own_steps_from = Some(played.timeline().end().inputs);
                Ok(Plan { steps, cells: Vec::new() })
            }
        }
    }
}

/// Fails unless a person could take these steps.
fn check_steps(steps: &[Step], mode: &Mode) -> Result<(), Phrase> {
    let mut waited = 0;
    for step in steps {
        match step {
            Step::Wait(ticks) => waited += u64::from(*ticks),
            Step::Send(Input::Press(action) | Input::Release(action))
                if mode.action(action).is_none() =>
            {
                return Err(phrase!("foul-no-such-action", action = action));
            }
            Step::Send(Input::SeatLeft | Input::SeatReturned) => {
                return Err(phrase!("foul-hosts-input"));
            }
            Step::Send(_) => {}
        }
    }
    if waited > LONGEST_WAIT_SECONDS * u64::from(mode.tick_rate) {
        return Err(phrase!("foul-long-wait", seconds = LONGEST_WAIT_SECONDS));
    }
    let sends = steps.iter().any(|step| matches!(step, Step::Send(_)));
    if sends || mode.is_real_time() { Ok(()) } else { Err(phrase!("foul-no-move")) }
}

fn foul<T>(fault: Fault, log: Vec<String>, is_private: bool) -> Result<Result<T, Foul>> {
    match fault.into_error(phrase!("foul-fault")) {
        reason if reason.kind() == Kind::Fault => Ok(Err(Foul { reason, log, is_private })),
        of_the_machine => Err(of_the_machine),
    }
}
