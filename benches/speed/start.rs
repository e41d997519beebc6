//! From starting a program to its whole menu.

use ficha_test_support::Home;
use ficha_test_support::keys::ENTER;

use crate::programs::{FICHA, PROGRAMS, peers, warm_home};
use crate::report::{Row, median, milliseconds};
use crate::stopwatch::since_start;

const WARM_STARTS: usize = 61;
const FIRST_STARTS: usize = 5;

pub fn rows() -> Vec<Row> {
    vec![warm(), first()]
}

fn warm() -> Row {
    let home = warm_home();
    let mut times = PROGRAMS.map(|_| Vec::new());
    for _ in 0..WARM_STARTS {
        for (program, times) in PROGRAMS.iter().zip(&mut times) {
            times.push(since_start(&mut program.start(&home), program.menu));
        }
    }
    let medians = times.map(|times| median(&times));
    Row::new("Warm start to the menu", milliseconds(medians[0]))
        .beside(peers(medians.map(milliseconds)))
        .ratio(medians[0].div_duration_f64(medians[1]))
}

/// The menu comes before anything is compiled, so it counts as usable only once it has opened a game.
fn first() -> Row {
    let (mut listed, mut opened) = (Vec::new(), Vec::new());
    for _ in 0..FIRST_STARTS {
        let home = Home::cold();
        let mut terminal = FICHA.start(&home);
        listed.push(since_start(&mut terminal, &["PacMan", "Esc quit"]));
        terminal.write(ENTER);
        opened.push(since_start(&mut terminal, &["1. Easy"]));
    }
    let [listed, opened] = [listed, opened].map(|times| median(&times));
    let ours = format!("{}; first game open at {}", milliseconds(listed), milliseconds(opened));
    Row::new("First start ever, to the menu", ours)
}
