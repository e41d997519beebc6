use std::io;
use std::time::Instant;

use ratatui_core::layout::Size;

use super::{Device, Event, Outline};
use crate::look::Look;
use crate::render::CellWriter;
use crate::sync::Waker;
use crate::text::Language;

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
    fn device(&self) -> Device {
        Device::Terminal
    }
    /// Tells a browser of the frame that is about to be sent.
    fn show_outline(&mut self, _outline: Outline, _look: Look, _language: Language) {}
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
