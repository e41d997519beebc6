//! Tells a held key from taps by its timing, where the terminal sends both alike.
//!
//! A held key comes once, again after the keyboard's delay, and from then on faster than fingers tap. Its
//! first repeat cannot be told from a second tap, so that one counts as a press.

use std::ops::RangeInclusive;
use std::time::Duration;
use std::time::Instant;

use terminput::KeyCode;

/// Keyboards can be set to wait up to a second before they repeat.
pub(crate) const LONGEST_REPEAT_DELAY: Duration = Duration::from_millis(1100);
const DELAYS: RangeInclusive<Duration> = Duration::from_millis(180)..=LONGEST_REPEAT_DELAY;
/// Keys that come closer together than this were typed ahead, or sent by a program.
const INTERVALS: RangeInclusive<Duration> = Duration::from_millis(8)..=Duration::from_millis(100);
/// A slow link holds repeats up, and then brings several at once.
pub(crate) const LONGEST_REPEAT_INTERVAL: Duration = Duration::from_millis(250);

#[derive(Default)]
pub(super) struct AutoRepeat {
    last: Option<(KeyCode, Instant, State)>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Tapped,
    /// It came after a keyboard's delay, so it may be the first repeat.
    Delayed,
    Held,
    /// It was held, and then came late: the link stalled, or the key was pressed anew.
    Stalled,
}

impl AutoRepeat {
    /// Notes that `key` came, and returns whether that was a repeat.
    pub fn is_repeat(&mut self, key: KeyCode, now: Instant) -> bool {
        let state = match self.last {
            Some((last, at, state)) if last == key => state.after(now - at),
            _ => State::Tapped,
        };
        self.last = Some((key, now, state));
        state == State::Held
    }
}

impl State {
    fn after(self, gap: Duration) -> Self {
        match self {
            Self::Held if gap <= LONGEST_REPEAT_INTERVAL => Self::Held,
            Self::Held if DELAYS.contains(&gap) => Self::Stalled,
            Self::Stalled if gap <= *INTERVALS.end() => Self::Held,
            Self::Delayed if INTERVALS.contains(&gap) => Self::Held,
            Self::Delayed if gap < *INTERVALS.start() => Self::Delayed,
            _ if DELAYS.contains(&gap) => Self::Delayed,
            _ => Self::Tapped,
        }
    }
}
