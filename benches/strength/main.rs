//! How well the computer players play, through the real components: `cargo bench --bench strength`.
//!
//! Every match is seeded, so the figures are the same on any machine. It fails when one misses its target.
#![allow(clippy::unwrap_used)]

mod candy;
mod ghosts;
mod table;

use std::process::ExitCode;
use std::time::Instant;

use ficha::contract::Finish;

use table::{Table, load, over_seeds};

const PIECES: i64 = 10_000;
/// Ten minutes of play. A Pac-Man who has not cleared the maze by then has failed.
const LONGEST_MAZE: u64 = 10 * 60 * 60;

struct Figure {
    what: String,
    measured: String,
    target: &'static str,
    met: bool,
}

fn main() -> ExitCode {
    println!("{:<44}{:<28}{:<18}", "Computer player", "Measured", "Target");
    let mut all_met = true;
    for measure in [tetris, pacman, ghosts::figures, candy::figures] {
        let began = Instant::now();
        for Figure { what, measured, target, met } in measure() {
            println!("{what:<44}{measured:<28}{target:<18}{}", if met { "met" } else { "MISSED" });
            all_met &= met;
        }
        eprintln!("  ({:.0} s)", began.elapsed().as_secs_f64());
    }
    if all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn tetris() -> Vec<Figure> {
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

fn pacman() -> Vec<Figure> {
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
