//! A board by itself, as large as it can be. One that does not fit shrinks to half a character a cell.

use ratatui_core::layout::Rect;

use crate::contract::{Board, Colour, Hue, Style, Tile};
use crate::render::view::{Layout, Placed, Staging};
use crate::render::{Canvas, centred};

const PAPER: Colour = Colour::Named(Hue::Paper);

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    board: &Board,
    staging: Option<Staging<'_>>,
) {
    if let Some((staging, graphics)) = staging.zip(canvas.look.graphics)
        && staging.scene.hides_tiles_of(board)
    {
        let placed = Placed::stretched(board, area, graphics.cell, !board.has_own_walls());
        return placed.draw(canvas, board, &[], Some(staging));
    }
    let fitting = Layout::alone(board, area.as_size(), canvas.look);
    let can_shrink = canvas.look.is_rich()
        && board.width <= area.width
        && board.height.div_ceil(2) <= area.height;
    if fitting.is_some() || !can_shrink {
        let (scale, framed) = fitting.unwrap_or((1, true));
        return Placed::framed(board, area, scale, framed).draw(canvas, board, &[], staging);
    }

    let rows: Vec<Vec<_>> = board.rows().map(|row| row.map(colour).collect()).collect();
    for (line, pair) in
        centred(area, board.width, board.height.div_ceil(2)).rows().zip(rows.chunks(2))
    {
        for (at, (spot, upper)) in line.columns().zip(&pair[0]).enumerate() {
            let lower = pair.get(1).map_or(PAPER, |lower| lower[at]);
            // Paper goes behind, where it can be the terminal's own.
            let (half, foreground, background) = match *upper {
                upper if upper == lower => (" ", upper, lower),
                PAPER => ("▄", lower, PAPER),
                upper => ("▀", upper, lower),
            };
            let (foreground, background) = (Some(foreground), Some(background));
            canvas.text(spot, half, Style { foreground, background, ..Style::default() });
        }
    }
}

/// The colour that stands out most in a tile.
fn colour(tile: &Tile) -> Colour {
    let Style { foreground, background, emphasis } = tile.style;
    let is_faint =
        !emphasis.reverse && tile.glyph.chars().all(|character| " .·".contains(character));
    if is_faint {
        background.unwrap_or(PAPER)
    } else {
        foreground.unwrap_or(Colour::Named(Hue::Ink))
    }
}
