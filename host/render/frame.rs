use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::layout::{Rect, Size};

/// The cells of a screen, and which rows have been written to since they were last sent.
#[derive(Default)]
pub(crate) struct Frame {
    buffer: Buffer,
    touched: Vec<bool>,
}

impl Frame {
    /// Makes it `size`, and every cell `paper`.
    pub(super) fn clear(&mut self, size: Size, paper: Cell) {
        self.buffer.area = Rect::new(0, 0, size.width, size.height);
        self.buffer.content.clear();
        self.buffer.content.resize(usize::from(size.width) * usize::from(size.height), paper);
        self.touched = vec![true; size.height.into()];
    }

    pub fn buffer(&self) -> &Buffer {
        &self.buffer
    }

    /// The cells of `area` that are inside the frame, to write to.
    pub(super) fn rows(&mut self, area: Rect) -> impl Iterator<Item = &mut [Cell]> {
        let width = self.buffer.area.width;
        let columns = usize::from(area.x.min(width))..area.right().min(width).into();
        let rows = self.buffer.content.chunks_mut(width.max(1).into()).zip(&mut self.touched);
        rows.skip(area.y.into()).take(area.height.into()).map(move |(row, touched)| {
            *touched = true;
            &mut row[columns.clone()]
        })
    }

    /// Each row written to since the last call, with its number.
    pub(super) fn take_touched_rows(&mut self) -> impl Iterator<Item = (usize, &[Cell])> {
        let rows = self.buffer.content.chunks(self.buffer.area.width.max(1).into()).enumerate();
        rows.zip(&mut self.touched)
            .filter_map(|(row, touched)| std::mem::take(touched).then_some(row))
    }
}
