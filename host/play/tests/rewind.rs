//! How far back one rewind goes.

use super::*;

fn probe(mode: &str) -> Match {
    start(&open("tests/guests/probe.wasm", Limits::default()), mode, 1, &[])
}

/// The inputs and ticks that are left after each rewind, until there is nothing to take back.
fn stops(played: Match) -> Vec<(usize, u32)> {
    let earlier = std::iter::successors(Some(played), rewound).skip(1).take(10);
    earlier.map(|played| played.timeline().end()).map(|end| (end.inputs, end.ticks)).collect()
}

#[test]
fn in_real_time_it_goes_back_three_seconds() {
    let mut played = probe("clock");
    played.tick(100).unwrap();
    press(&mut played, 0, "fire");
    played.tick(300).unwrap();
    assert_eq!(stops(played), [(1, 220), (0, 40), (0, 0)]);
}

#[test]
fn it_takes_back_the_computers_answer_with_the_persons_move() {
    let mut played = probe("broken-rival");
    [0, 1, 0, 1].into_iter().for_each(|seat| press(&mut played, seat, "fire"));
    assert_eq!(stops(played), [(2, 0), (0, 0)]);
}

#[test]
fn it_gets_past_a_key_that_was_held_and_works_after_the_end() {
    let mut played = probe("keys");
    press(&mut played, 0, "lift");
    press(&mut played, 0, "end");
    assert_eq!(stops(played), [(2, 0), (0, 0)], "first the press and its made-up release");
}
