//! The legal placements and moves, for a player that picks among them at random.

use ficha::contract::Seat;

const SIZE: usize = 6;

type Cell = (usize, usize);

fn cells() -> impl Iterator<Item = Cell> {
    (0..SIZE).flat_map(|row| (0..SIZE).map(move |column| (row, column)))
}

fn typed((row, column): Cell) -> String {
    format!("{} {}", row + 1, column + 1)
}

pub fn placements(rows: &[Vec<String>], seat: Seat) -> Vec<Vec<String>> {
    let home = if seat == 0 { [0, 1] } else { [SIZE - 2, SIZE - 1] };
    let is_free = |&(row, column): &Cell| home.contains(&row) && rows[row][column] == "empty";
    cells().filter(is_free).map(|cell| vec![typed(cell)]).collect()
}

pub fn moves(rows: &[Vec<String>], seat: Seat) -> Vec<Vec<String>> {
    let own = format!("f{}", seat + 1);
    let is_own = |(row, column): Cell| rows[row][column] == own;
    let touch = |from: Cell, to: Cell| from.0.abs_diff(to.0) + from.1.abs_diff(to.1) == 1;
    cells()
        .filter(|&from| is_own(from))
        .flat_map(|from| cells().map(move |to| (from, to)))
        .filter(|&(from, to)| touch(from, to) && !is_own(to))
        .map(|(from, to)| vec![typed(from), typed(to)])
        .collect()
}
