use ratatui_core::buffer::Cell;
use ratatui_core::layout::{Margin, Position as Point, Rect, Size};

use super::tile::{mark, picture};
use crate::contract::{Board, Focus, Hue, Position, Style};
use crate::render::{ACCENT, Canvas, cells, centred};
use crate::text::width;

const WIDEST_ROW_LABEL: usize = 8;

/// A board's place on the screen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placed {
    /// The cells that are visible, without frame and labels.
    pub(super) grid: Rect,
    cell: Size,
    /// The cell at the top left, which is not the board's first when it scrolls.
    first: Position,
    framed: bool,
}

/// The room that a board takes, with its labels.
pub(super) fn outer_size(board: &Board, scale: u16, framed: bool) -> Size {
    if board.is_empty() {
        return Size::ZERO;
    }
    let (labels, frame) = (label_room(board), 2 * u16::from(framed));
    Size::new(
        board.width * board.cell_columns(scale) + labels.width + frame,
        board.height * scale + labels.height + frame,
    )
}

fn label_room(board: &Board) -> Size {
    let widest = board.row_labels.iter().map(|label| width(label).min(WIDEST_ROW_LABEL) + 1).max();
    Size::new(cells(widest.unwrap_or(0)), u16::from(!board.column_labels.is_empty()))
}

impl Placed {
    /// In the middle of `area`. If it does not fit, the part around its focus is shown.
    pub fn framed(board: &Board, area: Rect, scale: u16, framed: bool) -> Self {
        let cell = Size::new(board.cell_columns(scale), scale);
        let (labels, frame) = (label_room(board), u16::from(framed));
        let columns =
            (area.width.saturating_sub(labels.width + 2 * frame) / cell.width).min(board.width);
        let rows =
            (area.height.saturating_sub(labels.height + 2 * frame) / cell.height).min(board.height);
        let (width, height) = (columns * cell.width, rows * cell.height);
        let outer =
            centred(area, width + labels.width + 2 * frame, height + labels.height + 2 * frame);

        let focus = board
            .focus
            .position()
            .unwrap_or(Position { row: board.height / 2, column: board.width / 2 });
        let first = Position {
            row: focus.row.saturating_sub(rows / 2).min(board.height - rows),
            column: focus.column.saturating_sub(columns / 2).min(board.width - columns),
        };
        Self {
            grid: Rect::new(outer.x + labels.width + frame, outer.y + frame, width, height),
            cell,
            first,
            framed,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, board: &Board, hinted: &[Position]) {
        if self.grid.is_empty() {
            return;
        }
        if self.framed {
            self.draw_frame(canvas, board);
        }
        self.draw_cells(canvas, board);
        self.draw_labels(canvas, board);
        if !hinted.is_empty() || matches!(board.focus, Focus::Cursor(_)) {
            self.draw_marks(canvas, board, hinted);
        }
    }

    fn draw_cells(&self, canvas: &mut Canvas<'_>, board: &Board) {
        let mut pictures: Vec<Option<Vec<Vec<Cell>>>> = vec![None; board.palette.len()];
        for (position, area) in self.cells_in_sight() {
            let at =
                usize::from(position.row) * usize::from(board.width) + usize::from(position.column);
            let index = usize::from(board.cells[at]);
            let picture = pictures[index].get_or_insert_with(|| {
                picture(canvas, &board.palette[index], self.cell, board.focus)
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

    pub(super) fn cell_at(&self, point: Point) -> Option<Position> {
        self.grid.contains(point).then(|| Position {
            row: self.first.row + (point.y - self.grid.y) / self.cell.height,
            column: self.first.column + (point.x - self.grid.x) / self.cell.width,
        })
    }

    fn cells_in_sight(&self) -> impl Iterator<Item = (Position, Rect)> {
        let Self { grid, cell, first, .. } = *self;
        let places = (0..grid.height / cell.height)
            .flat_map(move |row| (0..grid.width / cell.width).map(move |column| (row, column)));
        places.map(move |(row, column)| {
            let area = Rect::new(
                grid.x + column * cell.width,
                grid.y + row * cell.height,
                cell.width,
                cell.height,
            );
            (Position { row: first.row + row, column: first.column + column }, area)
        })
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
