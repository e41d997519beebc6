//! A view's boards as one bitmap, for golden pictures.

use std::time::Instant;

use ratatui_core::layout::{Rect, Size};

use super::placed::Placed;
use super::staging::Staging;
use crate::contract::{Board, View};
use crate::look::{Charset, Colours, Graphics, Look, Palette, Protocol};
use crate::render::{Bitmap, Canvas, Frame, Motion, pictures};

/// With it, a square cell is 32 pixels a side.
const CELL: Size = Size::new(16, 32);

/// The boards from left to right, a cell apart, with their figures at rest. Text is left out.
pub(crate) fn photograph(view: &View, palette: Palette) -> Bitmap {
    let graphics = Graphics { protocol: Protocol::Sixel, cell: CELL, background: [0; 3] };
    let look = Look {
        charset: Charset::Unicode,
        colours: Colours::True,
        palette,
        keeps_background: false,
        graphics: Some(graphics),
        reduces_motion: true,
    };
    // As far as a bitmap's width can go.
    let most_columns = u16::MAX / CELL.width;
    let mut x = 0;
    let mut place = |board: &Board| {
        let area = Rect::new(
            x,
            0,
            (board.width * board.cell_columns(1)).min(most_columns - x),
            board.height,
        );
        x = (area.right() + 2).min(most_columns);
        area
    };
    let boards: Vec<_> = view
        .boards()
        .filter(|board| !board.is_empty())
        .map(|board| (board, place(board)))
        .collect();
    let all = boards.iter().fold(Rect::new(0, 0, 1, 1), |all, (_, area)| all.union(*area));
    let (mut frame, motion) = (Frame::default(), Motion::default());
    let mut canvas = Canvas::new(&mut frame, all.as_size(), look);
    for (board, area) in boards {
        let bare = Board { row_labels: Vec::new(), column_labels: Vec::new(), ..board.clone() };
        let staging = Staging::of(view, &motion, look, Instant::now());
        Placed::framed(&bare, area, 1, false).draw(&mut canvas, &bare, &[], staging);
    }
    pictures::photograph(&frame.plates, frame.buffer(), graphics, palette)
}
