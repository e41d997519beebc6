//! Draws a board in its place: its frame, labels, cells and marks.

use ratatui_core::buffer::Cell;
use ratatui_core::layout::{Margin, Rect};

use super::placed::{Placed, label_room};
use super::staging::Staging;
use super::tile::{mark, picture};
use crate::contract::{Board, Focus, Hue, Position, Style};
use crate::render::{ACCENT, Canvas, cells, centred};
use crate::text::width;

impl Placed {
    pub fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        board: &Board,
        hinted: &[Position],
        staging: Option<Staging<'_>>,
    ) {
        if self.grid.is_empty() {
            return;
        }
        if self.framed {
            self.draw_frame(canvas, board);
        }
        if staging.is_some_and(|staging| staging.scene.hides_tiles_of(board)) {
            canvas.fill(self.grid, Style::default());
        } else {
            self.draw_cells(canvas, board, staging);
        }
        if !self.is_stretched() {
            self.draw_labels(canvas, board);
        }
        let has_pictures = staging.is_some_and(|staging| staging.draw(canvas, self, board, hinted));
        let has_marks = !hinted.is_empty() || matches!(board.focus, Focus::Cursor(_));
        if has_marks && !has_pictures && !self.is_stretched() {
            self.draw_marks(canvas, board, hinted);
        }
    }

    fn draw_cells(&self, canvas: &mut Canvas<'_>, board: &Board, staging: Option<Staging<'_>>) {
        let mut pictures: Vec<Option<Vec<Vec<Cell>>>> = vec![None; board.palette.len()];
        for (position, area) in self.cells_in_sight() {
            let index = usize::from(board.cells[board.index_of(position)]);
            let picture = pictures[index].get_or_insert_with(|| {
                let tile = &board.palette[index];
                if !staging.is_some_and(|staging| staging.replaces(board, tile)) {
                    return picture(canvas, tile, self.cell, board.focus);
                }
                let blank =
                    canvas.blank(Style { background: tile.style.background, ..Style::default() });
                vec![vec![blank; self.cell.width.into()]; self.cell.height.into()]
            });
            for (row, run) in area.rows().zip(picture) {
                canvas.put(row, run);
            }
        }
    }

    fn draw_marks(&self, canvas: &mut Canvas<'_>, board: &Board, hinted: &[Position]) {
        for (position, area) in self.cells_in_sight() {
            if hinted.contains(&position) {
                // Cells side by side share one pair of brackets.
                let ends = [-1, 1].map(|step| {
                    !hinted.contains(&Position {
                        column: position.column.wrapping_add_signed(step),
                        ..position
                    })
                });
                mark(canvas, area, ends, Hue::Cyan);
            } else if board.focus == Focus::Cursor(position) {
                mark(canvas, area, [true; 2], Hue::Ink);
            }
        }
    }

    fn draw_frame(&self, canvas: &mut Canvas<'_>, board: &Board) {
        let outer = self.grid.outer(Margin::new(1, 1));
        canvas.frame(outer, Hue::Muted);
        if !board.title.is_empty() {
            let title = format!(" {} ", board.title);
            canvas.text(
                centred(Rect { y: outer.y, height: 1, ..self.grid }, cells(width(&title)), 1),
                &title,
                Hue::Ink,
            );
        }
    }

    /// The labels of the cursor's row and column stand out.
    fn draw_labels(&self, canvas: &mut Canvas<'_>, board: &Board) {
        if board.row_labels.is_empty() && board.column_labels.is_empty() {
            return;
        }
        let cursor = board.focus.position().filter(|&at| board.focus == Focus::Cursor(at));
        let style =
            |is_current| if is_current { Style::from(ACCENT).bold() } else { Hue::Muted.into() };
        let (frame, room) = (u16::from(self.framed), label_room(board).width.saturating_sub(1));
        for (at, area) in self.cells_in_sight() {
            if let Some(label) =
                board.row_labels.get(usize::from(at.row)).filter(|_| area.x == self.grid.x)
            {
                let columns = cells(width(label)).min(room);
                let spot = Rect::new(
                    (area.x - frame).saturating_sub(columns + 1),
                    area.y + (area.height - 1) / 2,
                    columns,
                    1,
                );
                canvas.text(spot, label, style(cursor.is_some_and(|cursor| cursor.row == at.row)));
            }
            if let Some(label) =
                board.column_labels.get(usize::from(at.column)).filter(|_| area.y == self.grid.y)
            {
                let spot = centred(
                    Rect { y: self.grid.bottom() + frame, height: 1, ..area },
                    cells(width(label)),
                    1,
                );
                canvas.text(
                    spot,
                    label,
                    style(cursor.is_some_and(|cursor| cursor.column == at.column)),
                );
            }
        }
    }
}
