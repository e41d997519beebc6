//! A board by itself, as large as it can be. One that does not fit shrinks to half a character a cell.

use ratatui::layout::Rect;

use crate::contract::{Board, Colour, Hue, Style, Tile};
use crate::front::screen::draw::{Canvas, centred};
use crate::front::screen::stage::{Layout, Placed};

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, board: &Board) {
    let fitting = Layout::alone(board, area.as_size(), canvas.look);
    let can_shrink = canvas.look.is_rich()
        && board.width <= area.width
        && board.height.div_ceil(2) <= area.height;
    if fitting.is_some() || !can_shrink {
        let (scale, framed) = fitting.unwrap_or((1, true));
        return Placed::framed(board, area, scale, framed).draw(canvas, board, &[]);
    }

    let rows: Vec<Vec<_>> = board.rows().map(|row| row.map(colour).collect()).collect();
    for (line, pair) in
        centred(area, board.width, board.height.div_ceil(2)).rows().zip(rows.chunks(2))
    {
        for (at, (spot, upper)) in line.columns().zip(&pair[0]).enumerate() {
            let style = Style {
                foreground: Some(*upper),
                background: pair.get(1).map(|lower| lower[at]),
                ..Style::default()
            };
            canvas.text(spot, "▀", style);
        }
    }
}

/// The colour that stands out most in a tile.
fn colour(tile: &Tile) -> Colour {
    let Style { foreground, background, emphasis } = tile.style;
    let is_faint =
        !emphasis.reverse && tile.glyph.chars().all(|character| " .·".contains(character));
    if is_faint {
        background.unwrap_or(Colour::Named(Hue::Paper))
    } else {
        foreground.unwrap_or(Colour::Named(Hue::Ink))
    }
}
