//! The main menu.

use std::fs;

use ficha_test_support::Home;
use ficha_test_support::keys::*;

use crate::{click_on, home_with_probe, probe};

#[test]
fn a_first_start_lists_every_game_with_its_summary_controls_and_preview() {
    let home = Home::cold();
    let mut terminal = home.terminal(&[]);
    for title in ["MiniCandyCrash", "Tetris", "Ghosts", "PacMan"] {
        terminal.see(title);
    }
    terminal.see("Swap candies").see("Pick").see("1   2   3   4   5   6   7   8   9");
    terminal.send(DOWN).see("falling pieces").see("Drop").see("[]");
    assert!(terminal.send("q").wait_for_exit().success());
}

#[test]
fn a_demo_plays_on_request() {
    let home = Home::new();
    let mut terminal = home.terminal(&[]);
    terminal
        .see("PacMan")
        .send(DOWN.repeat(3))
        .see("Eat every dot")
        .see("F2 demo")
        .send(F2)
        .see("stop the demo");
    for _ in 0..10 {
        let before = terminal.text();
        terminal.wait_for("the demo moves", |terminal| terminal.text() != before);
    }
    terminal.send(ESC).see("F2 demo");
}

#[test]
fn the_open_menu_follows_the_games_folder() {
    let (home, bytes) = (Home::new(), probe());
    let mut terminal = home.terminal(&[]);
    terminal.see("PacMan");

    let path = home.write("games/new.wasm", &bytes[..bytes.len() / 2]);
    terminal.see("new (broken)").send(DOWN.repeat(4)).see("download");
    fs::write(&path, &bytes).unwrap();
    terminal.see("Probe").see("Reports what it is");
    terminal
        .send(ENTER)
        .see("1.  Keys")
        .send("1")
        .see("Inputs")
        .send("e")
        .stay_nameless()
        .see("Ended");
    terminal.send(ESC).see("1.  Keys").send(ESC).see("PacMan");

    fs::copy(ficha_test_support::repository().join("host/bundled/tetris.wasm"), &path).unwrap();
    terminal.see_no("Probe").see("Tetris (replaces");
    fs::remove_file(&path).unwrap();
    terminal.see_no("(replaces").see("Tetris");
}

#[test]
fn the_language_changes_at_once_and_is_remembered() {
    let home = Home::new();
    let mut terminal = home.terminal(&[]);
    click_on(click_on(&mut terminal, "Settings"), "Language")
        .see("Español")
        .send("2")
        .see("Idioma");
    terminal.send(ESC).see("elegir").send(CTRL_C).wait_for_exit();
    home.terminal(&[]).see("Ajustes");
}

#[test]
fn a_game_that_traps_is_named_with_its_cause_and_the_menu_goes_on() {
    let home = home_with_probe();
    let mut terminal = home.terminal(&[]);
    click_on(&mut terminal, "Probe").see("1.  Keys").send("1").see("Inputs");
    terminal
        .send("t")
        .see("Probe stopped in input")
        .see("told to trap")
        .see("This recording reproduces it");
    terminal.send(ENTER).see("1.  Keys").send(ESC).see("MiniCandyCrash");
}

#[test]
fn a_games_folder_that_is_deleted_and_made_again_is_still_watched() {
    let home = home_with_probe();
    let mut terminal = home.terminal(&[]);
    terminal.see("5 Probe");
    std::fs::remove_dir_all(home.path("games")).unwrap();
    terminal.see_no("Probe");
    home.write("games/probe.wasm", probe());
    terminal.see("5 Probe");
}
