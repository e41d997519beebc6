use std::io;
use std::time::Instant;

use ratatui_core::layout::Size;

use super::Event;
use crate::render::CellWriter;
use crate::sync::Waker;

/// A terminal as the full screen needs it: where events come from, and where frames go.
pub(crate) trait Console {
    fn size(&self) -> Size;
    fn writer(&mut self) -> &mut dyn CellWriter;
    /// Whether it can take a frame. If not, an [`Event::Wake`] comes once it can.
    fn is_ready(&self) -> bool {
        true
    }
    /// The next event, unless `deadline` comes first. One that is waiting is given even after it.
    fn next_event(&mut self, deadline: Option<Instant>) -> Option<Event>;
    /// What other threads use to cause an [`Event::Wake`].
    fn waker(&self) -> Waker;
    /// Whether the program can be suspended: a shell with job control started it.
    fn can_suspend(&self) -> bool {
        false
    }
    /// Gives the terminal back and stops the program. [`Event::Continued`] follows.
    fn suspend(&mut self) {}
    /// Takes the terminal again.
    fn resume(&mut self) -> io::Result<()> {
        Ok(())
    }
}
