use std::time::Instant;

use ratatui_core::layout::Size;

use crate::host::Host;
use crate::lobby::{Lobby, Notice};
use crate::look::Look;
use crate::render::Canvas;
use crate::terminal::Event;
use crate::text::Language;
use crate::waker::Waker;

/// The least window in which menus and dialogs can be read.
pub(super) const SMALLEST_WINDOW: Size = Size::new(40, 12);

/// One screen.
pub(super) trait Layer {
    fn handle(&mut self, event: &Event, shared: &mut Shared<'_>) -> Flow;

    /// Lets time pass, and collects what other threads have finished.
    fn update(&mut self, shared: &mut Shared<'_>) -> Flow;

    fn draw(&mut self, canvas: &mut Canvas<'_>, shared: &Shared<'_>);

    /// Brings the frame that it last drew up to date, where that is less work than drawing afresh.
    /// Returns whether it did.
    fn touch_up(&mut self, _canvas: &mut Canvas<'_>, _shared: &Shared<'_>) -> bool {
        false
    }

    /// When it next needs [`update`](Self::update) if no event comes. With `None`, the program sleeps.
    fn wake_at(&self) -> Option<Instant> {
        None
    }

    /// The window that it needs, if the present one is too small.
    fn lacks_room(&self, shared: &Shared<'_>) -> Option<Size> {
        shared.lacks(SMALLEST_WINDOW)
    }

    /// The player cannot see it for now, so nothing should move on.
    fn interrupt(&mut self, _shared: &mut Shared<'_>) {}

    /// The layer above it has closed.
    fn uncovered(&mut self, _notice: Option<Notice>, _shared: &mut Shared<'_>) -> Flow {
        Flow::Stay
    }
}

/// What a layer wants done with the stack.
#[must_use]
pub(super) enum Flow {
    Stay,
    Push(Box<dyn Layer>),
    Replace(Box<dyn Layer>),
    /// With news for the layer below.
    Pop(Option<Notice>),
    Quit,
}

/// What every layer can reach.
pub(super) struct Shared<'a> {
    pub host: &'a mut Host,
    /// There is none when a recording is watched or a game developed.
    pub lobby: Option<Lobby>,
    pub look: Look,
    pub window: Size,
    pub now: Instant,
    pub waker: Waker,
    /// Until then, an Enter that comes may be the first repeat of one that is held.
    pub enter_may_repeat_until: Instant,
}

impl Shared<'_> {
    pub fn language(&self) -> Language {
        self.host.language
    }

    /// `needed`, if the window is smaller.
    pub fn lacks(&self, needed: Size) -> Option<Size> {
        (self.window.width < needed.width || self.window.height < needed.height).then_some(needed)
    }
}

/// The sooner of two times, either of which may be never.
pub(super) fn sooner(one: Option<Instant>, other: Option<Instant>) -> Option<Instant> {
    one.into_iter().chain(other).min()
}
