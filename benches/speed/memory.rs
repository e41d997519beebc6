//! Whether one process grows as it is played.

use std::time::{Duration, Instant};

use ficha_test_support::Terminal;
use ficha_test_support::keys::{F5, LEFT, RIGHT};

use crate::process::resident_memory;
use crate::programs::{FICHA, warm_home};
use crate::report::{Row, mebibytes};
use crate::stopwatch::linger;

/// Ten keys a second, for an hour.
const MOVES: usize = 36_000;
const PACE: Duration = Duration::from_millis(100);
const MATCHES: usize = 1000;

pub fn rows() -> Vec<Row> {
    let hurried = |terminal: &mut Terminal, count| {
        // A key that meets a locked piece draws nothing, and is sent again.
        while press_sideways(terminal, count).read(PACE) == 0 {}
    };
    let finish = |terminal: &mut Terminal, _| {
        terminal.send(" ".repeat(30)).wait_for("the match ends", |terminal| is_over(terminal));
        play_again(terminal);
    };
    vec![
        growth("an hour's 36,000 moves and frames, hurried", MOVES, hurried),
        growth("1,000 finished matches", MATCHES, finish),
    ]
}

pub fn real_hour() -> Vec<Row> {
    let began = Instant::now();
    let paced = |terminal: &mut Terminal, count| {
        let next = began + PACE * count as u32;
        linger(press_sideways(terminal, count), next.saturating_duration_since(Instant::now()));
    };
    vec![growth("a real hour of play", MOVES, paced)]
}

/// Starts another match first, if this one has ended.
fn press_sideways(terminal: &mut Terminal, count: usize) -> &mut Terminal {
    if is_over(terminal) {
        play_again(terminal);
    }
    terminal.write([LEFT, RIGHT][count % 2]);
    terminal
}

fn is_over(terminal: &Terminal) -> bool {
    ["Your name", "Rank"].iter().any(|text| terminal.text().contains(text))
}

fn play_again(terminal: &mut Terminal) {
    if terminal.text().contains("Your name") {
        terminal.stay_nameless();
    }
    terminal.see("Game over").send(F5).see_no("Game over").see("Hold");
}

/// Compares the end with the first tenth, by when everything has been used once.
fn growth(what: &str, steps: usize, step: impl Fn(&mut Terminal, usize)) -> Row {
    let home = warm_home();
    let mut terminal = FICHA.in_match(&home);
    let [early, late] = [0..steps / 10, steps / 10..steps].map(|counts| {
        counts.for_each(|count| step(&mut terminal, count));
        resident_memory(terminal.id())
    });
    Row::new(format!("Memory after {what}"), mebibytes(late))
        .beside(format!("{} after a tenth", mebibytes(early)))
}
