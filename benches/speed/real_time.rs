//! Processor time in real-time play.

use std::time::{Duration, Instant};

use ficha_test_support::Terminal;
use ficha_test_support::keys::{DOWN, LEFT, RIGHT, UP};

use crate::process::processor_time;
use crate::programs::{PROGRAMS, arrow, peers, warm_home};
use crate::report::{Row, millicores};
use crate::stopwatch::linger;

const BETWEEN_KEYS: Duration = Duration::from_millis(333);
/// Each is a new match, short enough that nobody loses it.
const ROUNDS: u32 = 3;
const KEYS: usize = 24;

pub fn rows() -> Vec<Row> {
    let home = warm_home();
    let mut marathon = PROGRAMS.map(|_| 0.0);
    let mut pacman = 0.0;
    for _ in 0..ROUNDS {
        for (program, mean) in PROGRAMS.iter().zip(&mut marathon) {
            *mean += load(&mut program.in_match(&home), &[LEFT, RIGHT]) / f64::from(ROUNDS);
        }
        let mut terminal = home.terminal(&["play", "pacman", "--mode", "arcade", "--seed", "1"]);
        pacman += load(terminal.see("Lives"), &[LEFT, UP, RIGHT, DOWN]) / f64::from(ROUNDS);
    }
    vec![
        Row::new("CPU in a marathon, at three keys a second", millicores(marathon[0]))
            .beside(peers(marathon.map(millicores)))
            .ratio(marathon[0] / marathon[1]),
        Row::new("CPU in PacMan `arcade`, at three keys a second", millicores(pacman)),
    ]
}

/// In thousandths of a core, while `keys` are pressed in turn.
fn load(terminal: &mut Terminal, keys: &[&str]) -> f64 {
    linger(terminal, BETWEEN_KEYS);
    let (began, before) = (Instant::now(), processor_time(terminal.id()));
    for key in keys.iter().cycle().take(KEYS) {
        terminal.write(arrow(terminal, key));
        linger(terminal, BETWEEN_KEYS);
    }
    (processor_time(terminal.id()) - before).div_duration_f64(began.elapsed()) * 1000.0
}
