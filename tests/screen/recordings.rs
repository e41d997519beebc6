//! Resuming, rewinding and watching.

use std::fs;
use std::path::PathBuf;

use ficha_test_support::keys::*;
use ficha_test_support::{Home, Signal, files_under, wait_until};

use crate::{click_on, figure, home_with_probe, play_probe, wait_for_figure};

/// Whether some save, as it stands on disk, holds this many inputs.
fn is_saved(home: &Home, inputs: u32) -> bool {
    let is_recording =
        |path: &PathBuf| fs::read(path).is_ok_and(|bytes| bytes.starts_with(b"FICHAREC"));
    files_under(&home.path("data")).into_iter().filter(is_recording).any(|path| {
        let replayed = home.run(&["replay", path.to_str().unwrap(), "--verify"], "");
        replayed.stdout.contains(&format!("\"inputs\":{inputs},"))
    })
}

#[test]
fn a_match_continues_after_the_host_is_killed_and_counts_once() {
    let home = home_with_probe();
    let mut terminal = play_probe(&home, "clock");
    terminal.send("fff");
    let seen = wait_for_figure(&mut terminal, "Ticks", |ticks| ticks > 150);
    terminal.signal(Signal::KILL).wait_for_exit();

    let mut terminal = home.terminal(&["play", "probe"]);
    terminal.see("Continue: Clock").send(ENTER).see("Press any key");
    assert_eq!(figure(&terminal, "Inputs"), Some(3));
    assert!(
        figure(&terminal, "Ticks").unwrap() + 60 >= seen,
        "more than a second was lost: {terminal:?}"
    );
    terminal
        .send("e")
        .stay_nameless()
        .see("Ended after 4 inputs.")
        .see("#1")
        .send(ENTER)
        .see("1.  Keys");
    assert!(!terminal.text().contains("Continue"), "{terminal:?}");
    click_on(&mut terminal, "History").see("Ended after 4");
    assert_eq!(terminal.text().matches("Ended").count(), 1, "{terminal:?}");
}

#[test]
fn a_waiting_turn_is_saved_with_no_further_key() {
    let home = home_with_probe();
    let mut terminal = play_probe(&home, "keys");
    wait_for_figure(terminal.send("ff"), "Inputs", |inputs| inputs == 2);
    wait_until("both inputs are saved", || is_saved(&home, 2));
}

#[test]
fn a_match_continues_after_the_terminal_is_lost() {
    let home = home_with_probe();
    let mut terminal = play_probe(&home, "keys");
    wait_for_figure(terminal.send("ff"), "Inputs", |inputs| inputs == 2);
    terminal.hang_up().wait_for_exit();
    wait_for_figure(&mut home.terminal(&["play", "probe", "--continue"]), "Inputs", |inputs| {
        inputs == 2
    });
}

#[test]
fn rewind_goes_back_three_seconds_even_from_the_end_and_makes_the_match_practice() {
    let home = home_with_probe();
    let mut terminal = play_probe(&home, "clock");
    wait_for_figure(&mut terminal, "Ticks", |ticks| ticks > 200);
    terminal.send("e").stay_nameless().see("Game over").send(TAB).see_no("Game over");
    let ended_at = figure(&terminal, "Ticks").unwrap();
    terminal.send(TAB).send(F3).see("Press any key").see("practice");
    assert_eq!(
        (figure(&terminal, "Ticks"), figure(&terminal, "Inputs")),
        (Some(ended_at - 180), Some(0))
    );
    terminal.send("e").see("does not rank");
}

#[test]
fn rewind_leads_out_of_a_trap() {
    let home = home_with_probe();
    let mut terminal = play_probe(&home, "keys");
    terminal.send("fft").see("stopped in input").send(F3).see("practice");
    terminal.send("e").see("Ended after");
}

#[test]
fn the_viewer_pauses_steps_seeks_changes_speed_and_exports() {
    let home = home_with_probe();
    let script = "tick 1200\npress fire\ntick 34800\npress end\n";
    home.run(&["run", "probe", "--mode", "clock", "--record", "long"], script).success();
    let mut terminal = home.terminal(&["replay", "long"]);
    terminal.see("/10:00").send(" ").see("paused");
    for (key, ticks) in
        [("5", 18_000), (".", 18_001), (",", 18_000), (LEFT, 17_700), ("\x1b[H", 0), (RIGHT, 300)]
    {
        wait_for_figure(terminal.send(key), "Ticks", |shown| shown == ticks);
    }
    terminal.send(format!("{UP}{UP}{UP}{UP} ")).see("×16").see("1 press fire");
    terminal.send("\x1b[F").see("Ended after 2 inputs.").send("e").see("Exported to probe-1.rec");
    assert!(terminal.send(ESC).wait_for_exit().success());
    home.run(&["replay", "probe-1.rec", "--verify"], "").success();
}

#[test]
fn only_a_finished_match_shows_what_its_players_saw() {
    let home = home_with_probe();
    home.run(&["run", "probe", "--mode", "cards", "--record", "open"], "press fire\n").success();
    home.run(&["run", "probe", "--mode", "cards", "--record", "over"], "press end\n").success();
    home.terminal(&["replay", "over"]).see("Tab seat").send(TAB).see("secret of 1");

    let mut terminal = home.terminal(&["replay", "open"]);
    terminal.see("Inputs").send(TAB).send("e").see("Exported");
    assert!(!String::from_utf8_lossy(terminal.output()).contains("secret"));
}

#[test]
fn a_high_score_opens_its_replay() {
    let home = Home::new();
    let mut terminal = home.terminal(&["play", "candy", "--mode", "fixed"]);
    terminal
        .see("Move 1 of 10")
        .send("7 5 7 6\r0 0 0 0\r")
        .stay_nameless()
        .see("Game over")
        .send(ENTER);
    click_on(&mut terminal, "High scores").see("0. Back").send("4").see("Guest");
    terminal.send(ENTER).see("E export").see("Final score").send(ESC).see("watch the replay");
}
