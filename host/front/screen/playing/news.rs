//! Which of a game's messages are still news, and the host's own passing notices.

use std::time::{Duration, Instant};

use crate::contract::{Tone, View};
use crate::front::screen::layer::sooner;
use crate::lobby::Notice;

/// How long a message stays in a real-time mode, where old ones only distract.
const MESSAGE_LIFE: Duration = Duration::from_millis(2500);
const NOTICE_LIFE: Duration = Duration::from_secs(6);

#[derive(Default)]
pub(super) struct News {
    /// The number of the first message that is news, and of the first that is yet to come.
    from: u32,
    next: u32,
    /// Whether the player has acted since the last message, so that the next one starts afresh.
    is_new_turn: bool,
    stale_at: Option<Instant>,
    notice: Option<(Notice, Instant)>,
}

impl News {
    pub fn begin_turn(&mut self) {
        self.is_new_turn = true;
    }

    pub fn note(&mut self, view: &View, now: Instant) {
        let Some(newest) =
            view.messages.last().map(|last| last.number).filter(|&newest| newest >= self.next)
        else {
            return;
        };
        if self.next == 0 {
            self.from = newest;
        } else if self.is_new_turn {
            self.from = self.next;
        }
        (self.next, self.is_new_turn) = (newest.saturating_add(1), false);
        self.stale_at = Some(now + MESSAGE_LIFE).filter(|_| newest < u32::MAX);
    }

    pub fn expire(&mut self, is_real_time: bool, now: Instant) {
        if self.stale_at.take_if(|stale_at| !is_real_time || *stale_at <= now).is_some()
            && is_real_time
        {
            self.from = self.next;
        }
        self.notice.take_if(|(_, until)| *until <= now);
    }

    pub fn first_new(&self) -> u32 {
        self.from
    }

    pub fn flash(&mut self, notice: Notice, now: Instant) {
        self.notice = Some((notice, now + NOTICE_LIFE));
    }

    /// A mere remark goes at the next key. A warning stays its time.
    pub fn dismiss_remark(&mut self) {
        self.notice.take_if(|(notice, _)| notice.tone == Tone::Plain);
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref().map(|(notice, _)| notice)
    }

    pub fn wake_at(&self) -> Option<Instant> {
        sooner(self.stale_at, self.notice.as_ref().map(|(_, until)| *until))
    }
}
