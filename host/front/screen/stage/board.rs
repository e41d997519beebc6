use ratatui::buffer::Cell;
use ratatui::layout::{Margin, Position as Point, Rect, Size};

use crate::contract::{Board, Emphasis, Focus, Hue, Position, Style, Tile};
use crate::front::screen::draw::{ACCENT, Canvas, cells, centred};
use crate::look::Colours;
use crate::text::width;

const WIDEST_ROW_LABEL: usize = 8;

/// A board's place on the screen.
#[derive(Clone, Copy, Debug)]
pub(in crate::front::screen) struct Placed {
    /// The cells that are in sight, without frame and labels.
    grid: Rect,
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
    /// In the middle of `area`. If it does not fit, the part around its focus is in sight.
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
        let mut pictures: Vec<Option<Vec<Vec<Cell>>>> = vec![None; board.palette.len()];
        for (position, area) in self.cells_in_sight() {
            let index = usize::from(
                board.cells[usize::from(position.row) * usize::from(board.width)
                    + usize::from(position.column)],
            );
            let picture = pictures[index]
                .get_or_insert_with(|| picture(canvas, &board.palette[index], self.cell));
            for (row, run) in area.rows().zip(picture) {
                canvas.put(row, run);
            }
            if hinted.contains(&position) {
                canvas.backlight(area, Hue::Muted);
            } else if board.focus == Focus::Cursor(position) {
                mark_cursor(canvas, area);
            }
        }
        self.draw_labels(canvas, board);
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

/// A tile as rows of cells: its largest sprite that fits, else its glyph, repeated or centred.
fn picture(canvas: &Canvas<'_>, tile: &Tile, cell: Size) -> Vec<Vec<Cell>> {
    let style = tile_style(canvas, tile);
    let glyph = canvas.look.glyph(tile);
    let sprites = tile
        .sprites
        .iter()
        .filter(|sprite| canvas.look.is_rich() && cells(sprite.rows.len()) <= cell.height);
    let rows = match sprites.max_by_key(|sprite| sprite.rows.len()) {
        Some(sprite) if !tile.fill || cells(sprite.rows.len()) == cell.height => {
            sprite.rows.clone()
        }
        _ if tile.fill && cell.height > 1 => {
            vec![glyph.repeat(usize::from(cell.width) / width(glyph).max(1)); cell.height.into()]
        }
        _ => vec![glyph.into()],
    };
    let top = (usize::from(cell.height) - rows.len()) / 2;
    let blank = canvas.blank(style);
    let row = |at: usize| {
        let text = at.checked_sub(top).and_then(|at| rows.get(at)).map_or("", String::as_str);
        let run = canvas.shape(text, style, cell.width);
        let mut padded = vec![blank.clone(); (usize::from(cell.width) - run.len()) / 2];
        padded.extend(run);
        padded.resize(cell.width.into(), blank.clone());
        padded
    };
    (0..cell.height.into()).map(row).collect()
}

/// Without colour, reverse video is kept for the cursor.
fn tile_style(canvas: &Canvas<'_>, tile: &Tile) -> Style {
    let reverse = tile.style.emphasis.reverse && canvas.look.colours != Colours::None;
    Style { emphasis: Emphasis { reverse, ..tile.style.emphasis }, ..tile.style }
}

/// Brackets a cell where its sides are free. One that its tile fills has ink put behind it instead.
fn mark_cursor(canvas: &mut Canvas<'_>, area: Rect) {
    let (sides, middle) = ([area.x, area.right() - 1], area.y + (area.height - 1) / 2);
    let is_free = |&x: &u16| area.rows().all(|row| canvas.is_blank(x, row.y));
    if area.width <= 2 || !sides.iter().all(is_free) {
        return canvas.backlight(area, Hue::Ink);
    }
    for (x, bracket) in sides.into_iter().zip(["[", "]"]) {
        canvas.text(Rect::new(x, middle, 1, 1), bracket, Style::default().bold());
    }
    canvas.highlight(area);
}
