use std::ops::Range;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Rect, Size};

/// The cells of a screen, and which of them have been written to since they were last sent.
#[derive(Default)]
pub(in crate::front::screen) struct Frame {
    buffer: Buffer,
    /// For each row, the columns.
    touched: Vec<Range<usize>>,
}

impl Frame {
    /// Makes it `size`, and every cell `paper`.
    pub(super) fn clear(&mut self, size: Size, paper: Cell) {
        self.buffer.area = Rect::new(0, 0, size.width, size.height);
        self.buffer.content.clear();
        self.buffer.content.resize(usize::from(size.width) * usize::from(size.height), paper);
        self.touched = vec![0..size.width.into(); size.height.into()];
    }

    pub fn buffer(&self) -> &Buffer {
        &self.buffer
    }

    /// The buffer, to write within `area`.
    pub(super) fn touch(&mut self, area: Rect) -> &mut Buffer {
        let columns = self.columns(area);
        for touched in self.touched.iter_mut().skip(area.y.into()).take(area.height.into()) {
            *touched = if Range::is_empty(touched) {
                columns.clone()
            } else {
                touched.start.min(columns.start)..touched.end.max(columns.end)
            };
        }
        &mut self.buffer
    }

    /// The cells of `area` that are inside the frame, to write to.
    pub(super) fn rows(&mut self, area: Rect) -> impl Iterator<Item = &mut [Cell]> {
        let (columns, width) = (self.columns(area), usize::from(self.buffer.area.width));
        let rows = self.touch(area).content.chunks_mut(width.max(1));
        rows.skip(area.y.into()).take(area.height.into()).map(move |row| &mut row[columns.clone()])
    }

    /// Each run of cells written to since the last call, with the index of its first.
    pub(super) fn take_touched(&mut self) -> impl Iterator<Item = (usize, &[Cell])> {
        let Buffer { area, content } = &self.buffer;
        let rows = self.touched.iter_mut().map(std::mem::take).enumerate();
        rows.filter(|(_, columns)| !columns.is_empty()).map(|(y, columns)| {
            let first = y * usize::from(area.width) + columns.start;
            (first, &content[first..first + columns.len()])
        })
    }

    fn columns(&self, area: Rect) -> Range<usize> {
        let width = self.buffer.area.width;
        area.x.min(width).into()..area.right().min(width).into()
    }
}
