//! What every part of the full screen can reach.

use std::sync::Arc;
use std::time::Instant;

use ratatui_core::layout::Size;

use crate::arcade::{Arcade, Job};
use crate::contract::media::Sound;
use crate::look::Look;
use crate::player::Player;
use crate::progress::Progress;
use crate::session::Senses;
use crate::sync::Waker;
use crate::text::Language;

/// The smallest window in which menus and dialogs can be read.
pub(crate) const SMALLEST_WINDOW: Size = Size::new(40, 12);

pub(crate) struct ScreenContext {
    pub arcade: Arcade,
    pub player: Arc<Player>,
    pub look: Look,
    pub window: Size,
    pub now: Instant,
    pub waker: Waker,
    /// A text to copy, which goes out with the next frame.
    pub clipboard: Option<String>,
    /// True if the next frame is to call the player back.
    pub has_alert: bool,
    /// True while a match runs that must stop if the connection stalls.
    pub needs_link: bool,
    /// `None` if there is no sound here at all.
    pub is_muted: Option<bool>,
    /// Those to play with the next frame.
    pub sounds: Vec<Arc<Sound>>,
    /// Until then, a new Enter may be the first repeat of one that is held down.
    pub enter_may_repeat_until: Instant,
}

impl ScreenContext {
    pub fn language(&self) -> Language {
        self.player.language
    }

    pub fn senses(&self) -> Senses {
        let hears = self.is_muted == Some(false) && self.player.config.volume.0 > 0;
        Senses { sees_pictures: self.look.graphics.is_some(), hears }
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
