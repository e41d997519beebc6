use std::fs;

use ficha_test_support::{Home, Ran, repository};

use crate::{assert_has, faulty};

const GOLDEN: &str = "tests/count.one.screen";

fn with_script(script: impl AsRef<[u8]>) -> Home {
    let home = Home::new();
    home.write("game.wasm", faulty(""));
    home.write("tests/count.ficha", script);
    home
}

fn test(home: &Home, flags: &[&str]) -> Ran {
    home.run(&[&["test", "--game", "game.wasm"], flags].concat(), "")
}

/// What a failing run printed.
fn complaint(home: &Home) -> String {
    let ran = test(home, &[]);
    let report = ran.stdout.clone();
    assert_has(&ran.failure(1), "Scripts that failed: 1 of ");
    report
}

fn blessed() -> (Home, String) {
    let home = with_script("press count\nexpect screen one\n");
    assert_has(&test(&home, &["--bless"]).success(), &format!("Wrote {GOLDEN}"));
    let golden = fs::read_to_string(home.path(GOLDEN)).unwrap();
    (home, golden)
}

#[test]
fn the_bundled_games_pass_their_scripts() {
    for game in ["candy", "tetris", "ghosts", "pacman"] {
        let folder = repository().join("games").join(game);
        let ran = Home::new().run(&["test", folder.to_str().unwrap(), "--game", game], "");
        assert_has(&ran.success(), "scripts passed.");
    }
}

#[test]
fn a_missing_screen_fails_and_is_not_written() {
    let home = with_script("expect screen one");
    assert_has(
        &complaint(&home),
        &format!("tests/count.ficha:1: There is no golden screen {GOLDEN}"),
    );
    assert!(!home.path(GOLDEN).exists());
}

#[test]
fn a_changed_colour_fails_with_a_diff_until_it_is_blessed() {
    let (home, golden) = blessed();
    home.write(GOLDEN, golden.replace("yellow", "red"));
    let report = complaint(&home);
    assert_has(&report, "tests/count.ficha:2: The screen (+) differs");
    assert_has(&report, "-  y = red\n      +  y = yellow");
    test(&home, &["--bless"]).success();
    assert_eq!(fs::read_to_string(home.path(GOLDEN)).unwrap(), golden);
}

fn windows(text: &str) -> Vec<u8> {
    format!("\u{feff}{}\r\n", text.replace('\n', "  \r\n")).into()
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn old_mac(text: &str) -> Vec<u8> {
    text.replace('\n', "\r").into()
}

#[test]
fn files_read_the_same_however_an_editor_saved_them() {
    let (home, golden) = blessed();
    let script = "  press   count \n\n\texpect screen one";
    for save in [windows, utf16, old_mac] {
        home.write(GOLDEN, save(&golden));
        home.write("tests/count.ficha", save(script));
        assert!(!test(&home, &["--bless"]).success().contains("Wrote"));
    }
}

#[test]
fn the_users_language_does_not_reach_the_game() {
    let (home, _) = blessed();
    assert_has(&test(&home, &["--lang", "es"]).success(), "Pasó 1 guion.");
}

#[test]
fn blessing_does_not_hide_two_screens_with_one_name() {
    let home = with_script("expect screen one\npress count\nexpect screen one");
    let ran = test(&home, &["--bless"]);
    assert_has(&ran.stdout, "count.ficha:3: The screen (+) differs");
    ran.failure(1);
}

#[test]
fn a_failure_gives_its_line_and_the_log_and_later_scripts_still_run() {
    let home = with_script("# two\npress count\n\nexpect stat moves 2");
    home.write("tests/later.ficha", "expect stat moves 0");
    let report = complaint(&home);
    assert_has(&report, "tests/count.ficha:4: Expected moves = 2, but found 1.");
    assert_has(&report, "The game's log ends:\n        counted 1\nok    tests/later.ficha");
}

#[test]
fn expected_text_matches_whatever_its_spaces_and_the_form_of_its_accents() {
    let script = "mode fixed\nlang es\ntype x\nexpect prompt Fila\u{a0}y  columna\nexpect message nu\u{301}mero";
    Home::new().run(&["run", "candy"], script).success();
}

#[test]
fn a_script_with_no_commands_fails() {
    assert_has(&complaint(&with_script("# to do\n\n")), "This script has no commands.");
}

#[test]
fn finding_no_scripts_or_no_game_is_a_failure() {
    let home = Home::new();
    assert_has(&home.run(&["test", "--game", "candy"], "").failure(1), "no scripts to run");
    assert_has(&home.run(&["test", "gone.ficha"], "").failure(1), "Cannot read gone.ficha");
    home.write("a/b/stray.ficha", "view");
    assert_has(&home.run(&["test", "a/b/stray.ficha"], "").failure(2), "--game GAME");
}
