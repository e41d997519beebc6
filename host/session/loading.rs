//! Slow work between two pages, such as compiling a game or replaying a save.

use std::time::{Duration, Instant};

use serde::Serialize;

use super::context::Context;
use super::stage::{Stage, Step};
use super::{Command, Model};
use crate::arcade::{Job, Workers};
use crate::progress::{Progress, REPORT_EVERY};

/// Most slow work is done by then. Until then no progress is shown, and input waits for the result.
pub(super) const BRIEF: Duration = Duration::from_millis(120);

/// How far slow work has come.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Waiting {
    pub title: String,
    /// It stays 0 for work that cannot tell.
    pub percent: u8,
    pub elapsed: Duration,
}

impl Waiting {
    /// How often it is worth drawing again.
    pub const REDRAW_EVERY: Duration = Duration::from_millis(125);

    pub fn new(title: String, progress: &Progress, elapsed: Duration) -> Self {
        Self { title, percent: progress.percent(), elapsed }
    }
}

pub(super) struct Loading<T> {
    title: String,
    job: Job<T>,
    began: Instant,
    /// What follows from the result, in place of this stage.
    then: fn(T, &mut Context) -> Step,
}

impl<T: Send + 'static> Loading<T> {
    pub fn start(
        title: String,
        (context, workers): (&Context, &Workers),
        work: impl FnOnce(&Progress) -> T + Send + 'static,
        then: fn(T, &mut Context) -> Step,
    ) -> Box<Self> {
        Box::new(Self { title, job: workers.start(&context.waker, work), began: context.now, then })
    }
}

impl<T: Send + 'static> Stage for Loading<T> {
    fn send(&mut self, command: Command, _: &mut Context) -> Step {
        if !matches!(command, Command::Cancel | Command::Leave) {
            return Step::Stay;
        }
        // The work may hold a save, which the menu below should list again.
        self.job.cancel_and_wait(BRIEF);
        Step::Close(None)
    }

    fn update(&mut self, context: &mut Context) -> Step {
        // A front end that prints has nothing else to do, so it waits here between its reports.
        let patience = if context.abilities.real_time { Duration::ZERO } else { REPORT_EVERY };
        match self.job.poll_within(patience) {
            Some(result) => (self.then)(result, context),
            None => {
                context.now += patience;
                Step::Stay
            }
        }
    }

    fn model(&self, context: &Context) -> Model {
        Model::Waiting(Waiting::new(
            self.title.clone(),
            &self.job.progress,
            context.now - self.began,
        ))
    }

    fn wake_at(&self, context: &Context) -> Option<Instant> {
        Some(context.now + Waiting::REDRAW_EVERY)
    }

    fn is_busy(&self, context: &Context) -> bool {
        context.now < self.began + BRIEF
    }
}
