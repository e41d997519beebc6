//! Turns steps from cell to cell into a steady glide.
//!
//! A figure sets off when the rules step, and arrives as their next step is due. So it never stands between two
//! steps, and is never more than a cell behind.

use ficha_sdk::media::Stop;
use ficha_sdk::prelude::*;

use super::Walker;
use crate::maze::{Cell, Maze};
use crate::timing::StepTimer;

/// How someone came to their cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trail {
    Placed,
    /// The first step since being placed.
    SetOff(Direction),
    Walked(Direction),
    Tunnelled(Direction),
}

impl Trail {
    pub fn extend(&mut self, from: Cell, to: Cell, maze: &Maze) {
        let way = Direction::ALL.into_iter().find(|&way| from.beside_within(way, maze.width) == to);
        *self = match way {
            None => Self::Placed,
            Some(way) if from.gap(to) > 1 => Self::Tunnelled(way),
            Some(way) if *self == Self::Placed => Self::SetOff(way),
            Some(way) => Self::Walked(way),
        };
    }

    pub const fn way(self) -> Option<Direction> {
        match self {
            Self::Placed => None,
            Self::SetOff(way) | Self::Walked(way) | Self::Tunnelled(way) => Some(way),
        }
    }

    /// A path with a jump starts where the walker must be by now, since the host runs it afresh whenever its ticks
    /// count down, and may not have shown the scene before.
    pub fn path(self, walker: &Walker, maze: &Maze) -> Vec<Stop> {
        let end = Stop::from(Position::from(walker.cell));
        let left = walker.step_timer.ticks_left(walker.speed);
        let whole = StepTimer::default().ticks_left(walker.speed);
        let behind = f32::from(left) / f32::from(whole);
        match self {
            Self::Placed => vec![end],
            Self::Walked(_) => vec![end.ticks(left)],
            Self::Tunnelled(way) if left > whole / 2 => {
                let mouth = back(end, way, 0.5);
                let across = |stop| back(stop, way.opposite(), f32::from(maze.width));
                let start = across(back(end, way, behind));
                vec![start, across(mouth).ticks(left - whole / 2), mouth, end.ticks(whole / 2)]
            }
            Self::SetOff(way) | Self::Tunnelled(way) => {
                vec![back(end, way, behind), end.ticks(left)]
            }
        }
    }
}

/// The place that is so many cells before `stop`, for someone going that way.
fn back(stop: Stop, way: Direction, cells: f32) -> Stop {
    let Stop { row, column, .. } = stop;
    match way {
        Direction::Up => Stop::at(row + cells, column),
        Direction::Down => Stop::at(row - cells, column),
        Direction::Left => Stop::at(row, column + cells),
        Direction::Right => Stop::at(row, column - cells),
    }
}
