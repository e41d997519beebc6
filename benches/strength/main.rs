//! How well the computer players play, through the real components: `cargo bench --bench strength [GAME...]`.
//!
//! Every match is seeded, so the figures are the same on any machine. It fails when one misses its target.
#![allow(clippy::unwrap_used)]

mod candy;
mod ghosts;
mod pacman;
mod table;
mod tetris;

use std::process::ExitCode;
use std::time::Instant;

type Measure = fn() -> Vec<Figure>;

const GAMES: [(&str, Measure); 4] = [
    ("tetris", tetris::figures),
    ("pacman", pacman::figures),
    ("ghosts", ghosts::figures),
    ("candy", candy::figures),
];

struct Figure {
    what: String,
    measured: String,
    target: &'static str,
    met: bool,
}

fn main() -> ExitCode {
    println!("{:<44}{:<28}{:<18}", "Computer player", "Measured", "Target");
    let mut all_met = true;
    let named: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (game, measure) in GAMES {
        if !named.is_empty() && !named.iter().any(|name| name == game) {
            continue;
        }
        let began = Instant::now();
        for Figure { what, measured, target, met } in measure() {
            println!("{what:<44}{measured:<28}{target:<18}{}", if met { "met" } else { "MISSED" });
            all_met &= met;
        }
        eprintln!("  ({:.0} s)", began.elapsed().as_secs_f64());
    }
    if all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
