//! The rules of a level: a goal to reach within a number of moves, each resolved at once.

mod cells;
mod goal;
mod grid;
mod group;
mod piece;
mod wave;

use ficha_sdk::prelude::*;

pub use cells::{Axis, Cells};
pub use goal::{Goal, State};
pub use grid::{Grid, Layout};
pub use piece::{Pair, Piece, Special};
pub use wave::{Blast, Cause, Reach, Wave};

use crate::flavour::Flavour;
use crate::swap::Swap;

/// What each move that a winner has left over scores.
pub const SPARE_MOVE_POINTS: u32 = 500;
const HIGHEST_MULTIPLIER: u32 = 5;

/// A level of the journey.
#[derive(Debug)]
pub struct Level {
    /// In English and in Spanish.
    pub name: [&'static str; 2],
    pub colours: usize,
    pub moves: u8,
    pub goals: &'static [Goal],
    /// The scores for two stars and for three. Any win earns one.
    pub stars: [u32; 2],
    pub layout: Layout,
}

impl Level {
    pub fn flavours(&self) -> &'static [Flavour] {
        &Flavour::ALL[..self.colours]
    }

    pub fn is_won(&self, state: &State) -> bool {
        self.goals.iter().all(|goal| goal.missing(state) == 0)
    }
}

/// A wave, and the board once its gaps are filled.
#[derive(Debug)]
pub struct Step {
    pub wave: Wave,
    pub filled: Grid,
}

/// Clears and refills until the board is at rest. Each step is taken as the iterator comes to it.
pub fn cascade(
    state: &mut State,
    mut cause: Cause,
    flavours: &[Flavour],
    rng: &mut Rng,
) -> impl Iterator<Item = Step> {
    (1..).map_while(move |number: u32| {
        let wave = Wave::next(state, cause, number.min(HIGHEST_MULTIPLIER))?;
        cause = Cause::Fall;
        *state = wave.cleared;
        state.grid.fall(flavours, rng);
        Some(Step { wave, filled: state.grid })
    })
}

/// What the spare moves of a win became.
#[derive(Debug)]
pub struct Finale {
    /// For each spare move, the candy that it made striped, if any plain one was left.
    pub striped: Vec<Option<(Position, Piece)>>,
    pub steps: Vec<Step>,
    pub points: u32,
}

/// What a move did, in order.
#[derive(Debug)]
pub struct MoveReport {
    pub steps: Vec<Step>,
    pub finale: Option<Finale>,
    /// The cell that chocolate spread to.
    pub spread: Option<Position>,
    /// The new board, if no legal swap was left.
    pub reshuffled: Option<Grid>,
}

/// How a level ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    OutOfMoves,
    /// No reshuffle gave a legal swap.
    Blocked,
    GaveUp,
}

/// One attempt at a level.
#[derive(Debug)]
pub struct Round {
    pub level: &'static Level,
    pub state: State,
    /// The moves made so far.
    pub moves: u8,
    /// The points of the last move, without any finale.
    pub last: u32,
    pub ending: Option<Ending>,
    /// Deals the refills, so the computer player must never see it.
    rng: Rng,
}

impl Round {
    pub fn new(level: &'static Level, mut rng: Rng) -> Self {
        let state = State::new(Grid::deal(&level.layout, level.flavours(), &mut rng));
        Self { level, state, moves: 0, last: 0, ending: None, rng }
    }

    pub fn moves_left(&self) -> u8 {
        self.level.moves - self.moves
    }

    /// From 1 to 3 once the level is won, and otherwise 0.
    pub fn stars(&self) -> u8 {
        let extra = self.level.stars.map(|least| u8::from(self.state.score >= least));
        if self.ending == Some(Ending::Won) { 1 + extra.iter().sum::<u8>() } else { 0 }
    }

    pub fn give_up(&mut self) {
        self.ending.get_or_insert(Ending::GaveUp);
    }

    /// Makes a move. A swap that clears nothing is no move, and changes nothing.
    pub fn play(&mut self, swap: Swap) -> Option<MoveReport> {
        if self.ending.is_some() || !self.state.grid.allows(swap) {
            return None;
        }
        let before = self.state;
        let steps = self.cascade(Cause::Swap(swap));
        let mut report = MoveReport { steps, finale: None, spread: None, reshuffled: None };
        self.moves += 1;
        self.last = self.state.score - before.score;
        if self.level.is_won(&self.state) {
            self.ending = Some(Ending::Won);
            report.finale = Some(self.finale());
        } else if self.moves_left() == 0 {
            self.ending = Some(Ending::OutOfMoves);
        } else {
            if Goal::Chocolate.missing(&self.state) == Goal::Chocolate.missing(&before) {
                report.spread = self.spread_chocolate();
            }
            if self.state.grid.is_stuck() {
                report.reshuffled = self.reshuffle();
            }
        }
        Some(report)
    }

    fn cascade(&mut self, cause: Cause) -> Vec<Step> {
        cascade(&mut self.state, cause, self.level.flavours(), &mut self.rng).collect()
    }

    fn finale(&mut self) -> Finale {
        let before = self.state.score;
        self.state.score += SPARE_MOVE_POINTS * u32::from(self.moves_left());
        let axes = Axis::BOTH.into_iter().cycle().take(self.moves_left().into());
        let striped = axes.map(|axis| self.stripe_a_candy(axis)).collect();
        let steps = self.cascade(Cause::Finale);
        Finale { striped, steps, points: self.state.score - before }
    }

    fn stripe_a_candy(&mut self, axis: Axis) -> Option<(Position, Piece)> {
        let cell = self.random_cell(self.state.grid.find(Piece::is_plain))?;
        let piece = &mut self.state.grid[cell];
        *piece = Piece::Striped(piece.flavour()?, axis);
        Some((cell, *piece))
    }

    fn spread_chocolate(&mut self) -> Option<Position> {
        let grid = &self.state.grid;
        let beside = grid.find(|piece| piece == Piece::Chocolate).with_neighbours();
        let cell = self.random_cell(beside & grid.find(Piece::is_plain))?;
        self.state.grid[cell] = Piece::Chocolate;
        Some(cell)
    }

    fn reshuffle(&mut self) -> Option<Grid> {
        let reshuffled = self.state.grid.reshuffled(&mut self.rng);
        match reshuffled {
            Some(grid) => self.state.grid = grid,
            None => self.ending = Some(Ending::Blocked),
        }
        reshuffled
    }

    fn random_cell(&mut self, cells: Cells) -> Option<Position> {
        let index = (!cells.is_empty()).then(|| self.rng.random_range(0..cells.len()))?;
        cells.iter().nth(index as usize)
    }
}
