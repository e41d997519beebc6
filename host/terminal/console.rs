use std::io;
use std::time::Instant;

use ratatui_core::layout::Size;

use super::Event;
use crate::render::CellWriter;
use crate::sync::Waker;

/// A terminal as the full screen needs it: where events come from, and where frames go.
pub(crate) trait Console {
    fn size(&self) -> Size;
    /// The size of a cell, if the system or the connection says it.
    fn cell_pixels(&self) -> Option<Size> {
        None
    }
    /// Whether the terminal has shown that it answers queries.
    fn answers_queries(&self) -> bool {
        false
    }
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

/// The size of a cell in a window of so many columns and rows, and so many pixels across and down. A terminal that
/// does not know says 0.
pub(crate) fn cell_pixels([columns, rows, across, down]: [u32; 4]) -> Option<Size> {
    let each = |pixels: u32, cells| {
        u16::try_from(pixels.checked_div(cells)?).ok().filter(|&each| each > 0)
    };
    Some(Size::new(each(across, columns)?, each(down, rows)?))
}
