//! Resuming, and seeking through, an hour of Tetris marathon.

use std::fs;
use std::time::Duration;

use ficha::contract::Input;
use ficha_test_support::Home;
use ficha_test_support::keys::{CTRL_C, LEFT};

use crate::process::resident_memory;
use crate::programs::warm_home;
use crate::report::{Row, mebibytes, median, milliseconds};
use crate::stopwatch::{since_start, since_typing};
use crate::tape::{Event, Tape, load};

const HOUR: Duration = Duration::from_secs(3600);
const TICKS: u64 = 60 * HOUR.as_secs();
const RUNS: usize = 7;
const RECORDING: &str = "hour.rec";
const END: &str = "\x1b[F";

pub fn rows() -> Vec<Row> {
    let home = warm_home();
    let (inputs, score) = record(&home);
    let seeks = [(); RUNS].map(|()| seek(&home, &score));
    install_as_save(&home, &score);
    let resumes = [(); RUNS].map(|()| resume(&home, &score));
    let row = |what, time: Duration| {
        let speed = HOUR.div_duration_f64(time);
        Row::new(what, format!("{} ({speed:.0} x real time)", milliseconds(time)))
            .beside(format!("{inputs} inputs"))
    };
    let memory = resumes.iter().map(|&(_, memory)| memory).fold(0.0, f64::max);
    vec![
        row("Resuming an hour, from the program's start", median(&resumes.map(|(time, _)| time))),
        row("Seeking through an hour", median(&seeks)),
        Row::new("Memory with that hour resumed", mebibytes(memory)),
    ]
}

/// Has the real binary record a match in which the computer lasted the hour.
///
/// Returns how many inputs it took, and its score, which is the sign of having reached its end.
fn record(home: &Home) -> (usize, String) {
    let game = load("tetris");
    let tape = (1..=20)
        .map(|seed| Tape::record(&game, "marathon", seed, TICKS))
        .find(|tape| tape.played.ticks() >= TICKS)
        .expect("the computer lasts an hour in one of the matches");
    let line = |event: &Event| match event {
        Event::Input(_, Input::Press(action)) => format!("press {action}\n"),
        Event::Input(_, other) => panic!("{other:?}"),
        Event::Ticks(ticks) => format!("tick {ticks}\n"),
        Event::Thought(..) => String::new(),
    };
    let script = tape.events.iter().map(line).collect::<String>() + "view\n";
    let seed = tape.setup.seed.to_string();
    let arguments = ["run", "tetris", "--mode", "marathon", "--seed", &seed, "--record", RECORDING];
    let last = home.run(&arguments, script).json().remove(0);
    assert!(last["outcome"].is_null() && last["tick"] == tape.played.ticks(), "{last}");
    let inputs = tape.events.iter().filter(|event| matches!(event, Event::Input(..)));
    (inputs.count(), last["stats"]["score"].to_string())
}

fn seek(home: &Home, score: &str) -> Duration {
    let mut terminal = home.terminal(&["replay", RECORDING]);
    terminal.see("Hold").send(" ").see("paused");
    since_typing(&mut terminal, END, &["60:00/60:00", score])
}

/// Begins a match for the sake of its ticket, and puts the hour in the place of its journal.
fn install_as_save(home: &Home, score: &str) {
    let mut terminal = home.terminal(&["play", "tetris", "--mode", "marathon"]);
    terminal.see("Hold").send(LEFT).send(CTRL_C).wait_for_exit();
    let journal = fs::read_dir(home.path("data/saves/bundled/tetris"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .find(|path| path.extension().is_some_and(|end| end == "rec"));
    fs::copy(home.path(RECORDING), journal.unwrap()).unwrap();
    // The host writes it out again, as the save that it would have made itself.
    resume(home, score);
}

fn resume(home: &Home, score: &str) -> (Duration, f64) {
    let mut terminal = home.terminal(&["play", "tetris", "--continue"]);
    (since_start(&mut terminal, &["Press any key", score]), resident_memory(terminal.id()))
}
