//! The full screen's renderer of views: boards, stats, panels, messages and the prompt.

mod board;
mod column;
mod layout;
#[cfg(test)]
mod tests;
mod tile;

use ratatui_core::layout::{Position as Point, Rect};

pub(crate) use board::Placed;
pub(crate) use layout::Layout;
pub(crate) use layout::smallest_size;

use crate::contract::{Place, Position, View};
use crate::render::{Canvas, Field};
use column::Column;

/// A view, with what the front end adds to it.
#[derive(Clone, Copy)]
pub(crate) struct ViewWidget<'a> {
    pub view: &'a View,
    /// What has been typed at the prompt, where someone can type.
    pub typed: Option<&'a Field>,
    /// Messages from this number on are news. Older ones fade, or in a real-time mode are not shown.
    pub news_from: u32,
    /// Cells of the main board that a hint points at.
    pub hinted: &'a [Position],
}

/// Where the boards were drawn, for telling what a click means.
#[derive(Default)]
pub(crate) struct Boards(Vec<(String, Placed)>);

impl<'a> ViewWidget<'a> {
    /// A view to be watched.
    pub fn of(view: &'a View) -> Self {
        let news_from = view.messages.last().map_or(0, |last| last.number);
        Self { view, typed: None, news_from, hinted: &[] }
    }

    /// Draws it in the middle of `body`.
    pub fn draw(&self, canvas: &mut Canvas<'_>, body: Rect, layout: &Layout) -> Boards {
        let view = self.view;
        let areas = layout.areas(body);
        let main = Placed::framed(&view.board, areas.main, layout.scale, layout.framed);
        main.draw(canvas, &view.board, self.hinted);
        let mut boards = Boards(vec![(view.board.id.clone(), main)]);

        let column = |area| Column::new(area, layout, self);
        let (mut left, mut right, mut below) =
            (column(areas.left), column(areas.right), column(areas.below));
        if layout.stacked {
            below.stats_in_a_row(canvas);
            below.boards_in_a_row(canvas, &mut boards, |_| true);
            below.panels_and_talk(canvas, |_| true, true);
            return boards;
        }
        left.boards(canvas, &mut boards, Place::Left);
        if areas.left.is_empty() { &mut right } else { &mut left }.stats(canvas);
        left.panels_and_talk(canvas, |place| place == Place::Left, false);
        right.boards(canvas, &mut boards, Place::Right);
        right.panels_and_talk(canvas, |place| place == Place::Right, true);
        below.boards_in_a_row(canvas, &mut boards, |place| place == Place::Below);
        below.panels_and_talk(canvas, |place| place == Place::Below, false);
        boards
    }
}

impl Boards {
    /// Draws the main board again, over whatever has covered it.
    pub fn redraw_main(&self, canvas: &mut Canvas<'_>, view: &View) {
        self.0.iter().take(1).for_each(|(_, placed)| placed.draw(canvas, &view.board, &[]));
    }

    /// Makes a picture of `drawn` one of `view`, if only cells of the main board differ, as after most keys
    /// and ticks. Returns whether it did.
    pub fn touch_up(&self, canvas: &mut Canvas<'_>, drawn: &View, view: &View) -> bool {
        let View { board, side_boards, stats, panels, messages, prompt, .. } = view;
        (stats, messages, prompt, panels, side_boards)
            == (&drawn.stats, &drawn.messages, &drawn.prompt, &drawn.panels, &drawn.side_boards)
            && self.0.first().is_some_and(|(_, main)| main.touch_up(canvas, &drawn.board, board))
    }

    /// The board's id and the cell at a point of the screen.
    pub fn cell_at(&self, point: Point) -> Option<(&str, Position)> {
        self.0.iter().find_map(|(id, placed)| Some((id.as_str(), placed.cell_at(point)?)))
    }
}
