//! Contract 1.0.0, recording 1, database 1, and the first `config.toml` and save layout.

use std::fs;

use ficha_test_support::vt100::Color;
use ficha_test_support::{Home, assert_has, keys};

use crate::{Release, assert_recordings_play, play};

const RELEASE: Release = Release("1.0.0");

#[test]
fn a_component_passes_its_scripts_and_golden_screens() {
    let tested = Home::new()
        .run(&["test", &RELEASE.file("scripts"), "--game", &RELEASE.file("snake.wasm")], "");
    assert_has(&tested.success(), "1 script passed");
}

#[test]
fn the_computer_player_is_given_the_same_seeds() {
    let ghosts = RELEASE.file(
        "data/components/ab847fd29021901f761e8ad282cd746e206e732a4e29d9cce81f53c56daa091e.wasm",
    );
    let tested = Home::new().run(&["test", &RELEASE.file("advice"), "--game", &ghosts], "");
    assert_has(&tested.success(), "1 script passed");
}

#[test]
fn exported_recordings_end_on_the_same_view() {
    ["snake", "wasi"].into_iter().for_each(|name| RELEASE.assert_ends_on_the_same_view(name));
}

#[test]
fn accounts_keep_their_passwords_settings_points_and_history() {
    let output =
        play(&RELEASE.home(), &["play", "ghosts", "--lang", "es"], "1|ñandú|pío pío|3|a|b");
    assert_has(&output, "O'Brien triunfó por retiro de Ñandú!");
    assert_has(&output, "1 O'Brien 3 1 1 GENIUS ALEATORIO");
    assert_has(&output, "2 Ñandú 0 1 0 NORMAL ALEATORIO");
}

#[test]
fn high_scores_and_their_recordings_are_kept() {
    let home = RELEASE.home();
    assert_has(&play(&home, &[], "c|1|4"), "1 Guest 30");
    assert_recordings_play(&home, 2);
}

#[test]
fn a_saved_match_continues() {
    assert_has(&play(&RELEASE.home(), &["play", "tetris", "--continue"], "s"), "Pieces: 4");
}

#[test]
fn settings_hold() {
    let home = Home::new();
    home.write("config.toml", fs::read(RELEASE.file("config.toml")).unwrap());
    let mut terminal = home.terminal(&["play", &RELEASE.file("snake.wasm"), "--mode", "classic"]);
    terminal.see("Serpiente").see("+---").see("W Arriba");
    assert_eq!(terminal.screen().cell(0, 0).unwrap().bgcolor(), Color::Idx(255));
    assert!(terminal.send(keys::CTRL_C).wait_for_exit().success());
}
