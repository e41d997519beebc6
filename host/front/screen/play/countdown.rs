//! Draws the countdown's number over the board.

use ratatui_core::layout::{Margin, Rect};

use crate::render::{ACCENT, Canvas, Line, centred};

const DIGITS: [[&str; 5]; 3] = [
    ["  ██  ", "████  ", "  ██  ", "  ██  ", "██████"],
    ["██████", "    ██", "██████", "██    ", "██████"],
    ["██████", "    ██", "  ████", "    ██", "██████"],
];
const MARGIN: Margin = Margin::new(2, 1);

/// `count` is 1, 2 or 3.
pub(super) fn draw(canvas: &mut Canvas<'_>, board: Rect, count: u8) {
    let Some(rows) = DIGITS.get(usize::from(count).wrapping_sub(1)) else { return };
    let (width, height) = (6 + 2 * MARGIN.horizontal, 5 + 2 * MARGIN.vertical);
    let outer = centred(
        if board.width < width || board.height < height { canvas.area() } else { board },
        width,
        height,
    );
    canvas.titled_frame(outer, "");
    canvas.lines(outer.inner(MARGIN), &rows.map(|row| Line::of(row, ACCENT)));
}
