//! The rules: ten moves, each resolved at once.

mod column;
mod grid;

use ficha_sdk::Rng;

#[cfg(test)]
pub use column::Column;
pub use grid::{Block, Grid};

use crate::flavour::Flavour;
use crate::swap::Swap;

/// The moves in a game.
pub const MOVES: u8 = 10;

/// A type of board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Fixed,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Fixed];

    fn flavours(self) -> &'static [Flavour] {
        match self {
            Self::Easy | Self::Fixed => &Flavour::ALL[..3],
            Self::Medium => &Flavour::ALL[..4],
            Self::Hard => &Flavour::ALL[..5],
        }
    }
}

/// Blocks that vanished together.
#[derive(Debug)]
pub struct Wave {
    pub blocks: Vec<Block>,
    /// The board once the candies have fallen and the top is filled.
    pub after: Grid,
}

/// What a move did.
#[derive(Debug)]
pub struct MoveReport {
    /// The blocks that the swap made, then each cascade.
    pub waves: Vec<Wave>,
    /// The new board, if the last wave left no legal swap.
    pub reshuffled: Option<Grid>,
}

/// One game.
#[derive(Debug)]
pub struct Round {
    pub grid: Grid,
    pub flavours: &'static [Flavour],
    pub score: u32,
    /// The points of the last move.
    pub last: u32,
    /// The moves made so far.
    pub moves: u8,
    /// Deals the refills, so the computer player must never see it.
    rng: Rng,
    stopped: bool,
}

impl Round {
    pub fn new(level: Level, mut rng: Rng) -> Self {
        let flavours = level.flavours();
        let grid =
            if level == Level::Fixed { Grid::fixed() } else { Grid::deal(flavours, &mut rng) };
        Self { grid, flavours, score: 0, last: 0, moves: 0, rng, stopped: false }
    }

    pub fn moves_left(&self) -> u8 {
        if self.stopped { 0 } else { MOVES - self.moves }
    }

    pub fn is_over(&self) -> bool {
        self.moves_left() == 0
    }

    /// Ends the game early, keeping the score.
    pub fn stop(&mut self) {
        self.stopped = true;
    }

    /// Makes a move. A swap that makes no block is no move, and changes nothing.
    pub fn play(&mut self, swap: Swap) -> Option<MoveReport> {
        if self.is_over() || !self.grid.allows(swap) {
            return None;
        }
        self.grid = self.grid.swapped(swap);
        let waves: Vec<_> = std::iter::from_fn(|| self.clear_wave()).collect();
        self.last = waves.iter().flat_map(|wave| &wave.blocks).map(Block::points).sum();
        self.score += self.last;
        self.moves += 1;
        let reshuffled = (!self.is_over() && self.grid.is_stuck()).then(|| {
            self.grid.reshuffle(&mut self.rng);
            self.grid
        });
        Some(MoveReport { waves, reshuffled })
    }

    fn clear_wave(&mut self) -> Option<Wave> {
        let blocks = self.grid.blocks();
        if blocks.is_empty() {
            return None;
        }
        for column in &mut self.grid.0 {
            column.clear(&mut || Flavour::random(self.flavours, &mut self.rng));
        }
        Some(Wave { blocks, after: self.grid })
    }
}
