//! Processor time while nothing happens.

use std::thread::sleep;
use std::time::Duration;

use ficha_test_support::Terminal;

use crate::process::processor_time;
use crate::programs::{PROGRAMS, peers, warm_home};
use crate::report::{Row, milliseconds};
use crate::stopwatch::linger;

/// For what follows the first frame, such as the menu's picture of a game.
const SETTLING: Duration = Duration::from_secs(1);
const WATCH: Duration = Duration::from_secs(5);

/// A game, a mode, and what shows when it waits for a move.
const TURNS: [[&str; 3]; 3] = [
    ["candy", "easy", "Move 1 of 10"],
    ["tetris", "advanced", "Pieces"],
    ["ghosts", "computer", "choose a ghost"],
];

pub fn rows() -> Vec<Row> {
    let home = warm_home();
    let menus = used(PROGRAMS.map(|program| program.at_menu(&home)));
    let turns = used(TURNS.map(|[game, mode, text]| {
        let mut terminal = home.terminal(&["play", game, "--mode", mode]);
        terminal.see(text);
        terminal
    }));
    let row = |place, time| {
        Row::new(format!("CPU in {} s of {place}", WATCH.as_secs()), milliseconds(time))
    };
    vec![
        row("an idle menu", menus[0]).beside(peers(menus.map(milliseconds))),
        row("a waiting turn, three games together", turns.iter().sum()),
    ]
}

fn used<const N: usize>(mut terminals: [Terminal; N]) -> [Duration; N] {
    terminals.iter_mut().for_each(|terminal| linger(terminal, SETTLING));
    let before = terminals.each_ref().map(|terminal| processor_time(terminal.id()));
    sleep(WATCH);
    std::array::from_fn(|at| processor_time(terminals[at].id()) - before[at])
}
