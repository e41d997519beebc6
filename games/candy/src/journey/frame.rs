//! One picture of a level, apart from how its tiles are drawn.

use ficha_sdk::Position;

use super::praise::Praise;
use super::rules::{Cells, Pair, Piece, Reach, State};
use crate::flavour::Flavour;

/// How a piece is set off from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Selected,
    Moving,
    Refused,
    /// About to be cleared, or newly made.
    Lit,
    Stuck,
}

/// What a cell shows over its jelly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Piece(Piece, Option<Mark>),
    /// Part of a blast, in the colour of the candy that went off.
    Blast(Reach, Option<Flavour>),
    /// What is left of a piece that was cleared.
    Burst(Option<Flavour>),
    Points(u32),
}

/// A word across the middle of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Banner {
    Praise(Praise),
    Won,
    Reshuffle,
}

/// What the board's title says in place of the level's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caption {
    Pair(Pair),
    Multiplier(u32),
    Bonus,
}

/// The level at one moment of an animation, or at rest.
#[derive(Clone, Debug)]
pub struct Frame {
    pub state: State,
    pub moves_left: u8,
    /// Cells that show something other than their plain piece. Later entries cover earlier ones.
    overlay: Vec<(Position, Look)>,
    pub banner: Option<Banner>,
    pub caption: Option<Caption>,
    /// How many of the latest messages are hidden, because they report what is still to be shown.
    pub pending_notices: usize,
}

impl Frame {
    pub fn new(state: State, moves_left: u8) -> Self {
        Self {
            state,
            moves_left,
            overlay: Vec::new(),
            banner: None,
            caption: None,
            pending_notices: 0,
        }
    }

    pub fn look(&self, cell: Position) -> Look {
        let covering = self.overlay.iter().rfind(|(place, _)| *place == cell);
        covering.map_or(Look::Piece(self.state.grid[cell], None), |&(_, look)| look)
    }

    /// The cells that have `mark`, even where a blast covers it.
    pub fn with_mark(&self, mark: Mark) -> impl Iterator<Item = Position> {
        let has_mark = move |look| matches!(look, Look::Piece(_, Some(its)) if its == mark);
        self.overlay.iter().filter(move |&&(_, look)| has_mark(look)).map(|&(cell, _)| cell)
    }

    /// Whether it shows points or a banner.
    pub fn has_text(&self) -> bool {
        self.banner.is_some()
            || self.overlay.iter().any(|(_, look)| matches!(look, Look::Points(_)))
    }

    /// Shows each of `looks` in its cell, unless that is a hole.
    pub fn covered(mut self, looks: impl IntoIterator<Item = (Position, Look)>) -> Self {
        let grid = &self.state.grid;
        self.overlay.extend(looks.into_iter().filter(|&(cell, _)| grid[cell] != Piece::Hole));
        self
    }

    pub fn marked(self, cells: Cells, mark: Mark) -> Self {
        let grid = self.state.grid;
        self.covered(cells.iter().map(|cell| (cell, Look::Piece(grid[cell], Some(mark)))))
    }

    pub fn under(self, banner: Banner) -> Self {
        Self { banner: Some(banner), ..self }
    }
}
