//! Where each ghost wants to be.

use ficha_sdk::Direction;

use crate::hero::Hero;
use crate::maze::{Cell, HEIGHT, Maze};
use crate::notice::Name;

/// How many cells ahead of Pac-Man Pinky aims.
const PINKY_LEAD: i32 = 4;
/// Inky aims opposite Blinky, across the point this many cells ahead of Pac-Man.
const INKY_LEAD: i32 = 2;
/// Clyde makes for his corner when Pac-Man is nearer than this.
const CLYDE_RADIUS: i32 = 6;

/// A point to aim at, which may be in a wall or off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub row: i32,
    pub column: i32,
}

impl Target {
    /// A ghost's target in a wave of scatter.
    pub fn corner(name: Name, maze: &Maze) -> Self {
        let (bottom, right) = (i32::from(HEIGHT) - 1, i32::from(maze.width) - 1);
        let (row, column) = match name {
            Name::Blinky => (0, right),
            Name::Pinky => (0, 0),
            Name::Inky => (bottom, right),
            Name::Clyde => (bottom, 0),
        };
        Self { row, column }
    }

    /// The target in a wave of chase of the ghost at `from`.
    pub fn chasing(name: Name, from: Cell, hero: &Hero, blinky: Cell, maze: &Maze) -> Self {
        let on_hero = Self::from(hero.cell);
        match name {
            Name::Pinky => Self::ahead_of(hero, PINKY_LEAD),
            Name::Inky => {
                let (pivot, blinky) = (Self::ahead_of(hero, INKY_LEAD), Self::from(blinky));
                Self { row: 2 * pivot.row - blinky.row, column: 2 * pivot.column - blinky.column }
            }
            Name::Clyde if on_hero.squared_distance(from) < CLYDE_RADIUS.pow(2) => {
                Self::corner(name, maze)
            }
            Name::Blinky | Name::Clyde => on_hero,
        }
    }

    /// In a straight line, whatever walls are between.
    pub fn squared_distance(self, cell: Cell) -> i32 {
        let other = Self::from(cell);
        (self.row - other.row).pow(2) + (self.column - other.column).pow(2)
    }

    fn ahead_of(hero: &Hero, cells: i32) -> Self {
        let here = Self::from(hero.cell);
        match hero.heading {
            Some(Direction::Up) => Self { row: here.row - cells, ..here },
            Some(Direction::Down) => Self { row: here.row + cells, ..here },
            Some(Direction::Left) => Self { column: here.column - cells, ..here },
            Some(Direction::Right) => Self { column: here.column + cells, ..here },
            None => here,
        }
    }
}

impl From<Cell> for Target {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row().into(), column: cell.column().into() }
    }
}
