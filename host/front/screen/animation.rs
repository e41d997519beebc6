//! The motion of one screen's figures, as its player wants it.

use std::time::{Duration, Instant};

use super::ScreenContext;
use crate::contract::{Pace, View};
use crate::render::Motion;
use crate::render::view::Staging;

/// Words move by whole cells, so few frames do.
const WORDS_FRAME: Duration = Duration::from_millis(50);

#[derive(Default)]
pub(super) struct Animation {
    motion: Motion,
    next_frame: Option<Instant>,
}

impl Animation {
    /// Goes on to `view`, of a match at this many ticks a second. With `is_stopped`, something holds its time.
    pub fn follow(
        &mut self,
        view: &View,
        ticks_a_second: f32,
        is_stopped: bool,
        context: &ScreenContext,
    ) {
        if context.look.reduces_motion || context.look.graphics.is_none() {
            return self.cut();
        }
        let is_live = view.pace == Pace::Running && !is_stopped;
        let tick = Duration::from_secs(1).div_f32(ticks_a_second);
        self.motion.follow(view.scene.as_ref(), tick, is_live, context.now);
        let moves_words =
            view.scene.as_ref().is_some_and(|scene| self.motion.moves_words(scene, context.now));
        self.next_frame = moves_words.then(|| context.now + WORDS_FRAME);
    }

    /// The next view does not follow from the last, so nothing may glide from one to the other. Between two viewers,
    /// that would also show where the first one's figures were.
    pub fn cut(&mut self) {
        *self = Self::default();
    }

    pub fn staging<'a>(&'a self, view: &'a View, context: &ScreenContext) -> Option<Staging<'a>> {
        Staging::of(view, &self.motion, context.look, context.now)
    }

    pub fn rests_at(&self) -> Option<Instant> {
        self.motion.rests_at()
    }

    /// When words next need a frame. The painter moves pictures by itself.
    pub fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.next_frame.filter(|at| *at > now)
    }
}
