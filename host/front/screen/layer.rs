use std::time::{Duration, Instant};

use ratatui_core::layout::Size;

use crate::arcade::{Arcade, Job};
use crate::contract::Tone;
use crate::lobby::Notice;
use crate::look::Look;
use crate::online::Visit;
use crate::player::Player;
use crate::progress::Progress;
use crate::render::{Canvas, KeyHint, Line, key_line};
use crate::sync::Waker;
use crate::terminal::{Device, Event, Outline};
use crate::text::Language;

/// The least window in which menus and dialogs can be read.
pub(crate) const SMALLEST_WINDOW: Size = Size::new(40, 12);
/// Most slow work is done by then, so until then no progress is shown, and keys wait for its outcome.
pub(super) const BRIEF: Duration = Duration::from_millis(120);

/// One screen.
pub(crate) trait Layer {
    fn handle(&mut self, event: &Event, context: &mut ScreenContext) -> Transition;

    /// Lets time pass, and collects what other threads have finished.
    fn update(&mut self, context: &mut ScreenContext) -> Transition;

    fn draw(&mut self, canvas: &mut Canvas<'_>, context: &ScreenContext);

    /// Brings the frame that it last drew up to date, where that is less work than drawing afresh.
    /// Returns whether it did.
    fn touch_up(&mut self, _canvas: &mut Canvas<'_>, _context: &ScreenContext) -> bool {
        false
    }

    /// What a browser shows around the frame that it last drew. With `None`, that stays as it was.
    fn outline(&self, _context: &ScreenContext) -> Option<Outline> {
        None
    }

    /// How many steps back it takes to close it, or for the first layer to reach its first page.
    fn depth(&self) -> usize {
        1
    }

    /// When it next needs [`update`](Self::update) if no event comes. With `None`, the program sleeps.
    fn wake_at(&self, _now: Instant) -> Option<Instant> {
        None
    }

    /// Whether a job is about to change what it shows. Meanwhile the last frame stays, and input is kept for later.
    fn is_busy(&self, _now: Instant) -> bool {
        false
    }

    /// The window that it needs, if the present one is too small.
    fn needed_size(&self, context: &ScreenContext) -> Option<Size> {
        context.lacks(SMALLEST_WINDOW)
    }

    /// The player cannot see it for now, so nothing should move on.
    fn interrupt(&mut self, _context: &mut ScreenContext) {}

    /// The layer above it has closed.
    fn uncovered(&mut self, _notice: Option<Notice>, _context: &mut ScreenContext) {}
}

/// What a layer wants done with the stack.
#[must_use]
pub(crate) enum Transition {
    Stay,
    Push(Box<dyn Layer>),
    Replace(Box<dyn Layer>),
    /// With news for the layer below.
    Pop(Option<Notice>),
    Quit,
}

/// What every layer can reach.
pub(crate) struct ScreenContext {
    pub arcade: Arcade,
    pub player: Player,
    /// `Some` on a server.
    pub visit: Option<Visit>,
    pub device: Device,
    pub look: Look,
    pub window: Size,
    pub now: Instant,
    pub waker: Waker,
    /// A text to copy, which goes out with the next frame.
    pub clipboard: Option<String>,
    /// Until then, an Enter that comes may be the first repeat of one that is held.
    pub enter_may_repeat_until: Instant,
}

impl ScreenContext {
    pub fn language(&self) -> Language {
        self.player.language
    }

    /// As many of `hints` as fit in `columns`, where there are keys to press.
    pub fn key_line(&self, hints: &[KeyHint], columns: u16) -> Line {
        if self.device == Device::TouchScreen { Line::default() } else { key_line(hints, columns) }
    }

    /// What a server has to tell the player since the last call.
    pub fn take_news(&self) -> Vec<Notice> {
        let news = self.visit.iter().flat_map(|visit| visit.take_news());
        news.map(|news| Notice { tone: Tone::Plain, text: news.say(self.language()) }).collect()
    }

    /// `needed`, if the window is smaller.
    pub fn lacks(&self, needed: Size) -> Option<Size> {
        (self.window.width < needed.width || self.window.height < needed.height).then_some(needed)
    }

    /// Does `work` on a worker, and wakes the screen when it is done.
    pub fn start_job<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
    ) -> Job<T> {
        self.arcade.workers.start(&self.waker, work)
    }
}
