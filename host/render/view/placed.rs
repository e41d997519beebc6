//! Where a board and each of its cells lie on the screen.

use ratatui_core::layout::{Margin, Position as Point, Rect, Size};

use crate::contract::{Board, Position};
use crate::render::{cells, centred};
use crate::text::width;

const WIDEST_ROW_LABEL: usize = 8;

/// A board's place on the screen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placed {
    /// The cells that are visible, without frame and labels.
    pub(super) grid: Rect,
    /// In the screen's cells. Zero for a board that is stretched, as its own do not line up with those.
    pub(super) cell: Size,
    /// The cell at the top left, which is not the board's first when it scrolls.
    pub(super) first: Position,
    /// How many of the board's columns and rows are visible.
    pub(super) shown: Size,
    pub(super) framed: bool,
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

/// The room that a board of pictures alone takes when it fills as much of `room` as it can. `screen` is one cell of
/// the screen, in pixels.
pub(super) fn stretched_size(board: &Board, room: Size, screen: Size, framed: bool) -> Size {
    let frame = 2 * u16::from(framed);
    let inner = Size::new(room.width.saturating_sub(frame), room.height.saturating_sub(frame));
    let cell = fitted_cell(board, inner, screen);
    let needed = |count: u16, cell: u16, screen: u16| {
        (u32::from(count) * u32::from(cell)).div_ceil(screen.into()) as u16
    };
    Size::new(
        needed(board.width, cell.width, screen.width) + frame,
        needed(board.height, cell.height, screen.height) + frame,
    )
}

/// The largest cell, in pixels, with which `board` fits in `room`. It has the shape of its largest scale.
pub(super) fn fitted_cell(board: &Board, room: Size, screen: Size) -> Size {
    let rows = u16::from(board.largest_scale);
    // A cell of the screen is about twice as high as it is wide.
    let (wide, high) = (u32::from(board.cell_columns(rows)), 2 * u32::from(rows));
    let most = |room: u16, pixels: u16, cells: u16| {
        u32::from(room) * u32::from(pixels) / u32::from(cells.max(1))
    };
    let height = most(room.height, screen.height, board.height)
        .min(most(room.width, screen.width, board.width) * high / wide)
        .min(u32::from(screen.height) * u32::from(board.largest_scale));
    Size::new((height * wide / high) as u16, height as u16)
}

pub(super) fn label_room(board: &Board) -> Size {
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
            shown: Size::new(columns, rows),
            framed,
        }
    }

    /// A board of pictures alone, as large as it can be in the middle of `area`.
    pub fn stretched(board: &Board, area: Rect, screen: Size, framed: bool) -> Self {
        let Size { width, height } = stretched_size(board, area.as_size(), screen, framed);
        Self {
            grid: centred(area, width, height).inner(Margin::new(framed.into(), framed.into())),
            cell: Size::ZERO,
            first: Position { row: 0, column: 0 },
            shown: Size::new(board.width, board.height),
            framed,
        }
    }

    /// Has it scroll by several cells at a time. Each step sends all its pictures again, and jolts its figures.
    pub fn by_pages(self, board: &Board) -> Self {
        let paged = |first: u16, shown: u16, all: u16| {
            let step = (shown / 3).max(1);
            if first + shown == all {
                first
            } else {
                ((first + step / 2) / step * step).min(all - shown)
            }
        };
        let row = paged(self.first.row, self.shown.height, board.height);
        let column = paged(self.first.column, self.shown.width, board.width);
        Self { first: Position { row, column }, ..self }
    }

    pub(super) fn is_stretched(&self) -> bool {
        self.cell == Size::ZERO
    }

    pub(super) fn cell_at(&self, point: Point) -> Option<Position> {
        // By the middle of the screen's cell.
        let along = |at: u16, length: u16, shown: u16| {
            ((2 * u32::from(at) + 1) * u32::from(shown) / (2 * u32::from(length))) as u16
        };
        self.grid.contains(point).then(|| Position {
            row: self.first.row + along(point.y - self.grid.y, self.grid.height, self.shown.height),
            column: self.first.column
                + along(point.x - self.grid.x, self.grid.width, self.shown.width),
        })
    }

    pub(super) fn swiped_to(&self, start: Point, end: Point) -> Option<Position> {
        let from = self.cell_at(start).filter(|&from| self.cell_at(end) != Some(from))?;
        // In the board's cells.
        let gone = |start: u16, end: u16, shown: u16, length: u16| {
            (f32::from(end) - f32::from(start)) * f32::from(shown) / f32::from(length)
        };
        let across = gone(start.x, end.x, self.shown.width, self.grid.width);
        let down = gone(start.y, end.y, self.shown.height, self.grid.height);
        let to = if across.abs() > down.abs() {
            Position { column: from.column.checked_add_signed(across.signum() as i16)?, ..from }
        } else {
            Position { row: from.row.checked_add_signed(down.signum() as i16)?, ..from }
        };
        self.positions().find(|&at| at == to)
    }

    /// The board's cells that are visible.
    pub(super) fn positions(&self) -> impl Iterator<Item = Position> {
        let Self { first, shown, .. } = *self;
        let columns = first.column..first.column + shown.width;
        (first.row..first.row + shown.height)
            .flat_map(move |row| columns.clone().map(move |column| Position { row, column }))
    }

    /// The same, each with its place on the screen, unless it is stretched.
    pub(super) fn cells_in_sight(&self) -> impl Iterator<Item = (Position, Rect)> {
        let Self { grid, cell, first, .. } = *self;
        self.positions().map(move |at| {
            let (x, y) =
                ((at.column - first.column) * cell.width, (at.row - first.row) * cell.height);
            (at, Rect::new(grid.x + x, grid.y + y, cell.width, cell.height))
        })
    }
}
