//! How Pac-Man moves.

use ficha_sdk::Direction;

use crate::maze::{Cell, Maze};
use crate::timing::{SECOND, Speed, StepTimer};

/// He is lingering once he has stayed this long within `LINGER_RADIUS` steps of one cell.
pub const LINGER_TICKS: u16 = 10 * SECOND;
const LINGER_RADIUS: u8 = 3;

#[derive(Clone, Copy, Debug)]
pub struct Hero {
    pub cell: Cell,
    /// `None` until he is first sent somewhere.
    pub heading: Option<Direction>,
    /// A turn pressed early, which waits for its opening.
    pub early_turn: Option<Direction>,
    pub step_timer: StepTimer,
    /// The cell that he has stayed near for `ticks_near_anchor`.
    anchor: Cell,
    ticks_near_anchor: u16,
}

impl Hero {
    pub fn new(cell: Cell) -> Self {
        Self {
            cell,
            heading: None,
            early_turn: None,
            step_timer: StepTimer::ALMOST_DUE,
            anchor: cell,
            ticks_near_anchor: 0,
        }
    }

    pub fn steer(&mut self, way: Direction, maze: &Maze) {
        self.early_turn = Some(way);
        self.turn_if_open(maze);
    }

    /// Lets a tick pass. Returns whether he entered a cell.
    pub fn advance(&mut self, speed: Speed, maze: &Maze) -> bool {
        self.ticks_near_anchor = self.ticks_near_anchor.saturating_add(1);
        let Some(next) = self.heading.and_then(|way| maze.exit(self.cell, way)) else {
            self.step_timer.hold(speed);
            return false;
        };
        if !self.step_timer.advance(speed) {
            return false;
        }
        self.cell = next;
        self.turn_if_open(maze);
        if maze.distance(self.anchor, next) > LINGER_RADIUS {
            (self.anchor, self.ticks_near_anchor) = (next, 0);
        }
        true
    }

    pub fn has_way(&self, maze: &Maze) -> bool {
        self.heading.is_some_and(|way| maze.is_open(self.cell, way))
    }

    pub fn is_lingering(&self) -> bool {
        self.ticks_near_anchor >= LINGER_TICKS
    }

    fn turn_if_open(&mut self, maze: &Maze) {
        if let Some(way) = self.early_turn.take_if(|way| maze.is_open(self.cell, *way)) {
            self.heading = Some(way);
        }
    }
}
