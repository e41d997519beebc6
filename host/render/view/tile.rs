//! One cell of a board.

use ratatui_core::buffer::Cell;
use ratatui_core::layout::{Rect, Size};

use crate::contract::{Focus, Hue, Style, Tile};
use crate::look::Colours;
use crate::render::{Canvas, cells};
use crate::text::width;

/// A tile as rows of cells: its largest sprite that fits, else its glyph, repeated or centred.
pub(super) fn picture(
    canvas: &Canvas<'_>,
    tile: &Tile,
    cell: Size,
    focus: Focus,
) -> Vec<Vec<Cell>> {
    let style = tile_style(canvas, tile, focus);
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

/// Without colour, walls are dim so that what moves among them stands out, and reverse video is kept for the
/// cursor unless the board follows a cell instead.
fn tile_style(canvas: &Canvas<'_>, tile: &Tile, focus: Focus) -> Style {
    let mut style = tile.style;
    if canvas.look.colours == Colours::None {
        style.emphasis.reverse &= matches!(focus, Focus::Follow(_));
        style.emphasis.dim |= tile.is_wall();
    }
    style
}

/// Marks a cell in `hue`, and leaves its tile's own colours: the paper behind it lightens, and it gets
/// brackets. A large cell has them outside, as its sprite may fill it, on those of its `sides`, left and right,
/// that are wanted.
pub(super) fn mark(canvas: &mut Canvas<'_>, area: Rect, sides: [bool; 2], hue: Hue) {
    let (left, right, middle) = (area.x, area.right() - 1, area.y + (area.height - 1) / 2);
    let sides_are_free = canvas.is_blank(left, middle) && canvas.is_blank(right, middle);
    let shows = canvas.lighten_paper(area);
    if area.height > 1 && canvas.look.is_rich() {
        for y in area.top()..area.bottom() {
            if sides[0] && left > 0 {
                canvas.overprint(left - 1, y, "▐", "█▌▛▙", hue);
            }
            if sides[1] {
                canvas.overprint(right + 1, y, "▌", "█▐▜▟", hue);
            }
        }
    } else if sides_are_free || !shows {
        canvas.overprint(left, middle, "[", "█", hue);
        canvas.overprint(right, middle, "]", "█", hue);
    }
}
