//! What a person at the menu sees of a game that misbehaves, and what is left of their other games.

use ficha_test_support::{Home, guest, guest_that_describes, keys};

use crate::stage::*;

/// The guest's modes as its lobby numbers them.
const MODES: [(&str, &str); 5] =
    [("1", "view"), ("2", "start"), ("3", "input"), ("4", "tick"), ("5", "suggest")];
const HOSTILE_SCORE: &str = "987654";

/// What line mode prints for these answers, which must end in a clean exit.
fn answer(home: &Home, arguments: &[&str], answers: &[&str]) -> String {
    home.run(arguments, answers.join("\n") + "\n").success()
}

#[track_caller]
fn assert_in_order(output: &str, parts: &[&str]) {
    parts.iter().fold(output, |rest, part| match rest.split_once(part) {
        Some((_, after)) => after,
        None => panic!("no {part:?} in its place in:\n{output}"),
    });
}

#[test]
fn the_lobby_names_the_game_and_the_cause_and_goes_on() {
    let home = home_with_limits("fuel = 20000000\nmemory_mib = 16");
    home.write("games/hostile.wasm", guest("hostile"));
    for (deed, cause) in [
        ("loop", "20000000 fuel"),
        ("recurse", "stack limit"),
        ("hoard", "memory limit"),
        ("huge-log", "4 MiB"),
        ("panic", "on purpose."),
    ] {
        for (number, call) in MODES {
            let arguments = ["play", "hostile", "--set", &format!("deed={deed}")];
            let output = answer(&home, &arguments, &[number, "x"]);
            let stopped = format!("Hostile stopped in {call}: ");
            assert_in_order(&output, &[&stopped, cause, "Choose a mode:"]);
        }
    }
}

#[test]
fn after_a_broken_file_and_a_crash_another_game_plays() {
    let home = Home::new();
    home.write("games/a.wasm", guest_that_describes("hostile", "panic"));
    home.write("games/b.wasm", guest("hostile"));
    let output = answer(&home, &[], &["5", "6", "3", "x", "0", "1", "4", "0 0 0 0"]);
    let parts = [
        "5. a (broken)",
        "a.wasm: The game stopped in describe",
        "Hostile stopped in input",
        "Choose a game:",
        "Final score: 0",
    ];
    assert_in_order(&output, &parts);
}

#[test]
fn the_full_screen_goes_on_after_a_crash_in_any_call() {
    for (number, call) in &MODES[..4] {
        let home = Home::new();
        home.write("games/hostile.wasm", guest("hostile"));
        let mut terminal = home.terminal(&["play", "hostile"]);
        terminal.see("In suggest").send(number).see("Deed").send(keys::ENTER);
        if *call != "start" {
            terminal.see("Your line?").send("g");
        }
        terminal.see(&format!("Hostile stopped in {call}"));
        if !terminal.text().contains("In suggest") {
            terminal.send(keys::ESC);
        }
        terminal.see("In suggest");
    }
}

#[test]
fn a_match_whose_computer_failed_is_still_there_to_continue() {
    let home = Home::new();
    home.write("games/hostile.wasm", guest("hostile"));
    assert!(answer(&home, &["play", "hostile"], &["5", "x"]).contains("computer player failed"));
    let resumed = home.run(&["play", "hostile", "--continue"], "").stdout;
    assert_in_order(&resumed, &["Continuing the saved match.", "Inputs: 1"]);
}

#[test]
fn a_game_that_takes_a_bundled_id_cannot_touch_its_scores() {
    let home = Home::new();
    let play = |game, answers| answer(&home, &["play", game, "--mode", "fixed"], answers);
    let scores = || answer(&home, &[], &["c", "1", "4"]);
    play("candy", &["7 5 7 6", "0 0 0 0"]);
    let before = scores();
    assert!(before.contains("Guest"), "{before}");

    let impostor = home.write("games/candy.wasm", guest_that_describes("hostile", "impostor"));
    for game in ["candy", "games/candy.wasm"] {
        let output = play(game, &["x"; 3]);
        let rows: Vec<_> = output.lines().filter(|line| line.contains("Guest")).collect();
        assert!(rows.len() == 1 && rows[0].contains(HOSTILE_SCORE), "{output}");
    }
    std::fs::remove_file(impostor).unwrap();
    assert_eq!(scores(), before);
}

#[test]
fn escapes_reach_neither_line_mode_nor_the_full_screen_nor_its_history() {
    let home = Home::new();
    home.write("games/hostile.wasm", guest_that_describes("hostile", "escapes"));
    let output = answer(&home, &[], &["5", "2", "1", "x", "x", "x", "0", "c", "5", "1"]);
    let parts = ["Hostile", "refused", "Span", "Curtain.\u{fffd}", "High scores", HOSTILE_SCORE];
    assert_in_order(&output, &parts);
    assert_harmless(&output);

    let mut terminal = home.terminal(&[]);
    terminal.see("]0;seized").send("5").see("In suggest").send("1").see("Deed");
    terminal.send(keys::ENTER).see("Your line?").send("g").see("Span").send("gg").see("Curtain.");
    terminal.stay_nameless().see("Curtain.").send(keys::ESC).see_no("Curtain.").see("History");
    let (row, column) = terminal.find("History").unwrap();
    terminal.click(row, column).see("Curtain.");
    let drawn = String::from_utf8_lossy(terminal.output());
    for raw in ["\x1b]0;seized", "\x07", "\u{9b}", "\0", "\u{202e}", "\u{2066}"] {
        assert!(!drawn.contains(raw), "{raw:?} reached the terminal");
    }
}

#[test]
fn a_recorded_run_replays_without_the_game_and_so_does_its_fault() {
    let home = Home::new();
    let ran = perform(&home, "hostile", "input", "none", "press go\npress go\npress go\nview\n");
    let elsewhere = Home::new();
    let verify = || {
        let recording = home.path("match.ficha");
        elsewhere.run(&["replay", "--verify", recording.to_str().unwrap()], "")
    };
    assert_eq!(verify().json(), ran.json());

    for call in ["start", "input", "tick", "view"] {
        assert_stops(&home, "hostile", call, "escaping-panic", "last words");
        let message = verify().failure(1);
        assert_one_line(&message, &format!("Hostile stopped in {call}"));
        assert_harmless(&message);
    }
}
