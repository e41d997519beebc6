use ficha::contract::Finish;

use crate::Figure;
use crate::table::{Table, load, over_seeds};

/// Ten minutes of play. A Pac-Man who has not cleared the maze by then has failed.
const LONGEST_MAZE: u64 = 10 * 60 * 60;

pub fn figures() -> Vec<Figure> {
    let game = load("pacman");
    let clears = |seed| {
        let mut table = Table::start(&game, "classic", seed, &[]);
        while table.outcome().is_none() && table.ticks() < LONGEST_MAZE {
            table.think(0, table.top_strength());
        }
        table.outcome().is_some_and(|outcome| outcome.seats[0].finish == Finish::Won)
    };
    let cleared = over_seeds(200, clears).into_iter().filter(|&cleared| cleared).count();
    vec![Figure {
        what: "PacMan classic: clears the maze".into(),
        measured: format!("{cleared} of 200 seeds"),
        target: "180 of 200",
        met: cleared >= 180,
    }]
}
