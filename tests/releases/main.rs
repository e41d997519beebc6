//! Each folder here holds files that a release made, which every later one must open whole.
//!
//! Never regenerate or edit them. If a test here fails, the change has broken a promise to users.
#![allow(clippy::unwrap_used)]

use std::fs;
use std::path::Path;

use ficha_test_support::vt100::Color;
use ficha_test_support::{Home, assert_has, files_under, keys, repository};
use serde_json::Value;

fn kept(name: &str) -> String {
    repository().join("tests/releases/1.0.0").join(name).to_str().unwrap().into()
}

/// A copy of that release's data folder.
fn old_home() -> Home {
    let home = Home::new();
    for file in files_under(Path::new(&kept("data"))) {
        home.write(
            file.strip_prefix(kept("")).unwrap().to_str().unwrap(),
            fs::read(&file).unwrap(),
        );
    }
    home
}

/// Line mode's output for answers parted by `|`, with its spaces squeezed.
fn play(home: &Home, arguments: &[&str], answers: &str) -> String {
    let output = home.run(arguments, answers.replace('|', "\n")).success();
    output.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_component_passes_its_scripts_and_golden_screens() {
    let tested = Home::new().run(&["test", &kept("scripts"), "--game", &kept("snake.wasm")], "");
    assert_has(&tested.success(), "1 script passed");
}

#[test]
fn the_computer_player_is_given_the_same_seeds() {
    let ghosts = kept(
        "data/components/ab847fd29021901f761e8ad282cd746e206e732a4e29d9cce81f53c56daa091e.wasm",
    );
    let tested = Home::new().run(&["test", &kept("advice"), "--game", &ghosts], "");
    assert_has(&tested.success(), "1 script passed");
}

#[test]
fn exported_recordings_end_on_the_same_view() {
    for name in ["snake", "wasi"] {
        let then: Value =
            serde_json::from_slice(&fs::read(kept(&format!("{name}.json"))).unwrap()).unwrap();
        let now =
            Home::new().run(&["replay", &kept(&format!("{name}.rec")), "--verify"], "").json();
        // Later releases may add fields.
        for (field, value) in then.as_object().unwrap() {
            assert_eq!(&now[0][field], value, "{name}: {field}");
        }
    }
}

#[test]
fn accounts_keep_their_passwords_settings_points_and_history() {
    let output = play(&old_home(), &["play", "ghosts", "--lang", "es"], "1|ñandú|pío pío|3|a|b");
    assert_has(&output, "O'Brien triunfó por retiro de Ñandú!");
    assert_has(&output, "1 O'Brien 3 1 1 GENIUS ALEATORIO");
    assert_has(&output, "2 Ñandú 0 1 0 NORMAL ALEATORIO");
}

#[test]
fn high_scores_and_their_recordings_are_kept() {
    let home = old_home();
    assert_has(&play(&home, &[], "c|1|4"), "1 Guest 30");
    let recordings = files_under(&home.path("data/recordings"));
    assert_eq!(recordings.len(), 2);
    for recording in recordings {
        let view = home.run(&["replay", recording.to_str().unwrap(), "--verify"], "").json();
        assert!(view[0]["outcome"].is_object());
    }
}

#[test]
fn a_saved_match_continues() {
    assert_has(&play(&old_home(), &["play", "tetris", "--continue"], "s"), "Pieces: 4");
}

#[test]
fn settings_hold() {
    let home = Home::new();
    home.write("config.toml", fs::read(kept("config.toml")).unwrap());
    let mut terminal = home.terminal(&["play", &kept("snake.wasm"), "--mode", "classic"]);
    terminal.see("Serpiente").see("+---").see("W Arriba");
    assert_eq!(terminal.screen().cell(0, 0).unwrap().bgcolor(), Color::Idx(255));
    assert!(terminal.send(keys::CTRL_C).wait_for_exit().success());
}
