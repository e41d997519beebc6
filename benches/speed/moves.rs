//! Moving a piece sideways: how soon it shows, in how many bytes, and with how much memory.

use std::time::{Duration, Instant};

use ficha_test_support::keys::{DOWN, LEFT, RIGHT};
use ficha_test_support::vt100::Color;
use ficha_test_support::{Home, Terminal};

use crate::process::resident_memory;
use crate::programs::{PROGRAMS, Program, arrow, peers, warm_home};
use crate::report::{Row, mebibytes, median, milliseconds, percentile};
use crate::stopwatch::{answer, linger};

/// Each is a new match of every program in turn, and so another piece.
const ROUNDS: usize = 14;
const PAIRS: u64 = 8;
const LONGEST_ANSWER: Duration = Duration::from_millis(100);

#[derive(Default)]
struct Samples {
    delays: Vec<Duration>,
    bytes: usize,
    most_memory: f64,
}

pub fn rows() -> Vec<Row> {
    let home = warm_home();
    let mut all = PROGRAMS.map(|_| Samples::default());
    for _ in 0..ROUNDS {
        PROGRAMS.iter().zip(&mut all).for_each(|(program, samples)| samples.play(program, &home));
    }
    for (program, samples) in PROGRAMS.iter().zip(&all) {
        let (real, sent) = (samples.delays.len(), 2 * ROUNDS * PAIRS as usize);
        assert!(real > sent / 2, "only {real} of {sent} keys moved the piece of {}", program.name);
    }
    let usual = all.each_ref().map(|samples| median(&samples.delays));
    let slow = all.each_ref().map(|samples| percentile(&samples.delays, 95));
    let bytes = all.each_ref().map(|samples| samples.bytes as f64 / samples.delays.len() as f64);
    let memory = all.each_ref().map(|samples| samples.most_memory);
    vec![
        Row::new("Key to first output, median", milliseconds(usual[0]))
            .beside(peers(usual.map(milliseconds)))
            .ratio(usual[0].div_duration_f64(usual[1])),
        Row::new("Key to first output, 95th percentile", milliseconds(slow[0]))
            .beside(peers(slow.map(milliseconds))),
        Row::new("Bytes per sideways move, mean", format!("{:.0}", bytes[0]))
            .beside(peers(bytes.map(|bytes| format!("{bytes:.0}"))))
            .ratio(bytes[0] / bytes[1]),
        Row::new("Resident memory in play, most", mebibytes(memory[0]))
            .beside(peers(memory.map(mebibytes))),
    ]
}

impl Samples {
    /// A left and a right count only if the first changed the well and the second put it back. That leaves
    /// out blocked keys, and those that gravity came between.
    fn play(&mut self, program: &Program, home: &Home) {
        let mut terminal = program.in_match(home);
        // Some programs bring a piece in partly out of sight.
        for _ in 0..3 {
            let down = arrow(&terminal, DOWN);
            linger(terminal.send(down), Duration::from_millis(40));
        }
        for pair in 0..PAIRS {
            // A player's pace, varied so as not to keep step with any program's frames.
            let rest = Duration::from_millis(30 + 2 * pair);
            let before = well(&terminal, program);
            let moves = [LEFT, RIGHT].map(|key| {
                let moved = time_move(&mut terminal, program, key);
                linger(&mut terminal, rest);
                moved
            });
            if let [Some(left), Some(right)] = moves
                && well(&terminal, program) == before
            {
                self.delays.extend([left.0, right.0]);
                self.bytes += left.1 + right.1;
            }
        }
        self.most_memory = self.most_memory.max(resident_memory(terminal.id()));
    }
}

/// The time to the first output that changes the well, and the bytes of that whole answer.
fn time_move(terminal: &mut Terminal, program: &Program, key: &str) -> Option<(Duration, usize)> {
    let (before, key) = (well(terminal, program), arrow(terminal, key));
    let typed = Instant::now();
    terminal.write(key);
    let answer = answer(terminal, LONGEST_ANSWER, |terminal| well(terminal, program) != before)?;
    Some((answer.at - typed, answer.length))
}

/// What can be seen of each cell: its character and its ground.
fn well(terminal: &Terminal, program: &Program) -> Vec<(char, Color)> {
    let places = (0..24).flat_map(|row| program.well.clone().map(move |column| (row, column)));
    let look = |(row, column)| {
        let cell = terminal.screen().cell(row, column).unwrap();
        let ground = if cell.inverse() { cell.fgcolor() } else { cell.bgcolor() };
        (cell.contents().chars().next().unwrap_or(' '), ground)
    };
    places.map(look).collect()
}
