use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::layout::{Rect, Size};

use super::pictures::Plate;

/// The cells of a screen, and the pictures over them.
#[derive(Default)]
pub(crate) struct Frame {
    buffer: Buffer,
    pub(super) plates: Vec<Plate>,
}

impl Frame {
    /// Makes it `size`, and every cell `paper`.
    pub(super) fn clear(&mut self, size: Size, paper: Cell) {
        self.buffer.area = Rect::new(0, 0, size.width, size.height);
        self.plates.clear();
        self.buffer.content.clear();
        self.buffer.content.resize(usize::from(size.width) * usize::from(size.height), paper);
    }

    pub fn buffer(&self) -> &Buffer {
        &self.buffer
    }

    /// The cells of `area` that are inside the frame, to write to.
    pub(super) fn rows(&mut self, area: Rect) -> impl Iterator<Item = &mut [Cell]> {
        let width = self.buffer.area.width;
        let columns = usize::from(area.x.min(width))..area.right().min(width).into();
        let rows = self.buffer.content.chunks_mut(width.max(1).into());
        rows.skip(area.y.into()).take(area.height.into()).map(move |row| &mut row[columns.clone()])
    }
}
