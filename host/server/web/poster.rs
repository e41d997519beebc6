//! Games' boards side by side, in the shape that chats show for a link.

use std::sync::Arc;

use ratatui_core::layout::Size;

use crate::contract::{Colour, Hue, View};
use crate::look::Palette;
use crate::render::Bitmap;
use crate::render::view::photograph;

const SIZE: Size = Size::new(1200, 630);
const MARGIN: usize = 24;
/// A board with more cells would take long to draw, and show nothing at this size.
const MOST_CELLS: usize = 64 * 64;

/// As a PNG. `None` for no views.
pub(super) fn draw(views: &[Arc<View>]) -> Option<Vec<u8>> {
    let (width, height) = (usize::from(SIZE.width), usize::from(SIZE.height));
    let [red, green, blue] = Palette::Dark.rgb(Colour::Named(Hue::Paper));
    let mut pixels = vec![[red, green, blue, u8::MAX]; width * height];
    let slot = (width - MARGIN).checked_div(views.len())?;
    for (index, view) in
        views.iter().enumerate().filter(|(_, view)| view.board.cells.len() <= MOST_CELLS)
    {
        let board = photograph(&main_board(view), Palette::Dark);
        let from = [board.size.width, board.size.height].map(usize::from);
        let across = (slot - MARGIN).min((height - 2 * MARGIN) * from[0] / from[1]);
        let down = across * from[1] / from[0];
        let (left, top) = ((MARGIN + slot - across) / 2 + index * slot, (height - down) / 2);
        for (y, x) in (0..down).flat_map(|y| (0..across).map(move |x| (y, x))) {
            pixels[(top + y) * width + left + x] =
                board.pixels[y * from[1] / down * from[0] + x * from[0] / across];
        }
    }
    Bitmap { size: SIZE, pixels }.to_png().ok()
}

/// A photograph leaves text out, so a tile that has only a glyph becomes a block of its colour.
fn main_board(view: &View) -> View {
    let mut view = View { side_boards: Vec::new(), ..view.clone() };
    // As on the page, a cell of a few columns is square.
    if (3..=5).contains(&view.board.cell_width) {
        view.board.cell_width = 2;
    }
    let has_pictures = view.scene.as_ref().is_some_and(|scene| !scene.assets.pictures.is_empty());
    for tile in
        view.board.palette.iter_mut().filter(|tile| !has_pictures && !tile.glyph.trim().is_empty())
    {
        tile.style.background = tile.style.foreground.or(Some(Colour::Named(Hue::Ink)));
    }
    view
}
