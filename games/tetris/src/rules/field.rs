//! What every mode has: the placed blocks, the counts, the notices and the ending.

use ficha_sdk::Messages;

use super::clear::ROW_POINTS;
use super::event::{Event, FullRow};
use super::grid::{ALL_ROWS, Grid, RowSet, WIDTH, row_index};
use super::notice::Notice;
use super::piece::{Block, Piece};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The pieces asked for are placed, the sprint's rows are cleared, or the ultra's time is up.
    Completed,
    NoRoom,
    Quit,
}

#[derive(Debug, Default)]
pub struct Field {
    grid: Grid,
    /// The same cells as `grid`, with what only the view needs.
    blocks: [[Option<Block>; WIDTH as usize]; ALL_ROWS],
    pub pieces: i64,
    pub lines: i64,
    pub score: i64,
    pub notices: Messages<Notice>,
    /// Those that nobody has taken yet.
    pub events: Vec<Event>,
    pub ending: Option<Ending>,
}

impl Field {
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn block(&self, row: i8, column: i8) -> Option<Block> {
        self.blocks[row_index(row)][column as usize]
    }

    pub fn row(&self, row: i8) -> &[Option<Block>; WIDTH as usize] {
        &self.blocks[row_index(row)]
    }

    /// Places a piece that fits, and clears the rows that it completes. It scores nothing.
    pub fn place(&mut self, piece: Piece) -> RowSet {
        for block in self.blocks.as_flattened_mut().iter_mut().flatten() {
            block.is_last = false;
        }
        let block = Block { kind: Some(piece.kind), is_last: true };
        for (row, column) in piece.cells() {
            self.blocks[row_index(row)][column as usize] = Some(block);
        }
        let cleared = self.grid.place(piece);
        if cleared.count() > 0 {
            let rows = (piece.row..=piece.bottom()).filter(|&row| cleared.contains(row));
            let rows = rows.map(|row| FullRow { row, blocks: self.blocks[row_index(row)] });
            self.events.push(Event::Cleared(rows.collect()));
        }
        cleared.remove_from(&mut self.blocks);
        self.pieces += 1;
        self.lines += i64::from(cleared.count());
        cleared
    }

    /// Places a piece and scores its rows with no bonus, as the turn-based modes do.
    pub fn place_and_score(&mut self, piece: Piece) {
        let rows = self.place(piece).count();
        if rows > 0 {
            let points = ROW_POINTS[usize::from(rows)];
            self.add_points(points);
            self.notices.push(Notice::RowsCleared { rows, points });
        }
    }

    /// Pushes a row of garbage in from below. Returns whether there was room for it.
    pub fn raise(&mut self, hole: i8) -> bool {
        let has_room = self.grid.raise(hole);
        if has_room {
            let mut row = [Some(Block { kind: None, is_last: false }); WIDTH as usize];
            row[hole as usize] = None;
            self.blocks.rotate_left(1);
            self.blocks[ALL_ROWS - 1] = row;
        }
        has_room
    }

    /// Ends the match for want of room.
    pub fn top_out(&mut self) {
        self.ending = Some(Ending::NoRoom);
        self.events.push(Event::ToppedOut);
    }

    pub fn add_points(&mut self, points: i64) {
        self.score = self.score.saturating_add(points);
    }

    /// Fills the bottom rows from a drawing in which `#` is a block.
    #[cfg(test)]
    pub fn fill_bottom_rows(&mut self, drawing: &[&str]) {
        for (row, cells) in (0..super::grid::HEIGHT).rev().zip(drawing.iter().rev()) {
            for (column, _) in cells.match_indices('#') {
                self.grid.take(row, column as i8);
                self.blocks[row_index(row)][column] =
                    Some(Block { kind: Some(super::piece::Kind::J), is_last: false });
            }
        }
    }
}
