use std::time::{Duration, Instant};

use super::job::Job;
use super::layer::{Flow, Layer, Shared};
use crate::contract::{Hue, Tone};
use crate::error::{Error, Kind};
use crate::lobby::Notice;
use crate::progress::Progress;
use crate::render::{Canvas, Dialog, Line, progress_bar};
use crate::terminal::{Event, Stroke};
use crate::text::{Language, say};

/// How often progress is redrawn.
pub(super) const BEAT: Duration = Duration::from_millis(125);
const COLUMNS: u16 = 34;

/// Slow work, shown with its progress until it is done or cancelled.
pub(super) struct Waiting<T> {
    title: String,
    job: Job<T>,
    began: Instant,
    redraw_at: Instant,
    /// What follows from the result, in place of this layer.
    then: fn(T, &mut Shared<'_>) -> Flow,
}

impl<T: Send + 'static> Waiting<T> {
    pub fn new(
        title: String,
        shared: &Shared<'_>,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
        then: fn(T, &mut Shared<'_>) -> Flow,
    ) -> Box<Self> {
        let job = Job::start(&shared.waker, work);
        Box::new(Self { title, job, began: shared.now, redraw_at: shared.now, then })
    }
}

impl<T: Send + 'static> Layer for Waiting<T> {
    fn handle(&mut self, event: &Event, _: &mut Shared<'_>) -> Flow {
        if event.stroke() == Some(Stroke::Escape) { Flow::Pop(None) } else { Flow::Stay }
    }

    fn update(&mut self, shared: &mut Shared<'_>) -> Flow {
        let result =
            if self.redraw_at == self.began { self.job.poll_patiently() } else { self.job.poll() };
        self.redraw_at = shared.now + BEAT;
        result.map_or(Flow::Stay, |result| (self.then)(result, shared))
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, shared: &Shared<'_>) {
        let dialog = progress_dialog(
            &self.title,
            &self.job.progress,
            shared.now - self.began,
            shared.language(),
        );
        dialog.draw(canvas, canvas.area(), 0, &mut 0);
    }

    fn wake_at(&self) -> Option<Instant> {
        Some(self.redraw_at)
    }
}

/// A bar where the work can tell how far it is, and otherwise one that sweeps, with the seconds.
pub(super) fn progress_dialog(
    title: &str,
    progress: &Progress,
    elapsed: Duration,
    language: Language,
) -> Dialog {
    let (bar, figure) = match progress.percent() {
        0 => {
            let beats = (elapsed.as_millis() / BEAT.as_millis()) as u64;
            (
                progress_bar(beats % u64::from(COLUMNS), COLUMNS.into(), COLUMNS),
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
