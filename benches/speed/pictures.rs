//! What each painter costs in PacMan `deluxe`, in a window of 120 x 36 whose cells are 10 x 20 pixels.

use std::time::{Duration, Instant};

use ficha_test_support::keys::{DOWN, ESC, LEFT, RIGHT, UP};
use ficha_test_support::pixels::{KITTY, SIXEL};
use ficha_test_support::{Home, Terminal};

use crate::process::processor_time;
use crate::programs::warm_home;
use crate::report::{Row, median, millicores, milliseconds};
use crate::stopwatch::linger;

type Answers = &'static [(&'static str, &'static str)];

const PAINTERS: [(&str, Answers); 3] =
    [("cells", &[("\x1b[c", "\x1b[?62c")]), ("kitty", &KITTY), ("sixel", &SIXEL)];
/// Each is a new match, and ends before a ghost can catch Pac-Man.
const ROUNDS: usize = 5;
const KEYS: usize = 12;
const BETWEEN_KEYS: Duration = Duration::from_millis(333);
/// Output with no longer gap than this is one frame.
const GAP: Duration = Duration::from_millis(1);

#[derive(Default)]
struct Totals {
    time: Duration,
    processor: Duration,
    frames: u32,
    bytes: usize,
    delays: Vec<Duration>,
    paused: Duration,
}

pub fn rows() -> Vec<Row> {
    let home = warm_home();
    let mut totals = PAINTERS.map(|_| Totals::default());
    for _ in 0..ROUNDS {
        for ((_, answers), totals) in PAINTERS.iter().zip(&mut totals) {
            totals.play(&mut start(&home, answers));
            totals.turn(&mut start(&home, answers));
        }
    }
    let row = |((name, _), totals): (&(&str, Answers), &Totals)| {
        let seconds = totals.time.as_secs_f64();
        let figures = [
            format!("{:.1} frames a second", f64::from(totals.frames) / seconds),
            format!("{:.1} KB/s", totals.bytes as f64 / 1000.0 / seconds),
            millicores(totals.processor.as_secs_f64() * 1000.0 / seconds),
            format!("a key in {}", milliseconds(median(&totals.delays))),
            format!("{} in 5 s of a pause", milliseconds(totals.paused)),
        ];
        Row::new(format!("PacMan `deluxe` in {name}"), figures.join(", "))
    };
    PAINTERS.iter().zip(&totals).map(row).collect()
}

/// A match in which the art has been sent, and everybody is moving.
fn start(home: &Home, answers: Answers) -> Terminal {
    let command = home.command(&["play", "pacman", "--mode", "deluxe", "--seed", "1"]);
    let mut terminal = Terminal::start(&command, 120, 36).answering(answers);
    linger(terminal.see("Lives").send(LEFT), Duration::from_millis(1200));
    terminal
}

/// Reads one frame, if one begins within `limit`. Returns when it was whole, and its length.
fn frame(terminal: &mut Terminal, limit: Duration) -> Option<(Instant, usize)> {
    let mut bytes = terminal.listen(limit);
    let mut whole = Instant::now();
    while let more @ [_, ..] = &terminal.listen(GAP)[..] {
        whole = Instant::now();
        bytes.extend(more);
    }
    terminal.emulate(&bytes);
    (!bytes.is_empty()).then_some((whole, bytes.len()))
}

impl Totals {
    fn play(&mut self, terminal: &mut Terminal) {
        let (began, before) = (Instant::now(), processor_time(terminal.id()));
        for key in [LEFT, UP, RIGHT, DOWN].iter().cycle().take(KEYS) {
            terminal.write(key);
            let until = Instant::now() + BETWEEN_KEYS;
            while let Some((_, length)) =
                frame(terminal, until.saturating_duration_since(Instant::now()))
            {
                self.frames += 1;
                self.bytes += length;
            }
        }
        self.time += began.elapsed();
        self.processor += processor_time(terminal.id()) - before;

        linger(terminal.send(ESC).see("Paused"), Duration::from_secs(2));
        let before = processor_time(terminal.id());
        linger(terminal, Duration::from_secs(1));
        self.paused += processor_time(terminal.id()) - before;
    }

    /// Turns Pac-Man about just after a frame, so that the next one is likely to be the key's.
    fn turn(&mut self, terminal: &mut Terminal) {
        for key in [RIGHT, LEFT].iter().cycle().take(2 * KEYS) {
            linger(terminal, Duration::from_millis(70));
            frame(terminal, BETWEEN_KEYS);
            let typed = Instant::now();
            terminal.write(key);
            self.delays.extend(frame(terminal, BETWEEN_KEYS).map(|(whole, _)| whole - typed));
        }
    }
}
