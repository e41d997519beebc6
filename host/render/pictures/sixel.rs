//! Sixel. The terminal keeps nothing but pixels, so each cell whose pixels have changed is composed and sent again.

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Position, Rect, Size};

use super::bitmap::Bitmap;
use super::compose::{compose, is_open};
use super::drawing::{Drawings, Stamp};
use super::sixel_encoding::encode;
use crate::look::Graphics;
use crate::render::CellWriter;

/// xterm has only 16 colour registers as a VT340, unless it is asked for more.
const MORE_COLOURS: &str = "\x1b[?1;3;256S";
const USUAL_COLOURS: &str = "\x1b[?1;2;0S";
/// In pixels. xterm cuts off an image at 1,000 on either side.
const LARGEST_IMAGE: Size = Size::new(990, 990);

/// The signature of a cell that shows text alone.
const TEXT: u64 = 0;
/// That of one whose pixels are not known.
const UNKNOWN: u64 = 1;

pub(super) struct Sixel {
    graphics: Graphics,
    bitmaps: Vec<Bitmap>,
    /// For each cell of the screen, a hash of the stamps that it shows.
    shown: Vec<u64>,
    has_more_colours: bool,
}

impl Sixel {
    pub fn new(graphics: Graphics) -> Self {
        Self { graphics, bitmaps: Vec::new(), shown: Vec::new(), has_more_colours: false }
    }

    /// `resent` has the indexes of the cells whose text has just been written, which has wiped their pixels.
    pub fn paint(
        &mut self,
        stamps: &[Stamp],
        drawings: &Drawings,
        cells: &Buffer,
        resent: &[usize],
        writer: &mut dyn CellWriter,
    ) {
        self.bitmaps
            .extend((self.bitmaps.len()..drawings.len()).map(|number| drawings.bitmap(number)));
        self.shown.resize(cells.content.len(), TEXT);
        resent.iter().for_each(|&index| self.shown[index] = TEXT);
        let wanted = self.signatures(stamps, cells);
        for index in 0..wanted.len() {
            if self.shown[index] == wanted[index] {
                continue;
            }
            let at = Position::from(cells.pos_of(index));
            if wanted[index] == TEXT {
                writer.put(at, &cells.content[index]);
                continue;
            }
            let area = self.take_stale_area(at, &wanted, cells);
            if !std::mem::replace(&mut self.has_more_colours, true) {
                writer.put_sequence(None, MORE_COLOURS);
            }
            writer.put_sequence(
                Some(at),
                &encode(&compose(area, stamps, &self.bitmaps, cells, self.graphics)),
            );
        }
        self.shown = wanted;
    }

    /// For when the drawings have been numbered afresh.
    pub fn forget_drawings(&mut self) {
        self.bitmaps.clear();
        self.shown.iter_mut().filter(|shown| **shown != TEXT).for_each(|shown| *shown = UNKNOWN);
    }

    pub fn close(self, writer: &mut dyn CellWriter) {
        if self.has_more_colours {
            writer.put_sequence(None, USUAL_COLOURS);
        }
    }

    fn signatures(&self, stamps: &[Stamp], cells: &Buffer) -> Vec<u64> {
        let mut signatures = vec![TEXT; cells.content.len()];
        for stamp in stamps {
            let (columns, rows) = stamp.cells(self.graphics.cell);
            let own = (stamp.drawing as u64) << 40
                ^ (stamp.x as u64 & 0xf_ffff) << 20
                ^ stamp.y as u64 & 0xf_ffff;
            // An image on the last row would scroll the screen.
            for y in rows.filter(|y| y + 1 < cells.area.height) {
                for x in columns.clone().filter(|&x| is_open(cells, x, y)) {
                    let signature = &mut signatures[cells.index_of(x, y)];
                    *signature =
                        (signature.rotate_left(23) ^ own).wrapping_mul(0x9e37_79b9_7f4a_7c15) | 2;
                }
            }
        }
        signatures
    }

    /// The widest run of cells from `at` that need new pixels, and the rows below in which all of it does. It counts
    /// them as sent.
    fn take_stale_area(&mut self, at: Position, wanted: &[u64], cells: &Buffer) -> Rect {
        let is_stale = |x, y| {
            let index = cells.index_of(x, y);
            wanted[index] != TEXT && wanted[index] != self.shown[index]
        };
        let columns =
            (at.x..cells.area.width).take((LARGEST_IMAGE.width / self.graphics.cell.width).into());
        let width = columns.take_while(|&x| is_stale(x, at.y)).count() as u16;
        let rows = (at.y..cells.area.height)
            .take((LARGEST_IMAGE.height / self.graphics.cell.height).into());
        let height =
            rows.take_while(|&y| (at.x..at.x + width).all(|x| is_stale(x, y))).count() as u16;
        let area = Rect::new(at.x, at.y, width, height);
        for Position { x, y } in area.positions() {
            self.shown[cells.index_of(x, y)] = wanted[cells.index_of(x, y)];
        }
        area
    }
}
