//! What stands over a match: pausing, restarting, resigning and the end.

use ficha_test_support::keys::*;
use ficha_test_support::{Home, files_under};

use crate::{click_on, home_with_probe, play_probe, wait_for_figure};

const BACKSPACE: &str = "\x7f";

#[test]
fn the_restart_key_works_in_the_pause_menu_and_warns_first() {
    let home = home_with_probe();
    let mut terminal = play_probe(&home, "keys");
    terminal.send("f").see("1 press fire").send(ESC).see("Paused").send(F5).see("will be lost");
    wait_for_figure(terminal.send(ENTER), "Inputs", |inputs| inputs == 0);
}

#[test]
fn a_stopped_clock_hides_the_board_for_as_long_as_the_match_ranks() {
    let home = Home::new();
    let mut terminal = home.terminal(&["play", "tetris", "--mode", "sprint"]);
    for key in [ESC, F1, F5] {
        terminal.see("[][]").send(key).see("Resume").see_no("[]").see_no(" · ·").send(ESC);
    }
    terminal.send(F2).see("Make it practice?").see_no(" · ·").send(ENTER).see("· practice");
    terminal.send(ESC).see("Paused").see(" · ·");
}

#[test]
fn any_shared_match_can_be_resigned_and_its_recording_verifies() {
    let home = home_with_probe();
    let mut terminal = play_probe(&home, "pair");
    click_on(terminal.send("w").see("1 press up").send(ESC), "Resign").see("Player 2 resigns");
    terminal.send(DOWN).send(ENTER).see("Player 2 won, as Player 1 resigned.");
    assert!(!terminal.text().contains("Score"), "{terminal:?}");

    let recording = files_under(&home.path("data/recordings")).remove(0);
    let recording = recording.to_str().unwrap();
    let last = home.run(&["replay", recording, "--verify"], "").json().remove(0);
    assert!(last.to_string().contains("Player 1 resigned"), "{last}");
    let script = home.run(&["replay", recording, "--script"], "").success();
    assert!(script.contains("\nresign\n"), "{script}");
    home.run(&["run", "probe"], script).success();
}

#[test]
fn a_lone_player_has_nobody_to_resign_to() {
    let home = home_with_probe();
    let mut terminal = play_probe(&home, "rival");
    terminal.send(ESC).see("Back to the menu");
    assert!(!terminal.text().contains("Resign"), "{terminal:?}");
}

#[test]
fn the_end_screen_opens_the_replay_and_is_there_afterwards() {
    let home = home_with_probe();
    let mut terminal = play_probe(&home, "keys");
    click_on(terminal.send("fe").stay_nameless(), "Watch the replay")
        .see("seek")
        .see("Ended after 2 inputs.");
    terminal.send(ESC).see("Play again");
}

#[test]
fn the_last_look_at_a_placement_can_take_the_last_ghost_back() {
    let home = Home::new();
    let settings = ["--set", "placement=manual", "--set", "difficulty=genius"];
    let mut terminal =
        home.terminal(&[&["play", "ghosts", "--mode", "duel"][..], &settings].concat());
    terminal.see("Show it").send(ENTER).send("1 2\r1 3\r").see("take a last look").see("a smile");
    terminal.send(BACKSPACE).see("place BAD ghost 1").send("2 2\r").see("Enter hides it");
    terminal.send(ENTER).see("Pass the keyboard to Player 2").see_no("a smile");
}
