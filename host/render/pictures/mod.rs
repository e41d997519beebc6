//! Boards in pixels.
//!
//! The renderer of views leaves a [`Plate`] in the frame for each board that has pictures. At any moment the plates
//! give a list of *stamps*: drawings at places in pixels. `kitty.rs` and `sixel.rs` each bring a terminal from one
//! such list to the next, so figures move on without a new frame of cells.

mod bitmap;
mod compose;
mod drawing;
mod kitty;
mod motion;
mod plate;
mod sixel;
mod sixel_encoding;

use std::time::{Duration, Instant};

use ratatui_core::buffer::Buffer;

pub(crate) use bitmap::Bitmap;
pub(super) use compose::{OPEN, photograph};
pub(crate) use motion::Motion;
pub(super) use plate::{Plate, Tile};

use super::CellWriter;
use crate::look::{Graphics, Palette, Protocol};
use drawing::{Drawings, Stamp};
use kitty::Kitty;
use sixel::Sixel;

/// Paints plates on one terminal, in one look.
pub(super) struct PicturePainter {
    protocol: ProtocolPainter,
    drawings: Drawings,
    stamps: Vec<Stamp>,
    /// Between two frames.
    period: Duration,
    /// The moment that the figures show.
    shown_at: Instant,
}

enum ProtocolPainter {
    Kitty(Kitty),
    Sixel(Sixel),
}

impl PicturePainter {
    pub fn new(graphics: Graphics, palette: Palette, now: Instant) -> Self {
        // The terminal keeps kitty's drawings, and this process sixel's.
        let (protocol, frames_a_second, most_pixels) = match graphics.protocol {
            Protocol::Kitty => (ProtocolPainter::Kitty(Kitty::new(graphics)), 60, 16 << 20),
            Protocol::Sixel => (ProtocolPainter::Sixel(Sixel::new(graphics)), 30, 2 << 20),
        };
        Self {
            protocol,
            drawings: Drawings::new(palette, most_pixels),
            stamps: Vec::new(),
            period: Duration::from_secs(1) / frames_a_second,
            shown_at: now,
        }
    }

    /// `resent` has the indexes of the cells that have just been written as text.
    pub fn paint(
        &mut self,
        (plates, cells): (&[Plate], &Buffer),
        resent: &[usize],
        now: Instant,
        writer: &mut dyn CellWriter,
    ) {
        // A frame of cells that comes between two others moves no figure. A late one does not delay the next.
        let late = now.saturating_duration_since(self.shown_at);
        if late >= self.period {
            self.shown_at = if late < 2 * self.period { self.shown_at + self.period } else { now };
        }
        if self.drawings.is_full() {
            self.drawings.clear();
            match &mut self.protocol {
                ProtocolPainter::Kitty(kitty) => kitty.wipe(writer),
                ProtocolPainter::Sixel(sixel) => sixel.forget_drawings(),
            }
        }
        self.stamps.clear();
        for plate in plates {
            plate.stamp(self.shown_at, &mut self.drawings, &mut self.stamps);
        }
        match &mut self.protocol {
            ProtocolPainter::Kitty(kitty) => {
                kitty.paint(&self.stamps, &self.drawings, cells, writer)
            }
            ProtocolPainter::Sixel(sixel) => {
                sixel.paint(&self.stamps, &self.drawings, cells, resent, writer);
            }
        }
    }

    /// When the plates next look different.
    pub fn wake_at(&self, plates: &[Plate]) -> Option<Instant> {
        let next = plates.iter().filter_map(|plate| plate.next_change(self.shown_at)).min()?;
        Some(next.max(self.shown_at + self.period))
    }

    /// Undoes what outlasts the cells. Those must all be sent again, or cleared.
    pub fn close(self, writer: &mut dyn CellWriter) {
        match self.protocol {
            ProtocolPainter::Kitty(mut kitty) => kitty.wipe(writer),
            ProtocolPainter::Sixel(sixel) => sixel.close(writer),
        }
    }
}
