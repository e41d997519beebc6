use std::time::{Duration, Instant};

use super::layer::{BRIEF, Layer, ScreenContext, Transition};
use crate::arcade::Job;
use crate::contract::{Hue, Tone};
use crate::error::{Error, Kind};
use crate::lobby::Notice;
use crate::progress::Progress;
use crate::render::{Canvas, Dialog, Line, progress_bar};
use crate::terminal::{Event, Stroke};
use crate::text::{Language, say};

/// How often progress is redrawn.
pub(crate) const REDRAW_EVERY: Duration = Duration::from_millis(125);
const COLUMNS: u16 = 34;

/// Slow work, shown with its progress until it is done or cancelled.
pub(super) struct ProgressScreen<T> {
    title: String,
    job: Job<T>,
    began: Instant,
    /// What follows from the result, in place of this layer.
    then: fn(T, &mut ScreenContext) -> Transition,
}

impl<T: Send + 'static> ProgressScreen<T> {
    pub fn new(
        title: String,
        context: &ScreenContext,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
        then: fn(T, &mut ScreenContext) -> Transition,
    ) -> Box<Self> {
        let job = context.start_job(work);
        Box::new(Self { title, job, began: context.now, then })
    }
}

impl<T: Send + 'static> Layer for ProgressScreen<T> {
    fn handle(&mut self, event: &Event, _: &mut ScreenContext) -> Transition {
        if event.stroke() == Some(Stroke::Escape) {
            // The work may hold a save, which the page below should list again.
            self.job.cancel_and_wait(BRIEF);
            Transition::Pop(None)
        } else {
            Transition::Stay
        }
    }

    fn update(&mut self, context: &mut ScreenContext) -> Transition {
        self.job.poll().map_or(Transition::Stay, |result| (self.then)(result, context))
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, context: &ScreenContext) {
        let dialog = progress_dialog(
            &self.title,
            &self.job.progress,
            context.now - self.began,
            context.language(),
        );
        dialog.draw(canvas, canvas.area(), 0, &mut 0);
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        Some(now + REDRAW_EVERY)
    }

    fn is_busy(&self, now: Instant) -> bool {
        now < self.began + BRIEF
    }
}

/// A bar where the work can tell how far it is, and otherwise one that sweeps, with the seconds.
pub(crate) fn progress_dialog(
    title: &str,
    progress: &Progress,
    elapsed: Duration,
    language: Language,
) -> Dialog {
    let (bar, figure) = match progress.percent() {
        0 => {
            let steps = (elapsed.as_millis() / REDRAW_EVERY.as_millis()) as u64;
            (
                progress_bar(steps % u64::from(COLUMNS), COLUMNS.into(), COLUMNS),
                format!("{} s", elapsed.as_secs()),
            )
        }
        percent => (progress_bar(percent.into(), 100, COLUMNS), format!("{percent} %")),
    };
    let status = Line::of(figure, Hue::Ink)
        .and(format!("  {}", say!(language, "waiting-cancel")), Hue::Muted);
    Dialog { title: title.into(), lines: vec![bar, Line::default(), status], choices: Vec::new() }
}

/// What to tell the player of an error. They need no telling that they cancelled.
pub(super) fn notice_of(error: &Error, language: Language) -> Option<Notice> {
    (error.kind() != Kind::Cancelled)
        .then(|| Notice { tone: Tone::Bad, text: error.message(language) })
}
