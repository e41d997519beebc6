//! The mazes: what never changes during a level.

mod cell;
mod layouts;
mod outline;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::LazyLock;

use ficha_sdk::Direction;

use cell::CELLS;
pub use cell::{Cell, CellSet, HEIGHT};
use layouts::Layout;
pub use outline::Outline;

pub static CLASSIC: LazyLock<Maze> = LazyLock::new(|| Maze::new(&layouts::COURTYARD));

/// The levels of `arcade` take these in turn.
pub static ARCADE: [LazyLock<Maze>; 3] = [
    LazyLock::new(|| Maze::new(&layouts::CROSSROADS)),
    LazyLock::new(|| Maze::new(&layouts::HOURGLASS)),
    LazyLock::new(|| Maze::new(&layouts::ORGAN)),
];

/// The levels of `deluxe` take these in turn.
pub static DELUXE: [LazyLock<Maze>; 4] = [
    LazyLock::new(|| Maze::new(&layouts::GARDEN)),
    LazyLock::new(|| Maze::new(&layouts::BRIDGES)),
    LazyLock::new(|| Maze::new(&layouts::CHALICE)),
    LazyLock::new(|| Maze::new(&layouts::LANTERN)),
];

/// The corridor cell just outside the ghost house's door, in the mazes of `classic` and `arcade`.
pub const HOUSE_EXIT: Cell = Cell::at(7, 13);

/// A place in that house for each ghost. The last is in the others' way out, so it is taken last.
pub const HOUSE_CELLS: [Cell; 3] = [Cell::at(9, 11), Cell::at(9, 15), Cell::at(9, 13)];

/// The distance to or from a cell that is no corridor.
const UNREACHABLE: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Wall(Outline),
    Door(Outline),
    House,
    Corridor,
}

/// A maze, with its ways and distances worked out once so that a tick only looks them up.
pub struct Maze {
    pub width: u16,
    /// Where Pac-Man starts.
    pub start: Cell,
    /// All the dots, big ones included.
    pub dots: CellSet,
    pub big_dots: CellSet,
    /// The cells in which ghosts slow down.
    pub slow_cells: CellSet,
    ground: Vec<Ground>,
    exits: Vec<[Option<Cell>; 4]>,
    distances: Vec<[u8; CELLS]>,
}

impl Maze {
    fn new(layout: &Layout) -> Self {
        let width = layout[0].len() as u16;
        let mark = |cell: Cell| {
            let row = layout[usize::from(cell.row())].as_bytes();
            row.get(usize::from(cell.column())).copied().unwrap_or(b'#')
        };
        let marked =
            |marks: &'static [u8]| Cell::all().filter(move |&at| marks.contains(&mark(at)));
        let is_corridor = |cell| !matches!(mark(cell), b'#' | b'-' | b'H');
        let ground = |cell| match mark(cell) {
            b'#' => Ground::Wall(Outline::at(cell, is_corridor)),
            b'-' => Ground::Door(Outline::at(cell, is_corridor)),
            b'H' => Ground::House,
            _ => Ground::Corridor,
        };
        let exits = |cell: Cell| {
            Direction::ALL.map(|way| {
                Some(cell.beside_within(way, width))
                    .filter(|&next| is_corridor(cell) && is_corridor(next))
            })
        };
        let exits: Vec<_> = Cell::all().map(exits).collect();
        Self {
            width,
            start: marked(b"P").next().expect("every layout has a start"),
            dots: marked(b".o").collect(),
            big_dots: marked(b"o").collect(),
            slow_cells: marked(b"=").collect(),
            ground: Cell::all().map(ground).collect(),
            distances: Cell::all().map(|from| distances_from(from, &exits)).collect(),
            exits,
        }
    }

    pub fn ground(&self, cell: Cell) -> Ground {
        self.ground[cell.index()]
    }

    /// Where a step along the corridors leads. The door is no exit, from either side.
    pub fn exit(&self, from: Cell, way: Direction) -> Option<Cell> {
        self.exits[from.index()][way as usize]
    }

    /// The corridor cells, row by row.
    #[cfg(test)]
    pub fn corridors(&self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(|&cell| self.ground(cell) == Ground::Corridor)
    }

    pub fn is_open(&self, from: Cell, way: Direction) -> bool {
        self.exit(from, way).is_some()
    }

    /// Every way that is open from a cell.
    pub fn ways(&self, from: Cell) -> impl Iterator<Item = Direction> + Clone {
        Direction::ALL.into_iter().filter(move |&way| self.is_open(from, way))
    }

    /// The fewest steps between two cells, tunnels included; 255 if no corridor joins them.
    pub fn distance(&self, from: Cell, to: Cell) -> u8 {
        self.distances[from.index()][to.index()]
    }
}

impl fmt::Debug for Maze {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Maze").field("dots", &self.dots.count()).finish_non_exhaustive()
    }
}

/// A breadth-first search.
fn distances_from(from: Cell, exits: &[[Option<Cell>; 4]]) -> [u8; CELLS] {
    let mut distances = [UNREACHABLE; CELLS];
    distances[from.index()] = 0;
    let mut queue = [from; CELLS];
    let (mut visited, mut queued) = (0, 1);
    while visited < queued {
        let cell = queue[visited];
        visited += 1;
        for &next in exits[cell.index()].iter().flatten() {
            if distances[next.index()] == UNREACHABLE {
                distances[next.index()] = distances[cell.index()] + 1;
                queue[queued] = next;
                queued += 1;
            }
        }
    }
    distances
}
