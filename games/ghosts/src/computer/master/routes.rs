//! The way from each cell to the nearest goal, and the cells from which a guard can cut it off.

use crate::computer::cells::Cells;
use crate::rules::{CELLS, Cell, SIZE, Side};

/// A shortest way to the nearer of a side's goals.
#[derive(Clone, Copy, Debug)]
pub struct Route {
    pub moves: u8,
    /// How many rows lie behind the cell.
    pub rank: u8,
    /// How many columns lie between the cell and the nearer wall.
    pub file: u8,
    /// By whether the runner moves first, and for each of the two cells beside the goal: where a guard
    /// must be to capture it there.
    guard_posts: [[Cells; 2]; 2],
}

static ROUTES: [[Route; CELLS]; 2] = [routes(Side::One), routes(Side::Two)];

const fn routes(side: Side) -> [Route; CELLS] {
    let mut table = [Route::new(side, side.front()); CELLS];
    let mut index = 0;
    while let Some(cell) = Cell::with_index(index) {
        table[cell.index()] = Route::new(side, cell);
        index += 1;
    }
    table
}

impl Route {
    pub fn of(side: Side, cell: Cell) -> &'static Self {
        &ROUTES[side.index()][cell.index()]
    }

    const fn new(side: Side, cell: Cell) -> Self {
        let goal = side.goals()[(cell.column() > SIZE / 2) as usize];
        let moves = cell.distance(goal);
        let mut guard_posts = [[Cells::ALL; 2]; 2];
        let (mut index, mut found) = (0, 0);
        while let Some(beside) = Cell::with_index(index) {
            if beside.distance(goal) == 1 && cell.distance(beside) < moves {
                guard_posts[0][found] = Cells::within(moves, beside);
                guard_posts[1][found] = Cells::within(moves - 1, beside);
                found += 1;
            }
            index += 1;
        }
        let rank = SIZE - 1 - cell.row().abs_diff(goal.row());
        Self { moves, rank, file: cell.column().abs_diff(goal.column()), guard_posts }
    }

    /// Whether none of `guards` can capture a ghost that runs this way.
    pub const fn is_clear(&self, guards: Cells, moves_first: bool) -> bool {
        let [one, other] = self.guard_posts[moves_first as usize];
        !one.meets(guards) || !other.meets(guards)
    }
}
