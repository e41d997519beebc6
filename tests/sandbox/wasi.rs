//! The WASI that a game gets is sealed and deterministic.

use std::io::ErrorKind;
use std::net::TcpListener;

use ficha::contract::Input;
use ficha_test_support::{Home, guest, guest_that_describes};
use serde_json::Value;

use crate::stage::*;

/// What the guest reports of doing `deed` in `call`.
fn report(home: &Home, call: &str, deed: &str) -> String {
    if call == "describe" {
        home.write("games/prying.wasm", guest_that_describes("prying", deed));
        let title = listed_files(home, &[])[0]["title"].clone();
        return title.as_str().unwrap().replace("Prying ", "");
    }
    let views = perform(home, "prying", call, deed, "press go\nview\n").json();
    views[0]["stats"]["report"].as_str().unwrap().into()
}

#[test]
fn there_are_no_files_environment_or_network() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let port = listener.local_addr().unwrap().port();
    for call in CALLS {
        let home = Home::new();
        let deed = format!("reach {port} {}", home.write("secret", "secret").display());
        assert_eq!(report(&home, call, &deed), "reached [] of 8", "{call}");
    }
    assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}

#[test]
fn sleeping_for_a_year_and_reading_stdin_return_at_once() {
    for call in CALLS {
        let report = report(&Home::new(), call, "block");
        assert_eq!(report, "slept 0 ns, read Err(StreamError::Closed)", "{call}");
    }
}

#[test]
fn waiting_for_the_clock_to_move_meets_a_limit() {
    let home = home_with_limits("call_milliseconds = 300\nfuel = 1000000000000");
    for call in CALLS {
        assert_stops(&home, "prying", call, "busy-wait", "time limit of 300 ms");
    }
}

#[test]
fn exit_ends_the_game_and_not_the_host() {
    for call in CALLS.into_iter().chain(["suggest"]) {
        assert_stops(&Home::new(), "prying", call, "exit", "it exited, with status 1.");
    }
}

#[test]
fn the_host_cannot_be_made_to_allocate_without_end() {
    let home = Home::new();
    assert_stops(&home, "prying", "input", "huge-random", "limit of 4 MiB");
    assert_stops(&home, "prying", "input", "handles", "limit of 4096 handles");
}

#[test]
fn stdout_and_stderr_go_only_to_the_log() {
    let ran = perform(&Home::new(), "prying", "input", "print", "press go\n");
    assert_eq!((ran.status, &*ran.stdout, &*ran.stderr), (Some(0), "", ""));

    let mut played = start(&load(&guest("prying")), "input", "print");
    played.input(0, &Input::Backspace).unwrap();
    assert_eq!(played.log(), ["to stdout\u{fffd}[2J", "to stderr"]);
}

#[test]
fn the_clock_follows_ticks() {
    let script = "press go\nview\ntick 45\npress go\nview\n";
    let views = perform(&Home::new(), "prying", "input", "clock", script).json();
    assert_eq!(views[0]["stats"]["report"], "0 946684800");
    assert_eq!(views[1]["stats"]["report"], "1500000000 946684801", "30 ticks are a second");
}

#[test]
fn random_numbers_follow_the_seed_and_views_do_not_advance_them() {
    let home = Home::new();
    let stats = |seed: u64, between: &str| -> Value {
        let script = format!("seed {seed}\npress go\n{between}press go\nlang en\nview\n");
        let mut views = perform(&home, "prying", "input", "random", &script).json();
        views.pop().unwrap()["stats"].take()
    };
    let plain = stats(1, "");
    assert_eq!(plain, stats(1, "view\nlang es\nview\nseat 1\nview\n"));
    assert_ne!(plain["report"], stats(2, "")["report"]);
    assert_ne!(plain["report"], stats(1, "press go\n")["report"]);
    // Recordings depend on these very numbers.
    assert_eq!(plain["report"], "de430b5f38afa21a 1518a5cd07a082d5 [fa, 63, f7, c8] 1");
}
