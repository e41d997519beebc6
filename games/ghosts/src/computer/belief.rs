//! What one side knows of the match, as sets of cells that are quick to copy and search.

use super::cells::Cells;
use crate::rules::{Cell, Kind, Match, Side};

/// The chance that a ghost is good: `good` in `of`.
#[derive(Clone, Copy, Debug)]
pub struct Odds {
    pub good: i32,
    pub of: i32,
}

/// One side's ghosts.
#[derive(Clone, Copy, Debug)]
pub struct Team {
    pub side: Side,
    pub ghosts: Cells,
    /// Those whose kind is known, by kind.
    known: [Cells; 2],
    /// How many are left, known or not, by kind.
    left: [u8; 2],
}

impl Team {
    fn new(game: &Match, side: Side, viewer: Side) -> Self {
        let left = [Kind::Good, Kind::Bad].map(|kind| game.left(side, kind));
        let mut team = Self { side, ghosts: Cells::NONE, known: [Cells::NONE; 2], left };
        for cell in Cell::all() {
            if let Some(ghost) = game.ghost_at(cell, Some(viewer)).filter(|seen| seen.side == side)
            {
                team.ghosts.insert(cell);
                if let Some(kind) = ghost.kind.or(ghost.exposed.then_some(Kind::Bad)) {
                    team.learn(cell, kind);
                }
            }
        }
        team
    }

    pub const fn left(&self, kind: Kind) -> u8 {
        self.left[kind as usize]
    }

    pub const fn known(&self, kind: Kind) -> Cells {
        self.known[kind as usize]
    }

    pub const fn unknown(&self) -> Cells {
        self.ghosts.without(self.known(Kind::Good)).without(self.known(Kind::Bad))
    }

    /// The odds for each of the [`unknown`](Self::unknown) ghosts.
    pub fn unknown_odds(&self) -> Odds {
        let hidden = |kind| i32::from(self.left(kind)) - self.known(kind).len() as i32;
        Odds { good: hidden(Kind::Good), of: hidden(Kind::Good) + hidden(Kind::Bad) }
    }

    pub fn odds(&self, ghost: Cell) -> Odds {
        if self.unknown().contains(ghost) {
            self.unknown_odds()
        } else {
            Odds { good: self.known(Kind::Good).contains(ghost).into(), of: 1 }
        }
    }

    pub const fn destinations(&self, ghost: Cell) -> Cells {
        Cells::around(ghost).without(self.ghosts)
    }

    pub const fn learn(&mut self, ghost: Cell, kind: Kind) {
        self.known[kind as usize].insert(ghost);
    }

    pub fn shift(&mut self, from: Cell, to: Cell) {
        let [good, bad] = &mut self.known;
        for cells in [&mut self.ghosts, good, bad] {
            cells.shift(from, to);
        }
    }

    pub const fn lose(&mut self, ghost: Cell, kind: Kind) {
        self.ghosts.remove(ghost);
        self.known[kind as usize].remove(ghost);
        self.left[kind as usize] -= 1;
    }
}

/// A position, of which only some kinds are known.
#[derive(Clone, Copy, Debug)]
pub struct Belief {
    pub mover: Team,
    pub opponent: Team,
}

impl Belief {
    /// What `side`, whose turn it is, knows.
    pub fn new(game: &Match, side: Side) -> Self {
        Self { mover: Team::new(game, side, side), opponent: Team::new(game, side.other(), side) }
    }

    /// The same position, with the other side to move.
    pub const fn passed(self) -> Self {
        Self { mover: self.opponent, opponent: self.mover }
    }
}
