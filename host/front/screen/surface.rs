//! What the full screen draws on: this process's terminal, or a visitor's.

use crate::terminal::{Console, LocalTerminal};

pub(crate) trait Surface: Console {
    /// With `true`, a remote surface checks that its player can still be heard, and reports
    /// [`Event::Stalled`](crate::terminal::Event::Stalled).
    fn watch_link(&mut self, _is_needed: bool) {}
}

impl Surface for LocalTerminal {}
