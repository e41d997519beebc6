use crate::Figure;
use crate::table::{Table, load, over_seeds};

const PIECES: i64 = 10_000;

pub fn figures() -> Vec<Figure> {
    let game = load("tetris");
    let survives = |seed| {
        let mut table = Table::start(&game, "advanced", seed, &[]);
        while table.outcome().is_none() && table.stat("pieces") < PIECES {
            table.think(0, table.top_strength());
        }
        table.outcome().is_none()
    };
    let survived = over_seeds(10, survives).into_iter().filter(|&survived| survived).count();
    vec![Figure {
        what: format!("Tetris advanced: survives {PIECES} pieces"),
        measured: format!("{survived} of 10 seeds"),
        target: "9 of 10",
        met: survived >= 9,
    }]
}
