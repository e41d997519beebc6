//! Between a seat's view and a partner's picture of it. The second seat's board is turned round.

use ficha::contract::{Seat, StatValue, View};

use super::position::{CELLS, ENEMY, OWN, Position, SIZE};

/// What `seat` sees in its own view.
pub fn read(view: &View, seat: Seat) -> Position {
    let numbers = [seat + 1, 2 - seat];
    let left = |kind: &str| {
        numbers.map(|number| match view.stat(&format!("{kind}{number}")) {
            Some(&StatValue::Number(count)) => i32::try_from(count).unwrap(),
            other => panic!("{other:?}"),
        })
    };
    let mut seen =
        Position { good_left: left("good"), bad_left: left("bad"), ..Position::default() };
    let ids = numbers.map(|number| format!("f{number}"));
    for (row, tiles) in (0..SIZE).rev().zip(view.board.rows()) {
        for (column, tile) in (0..).zip(tiles) {
            let cell = 1 << turned(row * SIZE + column, seat);
            for part in tile.id.split('-') {
                match part {
                    "good" => seen.good |= cell,
                    "bad" => seen.bad |= cell,
                    _ if part == ids[OWN] => seen.ghosts[OWN] |= cell,
                    _ if part == ids[ENEMY] => seen.ghosts[ENEMY] |= cell,
                    _ => {}
                }
            }
        }
    }
    seen
}

/// A cell of the partner's picture, as `seat` types it.
pub fn typed(cell: u32, seat: Seat) -> String {
    let cell = turned(cell, seat);
    format!("{} {}", cell / SIZE + 1, cell % SIZE + 1)
}

const fn turned(cell: u32, seat: Seat) -> u32 {
    if seat == 0 { cell } else { CELLS - 1 - cell }
}
