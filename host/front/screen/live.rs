//! Moves a match on in real time: its ticks, and the seats that the computer plays.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::clock::Clock;
use super::job::Job;
use super::layer::Shared;
use crate::contract::{Pace, Plan, Seat, Step, View};
use crate::error::{Error, Result};
use crate::play::{Advisor, Match, Moment};
use crate::waker::Waker;

/// In a turn-based mode the computer waits this part of a second before it moves, so that it can be followed.
const BREATH: u32 = 3;
const LONGEST_CATCH_UP: Duration = Duration::from_millis(20);

pub(super) struct Live {
    clock: Clock,
    pilots: Vec<Pilot>,
    thinker: Thinker,
    /// Whether time waits for the computer to think, as in a demo.
    lockstep: bool,
}

/// A seat that the computer plays.
struct Pilot {
    seat: Seat,
    strength: u8,
    plan: VecDeque<Step>,
    /// When it was last asked, so that having nothing to do does not get it asked again and again.
    asked: Option<Moment>,
}

/// An [`Advisor`] that thinks on another thread.
#[derive(Default)]
pub(super) struct Thinker {
    idle: Option<Advisor>,
    busy: Option<Thought>,
}

struct Thought {
    job: Job<(Advisor, Result<Plan>)>,
    seat: Seat,
    moves: usize,
}

impl Thinker {
    pub fn ask(&mut self, played: &Match, seat: Seat, strength: u8, waker: &Waker) {
        let mut advisor = self.idle.take().unwrap_or_else(|| Advisor::new(played));
        let timeline = played.timeline().clone();
        let job = Job::start(waker, move |progress| {
            let plan = advisor.advise(&timeline, seat, strength, progress);
            (advisor, plan)
        });
        self.busy = Some(Thought { job, seat, moves: played.moves().len() });
    }

    pub fn is_busy(&self) -> bool {
        self.busy.is_some()
    }

    /// The seat and its plan, once ready. In a turn-based mode, a move made meanwhile makes it void.
    pub fn answer(&mut self, played: &Match) -> Option<(Seat, Result<Plan>)> {
        let (advisor, plan) = self.busy.as_ref()?.job.poll()?;
        let thought = self.busy.take()?;
        self.idle = Some(advisor);
        (played.rules().is_real_time() || thought.moves == played.moves().len())
            .then_some((thought.seat, plan))
    }
}

impl Live {
    /// The computer plays the seats that the setup gives it.
    pub fn new(played: &Match) -> Self {
        let setup = played.setup();
        Self::with(
            played,
            setup.seats().filter(|&seat| setup.is_computer(seat)),
            setup.strength,
            false,
        )
    }

    /// The computer plays every seat, at its best.
    pub fn demo(played: &Match) -> Self {
        Self::with(played, played.setup().seats(), played.rules().top_strength().unwrap_or(0), true)
    }

    fn with(
        played: &Match,
        seats: impl Iterator<Item = Seat>,
        strength: u8,
        lockstep: bool,
    ) -> Self {
        let pilots = seats
            .map(|seat| Pilot { seat, strength, plan: VecDeque::new(), asked: None })
            .collect();
        Self {
            clock: Clock::new(played.rules().tick_rate),
            pilots,
            thinker: Thinker::default(),
            lockstep,
        }
    }

    /// Whether the computer plays `seat`. It gives a seat up when it fails.
    pub fn plays(&self, seat: Seat) -> bool {
        self.pilots.iter().any(|pilot| pilot.seat == seat)
    }

    pub fn stop(&mut self, now: Instant) {
        self.clock.run_if(false, now);
    }

    pub fn wake_at(&self) -> Option<Instant> {
        self.clock.next().filter(|_| !self.is_held())
    }

    /// Brings the match up to now. `viewer` is the view that the screen will ask for anyway.
    ///
    /// An error ends the match. A failure of the computer player does not, and is returned instead.
    pub fn update(
        &mut self,
        played: &mut Match,
        viewer: Option<Seat>,
        shared: &Shared<'_>,
    ) -> Result<Option<Error>> {
        let failure = self.collect_plan(played);
        let began = Instant::now();
        loop {
            let view = played.view(viewer, shared.language())?;
            let is_over = view.outcome.is_some();
            if !is_over {
                self.think_if_due(played, &view, &shared.waker);
            }
            let has_plan = self.pilots.iter().any(|pilot| !pilot.plan.is_empty());
            self.clock.run_if(!is_over && (view.pace != Pace::Idle || has_plan), shared.now);

            // A slow game must not keep the keys waiting while it catches up.
            let is_free = !self.is_held() && began.elapsed() < LONGEST_CATCH_UP;
            if self.clock.take_due(shared.now, is_free.into()) == 0 {
                return Ok(failure);
            }
            for pilot in &mut self.pilots {
                played.carry_out(pilot.seat, &mut pilot.plan)?;
            }
            played.tick(1)?;
        }
    }

    fn is_held(&self) -> bool {
        self.lockstep && self.thinker.is_busy()
    }

    fn think_if_due(&mut self, played: &Match, view: &View, waker: &Waker) {
        if self.thinker.is_busy()
            || (view.pace == Pace::Animating && !played.rules().is_real_time())
        {
            return;
        }
        let now = Some(played.timeline().end());
        let is_due = |pilot: &&mut Pilot| {
            pilot.plan.is_empty() && pilot.asked != now && view.active.contains(&pilot.seat)
        };
        if let Some(pilot) = self.pilots.iter_mut().filter(is_due).min_by_key(|pilot| pilot.asked) {
            pilot.asked = now;
            self.thinker.ask(played, pilot.seat, pilot.strength, waker);
        }
    }

    fn collect_plan(&mut self, played: &Match) -> Option<Error> {
        let (seat, plan) = self.thinker.answer(played)?;
        let at = self.pilots.iter().position(|pilot| pilot.seat == seat)?;
        let steps = match plan {
            Ok(plan) => plan.steps,
            Err(error) => {
                self.pilots.remove(at);
                return Some(error);
            }
        };
        let mode = played.rules();
        let takes_a_breath = !mode.is_real_time() && !steps.is_empty();
        let breath = takes_a_breath.then(|| Step::Wait(u32::from(mode.tick_rate) / BREATH));
        self.pilots[at].plan = breath.into_iter().chain(steps).collect();
        None
    }
}
