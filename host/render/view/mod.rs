//! The full screen's renderer of views: boards, stats, panels, messages and the prompt.

mod board;
mod column;
mod layout;
mod panels;
mod photograph;
mod placed;
mod staging;
#[cfg(test)]
mod tests;
mod tile;

use ratatui_core::layout::{Position as Point, Rect};

pub(crate) use layout::Layout;
pub(crate) use layout::smallest_size;
pub(crate) use photograph::photograph;
pub(crate) use placed::Placed;
pub(crate) use staging::Staging;

use crate::contract::{Message, Place, Position, View};
use crate::render::{Canvas, Field};
use column::Column;
use layout::Arrangement;

/// A view, with what the front end adds to it.
#[derive(Clone, Copy)]
pub(crate) struct ViewWidget<'a> {
    pub view: &'a View,
    /// What has been typed at the prompt, where someone can type.
    pub typed: Option<&'a Field>,
    /// The view's messages that are to be shown.
    pub news: &'a [Message],
    /// How many rows panels that do not fit are scrolled by.
    pub scroll: isize,
    /// Cells of the main board that a hint points at.
    pub hinted: &'a [Position],
    pub staging: Option<Staging<'a>>,
}

/// Where a view was drawn, for telling what a click or the wheel means.
#[derive(Default)]
pub(crate) struct Drawn {
    boards: Vec<(String, Placed)>,
    /// `None` if every panel is whole.
    pub cut_panels: Option<CutPanels>,
}

#[derive(Clone, Copy)]
pub(crate) struct CutPanels {
    /// How far they could follow [`ViewWidget::scroll`].
    pub scroll: isize,
    /// The fewest rows that any of them shows.
    pub rows: usize,
}

impl<'a> ViewWidget<'a> {
    /// A view with nothing added.
    pub fn of(view: &'a View) -> Self {
        Self { view, typed: None, news: &[], scroll: 0, hinted: &[], staging: None }
    }

    /// Draws it in the middle of `body`.
    pub fn draw(&self, canvas: &mut Canvas<'_>, body: Rect, layout: &Layout) -> Drawn {
        let view = self.view;
        let areas = layout.areas(body);
        let in_cells = || Placed::framed(&view.board, areas.main, layout.scale, layout.framed);
        let has_pictures =
            self.staging.is_some_and(|staging| !staging.scene.assets.pictures.is_empty());
        let main = match canvas.look.graphics {
            Some(graphics) if has_pictures && layout.is_stretched => {
                Placed::stretched(&view.board, areas.main, graphics.cell, layout.framed)
            }
            Some(_) if has_pictures => in_cells().by_pages(&view.board),
            _ => in_cells(),
        };
        main.draw(canvas, &view.board, self.hinted, self.staging);
        let mut drawn = Drawn { boards: vec![(view.board.id.clone(), main)], cut_panels: None };

        let column = |area| Column::new(area, layout, self);
        let (mut left, mut right, mut below) =
            (column(areas.left), column(areas.right), column(areas.below));
        match layout.arrangement {
            Arrangement::Beside => {
                left.boards(canvas, &mut drawn, Place::Left);
                if areas.left.is_empty() { &mut right } else { &mut left }.stats(canvas);
                left.panels_and_talk(canvas, &mut drawn, |place| place == Place::Left, false);
                right.boards(canvas, &mut drawn, Place::Right);
                right.panels_and_talk(canvas, &mut drawn, |place| place == Place::Right, true);
                below.boards_in_a_row(canvas, &mut drawn, |place| place == Place::Below);
                below.panels_and_talk(canvas, &mut drawn, |place| place == Place::Below, false);
            }
            Arrangement::Stacked => {
                below.stats_in_a_row(canvas);
                below.boards_in_a_row(canvas, &mut drawn, |_| true);
                below.panels_and_talk(canvas, &mut drawn, |_| true, true);
            }
            Arrangement::Narrow { are_stats_below } => {
                for place in [Place::Left, Place::Right, Place::Below] {
                    right.boards(canvas, &mut drawn, place);
                }
                if are_stats_below {
                    below.stats_in_a_row(canvas);
                } else {
                    right.stats(canvas);
                }
                right.panels_and_talk(canvas, &mut drawn, |_| true, layout.is_real_time);
                below.panels_and_talk(canvas, &mut drawn, |_| false, !layout.is_real_time);
            }
        }
        drawn
    }
}

impl Drawn {
    /// Where the main board's cells are.
    pub fn main_area(&self) -> Option<Rect> {
        self.boards.first().map(|(_, placed)| placed.grid)
    }

    /// Draws the main board again, over whatever has covered it.
    pub fn redraw_main(&self, canvas: &mut Canvas<'_>, view: &View, staging: Option<Staging<'_>>) {
        if let Some((_, placed)) = self.boards.first() {
            placed.draw(canvas, &view.board, &[], staging);
        }
    }

    /// How far the panels could be scrolled.
    pub fn scroll(&self) -> isize {
        self.cut_panels.map_or(0, |cut| cut.scroll)
    }

    /// Where `rows` more of scrolling lead from `scroll`: a page at most.
    pub fn scrolled(&self, scroll: isize, rows: isize) -> isize {
        self.cut_panels.map_or(0, |cut| {
            let most = cut.rows.saturating_sub(1).max(1).cast_signed();
            scroll.saturating_add(rows.clamp(-most, most))
        })
    }

    /// The neighbour of the cell at `start` on that board, on the side to which a drag to `end` has mostly gone.
    /// `None` if it has not left that cell, or the board ends there.
    pub fn swiped_to(&self, board: &str, start: Point, end: Point) -> Option<Position> {
        self.boards.iter().find(|(id, _)| id == board)?.1.swiped_to(start, end)
    }

    /// The board's id and the cell at a point of the screen.
    pub fn cell_at(&self, point: Point) -> Option<(&str, Position)> {
        self.boards.iter().find_map(|(id, placed)| Some((id.as_str(), placed.cell_at(point)?)))
    }
}
