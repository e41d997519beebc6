//! How Pac-Man moves.

use ficha_sdk::Direction;

use super::SECOND;
use super::stride::{Speed, Stride};
use crate::maze::{Cell, Maze};

/// He lingers once he has stayed this long within `HAUNT_RADIUS` steps of one cell.
pub const LINGER_TICKS: u16 = 10 * SECOND;
const HAUNT_RADIUS: u8 = 3;

#[derive(Clone, Copy, Debug)]
pub struct Hero {
    pub cell: Cell,
    /// `None` until he is first sent somewhere.
    pub heading: Option<Direction>,
    /// A turn pressed early, which waits for its opening.
    pub early_turn: Option<Direction>,
    pub stride: Stride,
    haunt: Cell,
    ticks_at_haunt: u16,
}

impl Hero {
    pub fn new(cell: Cell) -> Self {
        Self {
            cell,
            heading: None,
            early_turn: None,
            stride: Stride::POISED,
            haunt: cell,
            ticks_at_haunt: 0,
        }
    }

    pub fn steer(&mut self, way: Direction, maze: &Maze) {
        self.early_turn = Some(way);
        self.turn_if_open(maze);
    }

    /// Lets a tick pass. Returns whether he entered a cell.
    pub fn advance(&mut self, speed: Speed, maze: &Maze) -> bool {
        self.ticks_at_haunt = self.ticks_at_haunt.saturating_add(1);
        let Some(next) = self.heading.and_then(|way| maze.exit(self.cell, way)) else {
            self.stride.hold(speed);
            return false;
        };
        if !self.stride.advance(speed) {
            return false;
        }
        self.cell = next;
        self.turn_if_open(maze);
        if maze.distance(self.haunt, next) > HAUNT_RADIUS {
            (self.haunt, self.ticks_at_haunt) = (next, 0);
        }
        true
    }

    pub fn is_lingering(&self) -> bool {
        self.ticks_at_haunt >= LINGER_TICKS
    }

    fn turn_if_open(&mut self, maze: &Maze) {
        if let Some(way) = self.early_turn.take_if(|way| maze.is_open(self.cell, *way)) {
            self.heading = Some(way);
        }
    }
}
